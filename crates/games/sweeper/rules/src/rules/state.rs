//! A run of Sweeper: the hall, with the marks, hints and teaching board around it.

use std::sync::Arc;

use engine::{BadOptions, Difficulty, Digest, Millis, Options, Outcome, Seed};

use super::action::{Action, Event, Mark, Refusal};
use super::deeds::Deeds;
use super::fare::Fare;
use super::hall::{Ending, Hall};
use super::hint::{Hint, Inquest};
use super::proof::{self, Terms};
use super::stall::Stall;
use super::stamps::Stamp;
use crate::content::{DealError, Ruleset, Tile, TileMap, TileSet};

/// The option that opens a run on the teaching board, before the seed's own.
pub const LESSON_KEY: &str = "lesson";

/// The teaching board shows every step until this level, and after it only on request.
const GUIDED_UNTIL_LEVEL: u8 = 3;

#[derive(Clone, Debug)]
pub struct Sweeper {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) hall: Hall,
    /// The real board, while the teaching board is being played.
    waiting: Option<Hall>,
    pub(crate) seed: Seed,
    pub(crate) terms: Terms,
    pub(crate) difficulty: Difficulty,
    pub(crate) marks: TileMap<Option<Mark>>,
    hint: Option<Arc<Hint>>,
    pub(crate) inquest: Option<Arc<Inquest>>,
    pub(crate) deeds: Deeds,
    pub(crate) fare: Option<Fare>,
}

impl Sweeper {
    pub fn new(
        ruleset: &'static Ruleset,
        hall: Hall,
        seed: Seed,
        terms: Terms,
        difficulty: Difficulty,
    ) -> Self {
        Self {
            ruleset,
            hall,
            waiting: None,
            seed,
            terms,
            difficulty,
            marks: TileMap::filled(None),
            hint: None,
            inquest: None,
            deeds: Deeds::default(),
            fare: None,
        }
    }

    pub(crate) fn deal(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions> {
        let difficulty = options.difficulty();
        let hall = deal_great_hall(ruleset, seed, difficulty)?;
        let mut game = Self::new(ruleset, hall, seed, Terms::of(difficulty), difficulty);
        if options.get(LESSON_KEY) == "on" {
            let lesson = Hall::drawn(&ruleset.lesson);
            game.waiting = Some(std::mem::replace(&mut game.hall, lesson));
        }
        Ok(game)
    }

    pub fn hall(&self) -> &Hall {
        &self.hall
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        let earned = |stamp: &Stamp| self.has_stamp(*stamp);
        Stamp::ALL.into_iter().filter(earned).collect()
    }

    pub(super) fn has_stamp(&self, stamp: Stamp) -> bool {
        self.is_won() && stamp.is_earned(&self.hall.sight, &self.ruleset.named)
    }

    pub(super) fn is_won(&self) -> bool {
        matches!(self.hall.ending, Some(Ending::Won { .. }))
    }

    pub(crate) fn in_lesson(&self) -> bool {
        self.waiting.is_some()
    }

    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        let sight = &self.hall.sight;
        let pressable = sight
            .shape()
            .tiles
            .filter(|tile| self.hall.check_press(tile).is_ok());
        let mut actions: Vec<Action> = pressable.iter().map(Action::Press).collect();
        if sight.hero.can_level_up() {
            actions.push(Action::LevelUp);
        }
        actions.push(Action::Hint);
        if Stall::of(&self.hall).is_some() {
            actions.push(Action::Retire);
        }
        if self.in_lesson() {
            actions.push(Action::SkipLesson);
        }
        for tile in pressable.filter(|tile| sight.is_in_doubt(tile)).iter() {
            let changes = Mark::all()
                .map(Some)
                .chain([None])
                .filter(|mark| *mark != self.marks[tile]);
            actions.extend(changes.map(|mark| Action::Mark { tile, mark }));
        }
        actions
    }

    pub(crate) fn play(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (told, hearts) = (events.len(), self.hall.sight.hero.hearts);
        self.perform(action, events)?;
        self.deeds.note(at, hearts, &events[told..]);
        if self.in_lesson() && self.hall.ending.is_some() {
            self.leave_lesson(events)?;
        }
        Ok(())
    }

    pub(crate) fn result(&self) -> Option<Outcome> {
        let ending = self.hall.ending?;
        let cause = match ending {
            Ending::Won { cleared: true } => "cleared the hall".to_owned(),
            Ending::Won { cleared: false } => "took the heartstone".to_owned(),
            Ending::Killed { by, .. } if by.is_mine() => "stepped on a mine".to_owned(),
            Ending::Killed { by, .. } => format!("slain by {}", by.with_article()),
            Ending::Retired => "ran out of hearts".to_owned(),
        };
        Some(Outcome {
            won: self.is_won(),
            score: self.score(),
            cause,
        })
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        self.hall.digest(digest);
        digest.number(self.in_lesson()).number(self.deeds.hints);
        for tile in self.hall.sight.shape().tiles.iter() {
            let rank = Mark::all()
                .zip(1u8..)
                .find(|(mark, _)| Some(*mark) == self.marks[tile]);
            digest.number(rank.map_or(0, |(_, rank)| rank));
        }
    }

