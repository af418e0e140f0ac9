//! What the player may know: every room's terms, and the stage that was last entered.

use engine::Millis;
use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{Five, Mark, Purpose, Room};
use crate::content::{Badge, Badged, Kind};
use crate::view::GameView;

/// The sprite of the hero of the hall, who plays every stage.
pub const HERO: &str = "ui.hero";

#[derive(Clone, Serialize, JsonSchema)]
pub struct View {
    pub is_prologue: bool,
    pub rooms: Vec<RoomView>,
    /// The index of the room in play, or else of the next. Past the last, the run is over.
    pub present: usize,
    pub stage: Option<PlayView>,
    pub health: u32,
    pub max_health: u32,
    pub stars: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RoomView {
    pub kind: Kind,
    /// With what it does in this game.
    #[serde(skip_serializing_if = "lean::omits")]
    pub twist: Option<(Badge, &'static str)>,
    /// How health is lost there.
    #[serde(skip_serializing_if = "lean::omits")]
    pub exchange: &'static str,
    /// One for each star. The prologue has none.
    pub goals: Vec<Goal>,
    pub stars: u32,
    /// `None` until it is over.
    pub cleared: Option<bool>,
    /// What the prologue tells at its door.
    #[serde(skip_serializing_if = "lean::omits")]
    pub story: Option<&'static str>,
    /// What it asks for now.
    #[serde(skip_serializing_if = "lean::omits")]
    pub task: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Goal {
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: String,
    /// It holds so far, or is earned.
    pub holds: bool,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct PlayView {
    /// The index of its room.
    pub room: usize,
    pub kind: Kind,
    /// The play clock when it began. Times inside `game` count from here.
    pub began: Millis,
    pub game: GameView,
    pub is_over: bool,
}

impl View {
    pub(super) fn of(run: &Five) -> Self {
        let rooms = run.rooms.iter().enumerate();
        let rooms = rooms.map(|(index, room)| RoomView::of(run, room, run.marks.get(index)));
        let stage = run.stage.as_ref().map(|stage| PlayView {
            room: run.marks.len() - 1,
            kind: run.rooms[run.marks.len() - 1].kind,
            began: stage.began,
            game: GameView::of(&stage.guest),
            is_over: !run.is_in_play(),
        });
        let max_health = run.ruleset.table.health;
        Self {
            is_prologue: run.is_prologue(),
            rooms: rooms.collect(),
            present: run.marks.len() - usize::from(run.is_in_play()),
            stage,
            health: run.marks.last().map_or(max_health, |mark| mark.health),
            max_health,
            stars: run.stars(),
        }
    }

    /// `None` between stages.
    pub fn playing(&self) -> Option<&PlayView> {
        self.stage.as_ref().filter(|stage| !stage.is_over)
    }
}

impl RoomView {
    fn of(run: &Five, room: &Room, mark: Option<&Mark>) -> Self {
        let kind = room.kind;
        let holding = mark.map(|mark| room.goals(*mark)).unwrap_or_default();
        let (texts, lesson) = match room.purpose {
            Purpose::Teach(lesson) => (Vec::new(), Some(lesson)),
            Purpose::Stars(recipe) => {
                let thrift = match recipe.spare {
                    0 => "Lose no health.".to_owned(),
                    spare => format!("Lose at most {spare} health."),
                };
                let clear = "Clear the stage.".to_owned();
                (vec![clear, thrift, recipe.feat_text.clone()], None)
            }
        };
        let mut tasks = lesson.into_iter().flat_map(|lesson| &lesson.tasks);
        let moves = mark.map_or(0, |mark| mark.moves);
        let goals = texts.into_iter().zip(holding);
        let twist = room.twist.and_then(|twist| {
            let does = twist.get().does.get(&kind)?;
            Some((twist.badge(), does.as_str()))
        });
        Self {
            kind,
            twist,
            exchange: &run.ruleset.descent.games[kind].manner.exchange,
            goals: goals.map(|(text, holds)| Goal { text, holds }).collect(),
            stars: mark.map_or(0, |mark| room.stars(*mark)),
            cleared: mark.and_then(|mark| mark.cleared),
            story: lesson.map(|lesson| lesson.story.as_str()),
            task: tasks
                .rfind(|(from, _)| *from <= moves)
                .map(|(_, task)| task.as_str()),
        }
    }
}
