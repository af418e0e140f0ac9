//! Five stages in turn. Each begins afresh, and a lost one costs only its stars.

use engine::content::Handle;
use engine::{Difficulty, Digest, Millis, Modifiers, Moment, Seed, StageEntry};

use super::content::{Feat, Lesson, Recipe, Ruleset};
use crate::content::{Amounts, Kind, Twist};
use crate::rules::{Action, Event, Guest, Host, Refusal};

pub const STARS_A_STAGE: u32 = 3;
pub const MOST_STARS: u32 = 5 * STARS_A_STAGE;

#[derive(Clone)]
pub struct Five {
    pub(super) ruleset: &'static Ruleset,
    /// The past day that is being played, if the options name one.
    pub(super) day: Option<String>,
    pub(super) rooms: Vec<Room>,
    /// One for each room that has been entered.
    pub(super) marks: Vec<Mark>,
    /// The last room entered, which stays in view once it is over.
    pub(super) stage: Option<Stage>,
}

#[derive(Clone)]
pub struct Room {
    pub kind: Kind,
    pub purpose: Purpose,
    pub twist: Option<Handle<Twist>>,
    seed: Seed,
    entry: StageEntry,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Stars(&'static Recipe),
    Teach(&'static Lesson),
}

/// How a room is going, or went.
#[derive(Clone, Copy)]
pub struct Mark {
    pub moves: u32,
    pub health: u32,
    /// All that has been lost, whatever was healed.
    pub harm: u32,
    /// How often the moment of its feat has come.
    pub moments: u32,
    pub has_feat: bool,
    /// `None` while it is in play.
    pub cleared: Option<bool>,
}

#[derive(Clone)]
pub struct Stage {
    pub guest: Guest,
    pub began: Millis,
}

impl Room {
    fn drawn(ruleset: &'static Ruleset, recipe: &'static Recipe, seed: Seed) -> Self {
        let kind = recipe.game;
        let mut stream = seed.stream("room", kind as u32);
        let danger = stream.pick(&recipe.dangers).copied().unwrap_or(0);
        let twists = ruleset.descent.twists.iter();
        let twists: Vec<_> = twists.filter(|twist| twist.fits(kind, danger)).collect();
        let twist = stream.pick(&twists).copied();

        let mut modifiers = with_amounts(Modifiers::default(), &recipe.modifiers);
        if let Some(twist) = twist {
            modifiers = with_amounts(modifiers, &twist.effects[&kind]);
        }
        if let Some((name, count)) = &recipe.heroes {
            modifiers = modifiers.with(name, stream.below((*count).max(1)).cast_signed());
        }
        let entry = StageEntry {
            length: recipe.length,
            depth: stream.pick(&recipe.depths).copied().unwrap_or(1),
            picks: recipe.picks,
            ..fresh_entry(ruleset, modifiers)
        };
        Self {
            kind,
            purpose: Purpose::Stars(recipe),
            twist,
            seed: Seed(stream.bits()),
            entry,
        }
    }

    fn teaching(ruleset: &Ruleset, lesson: &'static Lesson) -> Self {
        let modifiers = with_amounts(Modifiers::default(), &lesson.modifiers);
        let entry = StageEntry {
            difficulty: Difficulty::Easy,
            ..fresh_entry(ruleset, modifiers)
        };
        Self {
            kind: lesson.game,
            purpose: Purpose::Teach(lesson),
            twist: None,
            seed: Seed(lesson.seed.into()),
            entry,
        }
    }

    /// Whether each star's condition holds as things stand. A lost room keeps none.
    pub fn goals(&self, mark: Mark) -> [bool; STARS_A_STAGE as usize] {
        let Purpose::Stars(recipe) = self.purpose else {
            return [false; 3];
        };
        let is_cleared = mark.cleared == Some(true);
        let goals = [is_cleared, mark.harm <= recipe.spare, mark.has_feat];
        goals.map(|holds| holds && mark.cleared != Some(false))
    }

    pub fn stars(&self, mark: Mark) -> u32 {
        match mark.cleared {
            Some(true) => self.goals(mark).into_iter().map(u32::from).sum(),
            _ => 0,
        }
    }
}

fn fresh_entry(ruleset: &Ruleset, modifiers: Modifiers) -> StageEntry {
    StageEntry {
        health: ruleset.table.health,
        max_health: ruleset.table.health,
        depth: 1,
        modifiers,
        ..StageEntry::default()
    }
}

fn with_amounts(mut modifiers: Modifiers, amounts: &Amounts) -> Modifiers {
    for (name, amount) in amounts {
        modifiers = modifiers.with(name, *amount);
    }
    modifiers
}

impl Five {
    pub(super) fn daily(ruleset: &'static Ruleset, seed: Seed, day: Option<String>) -> Self {
        let recipes = ruleset.table.daily.iter();
        let rooms = recipes.map(|recipe| Room::drawn(ruleset, recipe, seed));
        Self::of_rooms(ruleset, rooms.collect(), day)
    }

    pub(super) fn prologue(ruleset: &'static Ruleset) -> Self {
        let lessons = ruleset.table.prologue.iter();
        let rooms = lessons.map(|lesson| Room::teaching(ruleset, lesson));
        Self::of_rooms(ruleset, rooms.collect(), None)
    }

    fn of_rooms(ruleset: &'static Ruleset, rooms: Vec<Room>, day: Option<String>) -> Self {
        Self {
            ruleset,
            day,
            rooms,
            marks: Vec::new(),
            stage: None,
        }
    }

    pub(super) fn is_prologue(&self) -> bool {
        matches!(self.rooms[0].purpose, Purpose::Teach(_))
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.marks.last().is_some_and(|mark| mark.cleared.is_none())
    }

    pub(super) fn is_over(&self) -> bool {
        self.marks.len() == self.rooms.len() && !self.is_in_play()
    }

    /// Each room that has been entered.
    pub(super) fn entered(&self) -> impl Iterator<Item = (&Room, Mark)> {
        self.rooms.iter().zip(self.marks.iter().copied())
    }

    pub(super) fn stars(&self) -> u32 {
        self.entered().map(|(room, mark)| room.stars(mark)).sum()
    }

    pub(super) fn legal_actions(&self) -> Vec<Action> {
        match self.guest() {
            Some((guest, _)) if self.is_prologue() => guest.actions(),
            Some((guest, _)) => [guest.actions(), vec![Action::Forfeit]].concat(),
            None if self.is_over() => Vec::new(),
            None => vec![Action::Onward],
        }
    }

    pub(super) fn perform(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let is_in_play = self.is_in_play();
        if is_in_play && action == Action::Forfeit && !self.is_prologue() {
            self.end_stage(false, events);
            return Ok(());
        }
        match (&mut self.stage, action) {
            (Some(stage), action) if is_in_play => {
                let moments = stage.guest.apply(at - stage.began, action, events)?;
                self.follow(&moments, events);
            }
            (_, Action::Onward) => self.enter_next(at, events),
            (_, other) => {
                return Err(other
                    .kind()
                    .map_or(Refusal::NoSuchChoice, Refusal::WrongStage));
            }
        }
        Ok(())
    }

    pub(super) fn let_time_act(&mut self, events: &mut Vec<Event>) {
        if let Some(stage) = &mut self.stage {
            let moments = stage.guest.reach_deadline(events);
            self.follow(&moments, events);
        }
    }

    /// Without the seeds, and with the stage's own secrets out.
    pub(super) fn without_secrets(&self) -> Self {
        let mut copy = self.clone();
        for room in &mut copy.rooms {
            room.seed = Seed(0);
        }
        if let Some(stage) = &mut copy.stage {
            stage.guest = stage.guest.redacted();
        }
        copy
    }

    pub(super) fn feed(&self, digest: &mut Digest) {
        for (room, mark) in self.entered() {
            digest.bits(room.seed.0).number(mark.health);
            digest.number(mark.harm).number(room.stars(mark));
        }
        if let Some(stage) = &self.stage {
            stage.guest.game().feed(digest);
        }
    }

    fn enter_next(&mut self, began: Millis, events: &mut Vec<Event>) {
        let Some(room) = self.rooms.get(self.marks.len()) else {
            return;
        };
        let (kind, descent) = (room.kind, self.ruleset.descent);
        let guest = Guest::start(&descent.guests, kind, room.seed, &room.entry);
        self.marks.push(Mark {
            moves: 0,
            health: room.entry.health,
            harm: 0,
            moments: 0,
            has_feat: false,
            cleared: None,
        });
        self.stage = Some(Stage { guest, began });
        let name = &descent.games[kind].name;
        events.push(Event::StageBegan { kind, name });
    }

    /// Follows each of the stage's own moves.
    fn follow(&mut self, moments: &[Moment], events: &mut Vec<Event>) {
        let index = self.marks.len().saturating_sub(1);
        let (Some(stage), Some(mark)) = (&self.stage, self.marks.get_mut(index)) else {
            return;
        };
        let game = stage.guest.game();
        mark.moves += 1;
        mark.harm += mark.health.saturating_sub(game.health());
        mark.health = game.health();
        let exit = game.exit();
        if let Purpose::Stars(recipe) = self.rooms[index].purpose {
            let has_feat = match recipe.feat {
                Feat::Times(moment, times) => {
                    mark.moments += moments.iter().filter(|it| **it == moment).count() as u32;
                    mark.moments >= times
                }
                Feat::Mark => exit.as_ref().is_some_and(|exit| exit.leaks),
            };
            if has_feat && !mark.has_feat {
                mark.has_feat = true;
                events.push(Event::Told("That is the feat for the third star."));
            }
        }
        if let Some(exit) = exit {
            self.end_stage(exit.cleared, events);
        }
    }

    fn end_stage(&mut self, cleared: bool, events: &mut Vec<Event>) {
        if let Some(mark) = self.marks.last_mut() {
            mark.cleared = Some(cleared);
            events.push(Event::StageEnded { cleared });
        }
    }
}

impl Host for Five {
    fn guest(&self) -> Option<(&Guest, Millis)> {
        let stage = self.stage.as_ref().filter(|_| self.is_in_play())?;
        Some((&stage.guest, stage.began))
    }
}