    pub(crate) fn level(&self) -> u32 {
        if self.in_lesson() {
            1
        } else {
            self.hall.sight.hero.level.into()
        }
    }

    /// The hint that was asked for, or the one that guides the first steps of the teaching board.
    pub(crate) fn showing_hint(&self) -> Option<Arc<Hint>> {
        let is_guided = self.in_lesson() && self.hall.sight.hero.level < GUIDED_UNTIL_LEVEL;
        match &self.hint {
            None if is_guided => Some(Arc::new(self.work_out_hint())),
            hint => hint.clone(),
        }
    }

    /// Changes the board, and forgets what belonged to the old one.
    pub(super) fn enter(&mut self, hall: Hall) {
        self.hall = hall;
        self.marks = TileMap::filled(None);
        self.hint = None;
        self.inquest = None;
    }

    fn leave_lesson(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let hall = self.waiting.take().ok_or(Refusal::NoLesson)?;
        self.enter(hall);
        self.deeds = Deeds::beginning_at(self.deeds.latest);
        events.push(Event::Entered);
        Ok(())
    }

    fn check_mark(&self, tile: Tile, mark: Option<Mark>) -> Result<(), Refusal> {
        if !self.hall.sight.is_in_doubt(tile) {
            Err(Refusal::Unmarkable)
        } else if mark.is_some_and(|mark| !Mark::all().any(|known| known == mark)) {
            Err(Refusal::NoSuchMark)
        } else if self.marks[tile] == mark {
            Err(Refusal::SameMark)
        } else {
            Ok(())
        }
    }

    fn press(&mut self, tile: Tile, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.hall.check_press(tile)?;
        if self.hall.true_cost(tile) > self.hall.sight.hero.hearts {
            let killer = self.hall.layout()[tile];
            if self.in_lesson() {
                self.hall.turn_up_all(TileSet::of(tile));
                events.push(Event::Spared { tile, by: killer });
                return Ok(());
            }
            let inquest = Inquest::new(&self.hall.sight, tile, killer, self.terms.depth);
            self.inquest = Some(Arc::new(inquest));
        }
        self.hall.press(tile, events)
    }

    fn perform(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            Action::Press(tile) => self.press(tile, events)?,
            Action::LevelUp => self.hall.level_up(events)?,
            Action::Mark { tile, mark } => {
                self.check_mark(tile, mark)?;
                self.marks[tile] = mark;
                events.push(Event::Marked { tile, mark });
                return Ok(());
            }
            Action::Hint => {
                // Asking again about the same position is the same hint, and must cost a replay nothing.
                if self.hint.is_none() {
                    self.deeds.hints += 1;
                    self.hint = Some(Arc::new(self.work_out_hint()));
                }
                events.push(Event::Hinted);
                return Ok(());
            }
            Action::Retire => {
                Stall::of(&self.hall).ok_or(Refusal::NotStalled)?;
                self.hall.ending = Some(Ending::Retired);
                if !self.in_lesson() {
                    events.push(Event::Retired);
                }
            }
            Action::SkipLesson if self.in_lesson() => self.hall.ending = Some(Ending::Retired),
            Action::SkipLesson => return Err(Refusal::NoLesson),
        }
        self.tidy();
        Ok(())
    }

    /// Drops the hint, and the marks on tiles that are no longer in doubt.
    pub(super) fn tidy(&mut self) {
        self.hint = None;
        let sight = &self.hall.sight;
        for tile in (sight.shape().tiles - sight.hidden).iter() {
            self.marks[tile] = self.marks[tile].filter(|_| sight.is_in_doubt(tile));
        }
    }

    fn work_out_hint(&self) -> Hint {
        let sight = &self.hall.sight;
        if self.in_lesson() {
            Hint::gentle(sight)
        } else {
            Hint::new(sight, self.terms.depth)
        }
    }

    pub(crate) fn score(&self) -> u32 {
        if self.in_lesson() {
            0
        } else {
            self.hall.sight.hero.score
        }
    }
}

pub fn deal_great_hall(
    ruleset: &Ruleset,
    seed: Seed,
    difficulty: Difficulty,
) -> Result<Hall, BadOptions> {
    let deal = proof::deal(&ruleset.great_hall, &Terms::of(difficulty), seed);
    let bad_seed = |error: DealError| BadOptions::Value {
        key: "seed",
        cause: error.to_string(),
    };
    Ok(deal.map_err(bad_seed)?.hall)
}
