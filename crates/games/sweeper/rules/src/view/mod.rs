//! What the player may know, with the questions that a screen asks of it.

mod describe;
mod json;

use std::sync::Arc;

use engine::Millis;
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Bend, Effect, Kind, Nature, Rule, Tell, Tile, TileMap, TileSet, Twist};
use crate::rules::{
    Action, Attempt, Delve, Depth, Ending, Event, Face, Hall, Hero, Hint, Inquest, Landing, Mark,
    Riddle, Sight, Stage, Stall, Stamp, Sweeper,
};

#[derive(Clone, Debug)]
pub struct View {
    /// Once the hall has ended, every tile is face up.
    pub sight: Sight,
    /// The tiles that were still face down then.
    pub unveiled: TileSet,
    pub marks: TileMap<Option<Mark>>,
    /// The deepest reasoning that this board's proof used.
    pub depth: Depth,
    pub hint: Option<Arc<Hint>>,
    pub hints_taken: u32,
    pub stall: Option<Stall>,
    /// This is the teaching board.
    pub lesson: bool,
    /// When this board was entered, and when the last action was.
    pub began: Millis,
    pub latest: Millis,
    /// Of the run. Between halls there is none.
    pub ending: Option<Ending>,
    pub inquest: Option<Arc<Inquest>>,
    pub stamps: Vec<Stamp>,
    /// In a plain stage: the journey's health that it has cost so far.
    pub toll: Option<u32>,
    /// Of the whole run.
    pub score: u32,
    /// The run with all that is hidden taken out.
    known: Arc<Sweeper>,
}

/// A line of the monster book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct BookLine {
    pub kind: Kind,
    pub strength: u8,
    pub left: u32,
}

impl View {
    pub(crate) fn of(game: &Sweeper) -> Self {
        let Hall { sight, ending, .. } = &game.hall;
        let lesson = game.in_lesson();
        let (shown, unveiled) = match ending {
            Some(_) => (game.hall.unveiled(), sight.hidden),
            None => (sight.clone(), TileSet::EMPTY),
        };
        Self {
            sight: shown,
            unveiled,
            marks: game.marks.clone(),
            depth: if lesson {
                Depth::Numbers
            } else {
                game.terms.depth
            },
            hint: game.showing_hint(),
            hints_taken: if lesson { 0 } else { game.deeds.hints },
            stall: game.stall(),
            lesson,
            began: game.deeds.began,
            latest: game.deeds.latest,
            ending: game.ending(),
            inquest: game.inquest().map(Arc::new),
            stamps: game.stamps(),
            toll: game.toll(),
            score: game.score(),
            known: Arc::new(game.without_secrets()),
        }
    }

    pub fn hero(&self) -> Hero {
        self.sight.hero
    }

    /// After a death, the position before the fatal press.
    pub fn before_death(&self) -> Self {
        let sight = self
            .inquest
            .as_ref()
            .map_or(&self.sight, |inquest| &inquest.sight);
        Self {
            sight: sight.clone(),
            unveiled: TileSet::EMPTY,
            ending: None,
            ..self.clone()
        }
    }

    /// Everything that was dealt, or that it has turned into, with the monsters first from the weakest up.
    pub fn book(&self) -> Vec<BookLine> {
        let sight = &self.sight;
        let line = |kind: Kind| BookLine {
            kind,
            strength: kind.strength,
            left: sight.remaining(kind),
        };
        let is_dealt = |kind: &Kind| sight.plan.blueprint.count(*kind) > 0;
        let is_listed = |kind: &Kind| {
            is_dealt(kind) || (sight.plan.kin.contains(*kind) && sight.remaining(*kind) > 0)
        };
        let mut book: Vec<BookLine> = sight.kinds().iter().filter(is_listed).map(line).collect();
        book.sort_by_key(|line| (line.strength == 0, line.strength));
        book
    }

    /// The laws that the door shows: the families', and then the master's.
    pub fn laws(&self) -> Vec<&'static Rule> {
        let families = self
            .sight
            .plan
            .families
            .iter()
            .map(|family| &family.get().rule);
        let master = self
            .delve()
            .map(|delve| &delve.takings().door.master.get().rule);
        families.chain(master).collect()
    }

    pub fn delve(&self) -> Option<&Delve> {
        self.known.delve()
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.known.stage.as_ref()
    }

    pub fn twists(&self) -> &[Twist] {
        self.delve()
            .map_or(&[], |delve| &delve.takings().door.twists)
    }

    pub fn allows_marks(&self) -> bool {
        !self.known.has_twist(Bend::BarsAids)
    }

    pub fn allows_hint(&self) -> bool {
        self.known.check_hint().is_ok()
    }

    /// The choice that is waiting between two halls.
    pub fn landing(&self) -> Option<&Landing> {
        self.delve()?.landing.as_ref()
    }

    /// The strangers' pictures, until one has been named.
    pub fn open_riddle(&self) -> Option<&Riddle> {
        let riddle = self.delve()?.riddle.as_ref();
        riddle.filter(|riddle| riddle.named.is_none())
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.known.attempt
    }

    /// There is a hint, an inquest or a stall to tell of.
    pub fn is_explaining(&self) -> bool {
        self.hint.is_some() || self.stall.is_some() || self.inquest.is_some()
    }

    /// The hall's picks have been made, and play in it has not begun.
    pub fn is_at_the_door(&self) -> bool {
        self.delve().is_some()
            && self.landing().is_none()
            && self.sight.item(&Effect::Scry).is_some()
            && self.hero().spent == 0
    }

    /// What an action would do, if every tile held just what it seems to. Nothing, if it would be refused.
    pub fn foresee(&self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        match Sweeper::clone(&self.known).play(self.latest, action, &mut events) {
            Ok(()) => events,
            Err(_) => Vec::new(),
        }
    }

    /// What was slain or opened on a tile, while its place or its pose still tells something.
    pub fn clue_on(&self, tile: Tile) -> Option<Kind> {
        let (sight, seen) = (&self.sight, self.sight.tiles[tile]);
        let kind = seen.dealt.filter(|_| seen.face.is_open())?;
        let has_doubt = |tiles: TileSet| tiles.iter().any(|other| sight.is_in_doubt(other));
        let is_found = |wanted| {
            let mut tiles = sight.shape().tiles.iter();
            tiles.any(|other| sight.tiles[other].dealt == Some(wanted))
        };
        let is_stranger = self
            .delve()
            .is_some_and(|delve| delve.tables.tuning.strangers.0 == kind);
        let still_tells = match (kind.tell, &kind.nature) {
            _ if is_stranger => self.open_riddle().is_some(),
            (Some(Tell::PointsAt(subject) | Tell::Loves(subject)), _) => !is_found(subject),
            (Some(Tell::ShowsQuarter), _) => !sight.hidden.is_empty(),
            (Some(Tell::FacesTwin | Tell::Guards(_)), _) | (_, Nature::Chest) => {
                has_doubt(sight.shape().beside(tile))
            }
            _ => has_doubt(sight.plan.reach_of_law(kind, tile)),
        };
        still_tells.then_some(kind)
    }

    /// A number less what is face up and what is marked around it. Wrong marks can make it negative.
    pub fn remainder(&self, tile: Tile) -> Option<i32> {
        let Face::Number(number) = self.sight.face(tile) else {
            return None;
        };
        let marks = self
            .sight
            .shape()
            .beside(tile)
            .iter()
            .filter_map(|other| self.marks[other]);
        let marked: i32 = marks.map(|mark| i32::from(mark.strength())).sum();
        Some(i32::from(number) - i32::from(self.sight.shown_around(tile)) - marked)
    }
}
