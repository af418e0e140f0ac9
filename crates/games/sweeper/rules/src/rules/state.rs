//! A run of Sweeper: the hall in play, with the marks, hints and whatever leads to it or from it.

use std::sync::Arc;

use engine::{Difficulty, Digest, Outcome, Seed};

use super::action::Mark;
use super::deeds::Deeds;
use super::delve::{Delve, Landing};
use super::hall::{Ending, Hall};
use super::hint::{Hint, Inquest};
use super::proof::Terms;
use super::puzzle::Attempt;
use super::sight::Sight;
use super::stage::fare::Fare;
use super::stage::tolls::Stage;
use super::stall::Stall;
use super::stamps::Stamp;
use crate::content::{Kind, Ruleset, TileMap};

/// The teaching board shows every step until this level, and after it only on request.
const GUIDED_UNTIL_LEVEL: u8 = 3;

#[derive(Clone, Debug)]
pub struct Sweeper {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) hall: Hall,
    /// The real board, while the teaching board is being played.
    pub(super) waiting: Option<Hall>,
    pub(crate) seed: Seed,
    pub(crate) terms: Terms,
    pub(crate) difficulty: Difficulty,
    pub(crate) marks: TileMap<Option<Mark>>,
    pub(super) hint: Option<Arc<Hint>>,
    /// The position before the press that lost the run, and what lay on its tile.
    pub(super) last_sight: Option<Arc<(Sight, Kind)>>,
    pub(crate) deeds: Deeds,
    /// A run has at most one of these three: it is a plain stage, a delve or a puzzle.
    pub(crate) fare: Option<Fare>,
    pub(super) delve: Option<Delve>,
    pub(crate) attempt: Option<Attempt>,
    /// With this, its delve is one hall of a journey.
    pub(crate) stage: Option<Stage>,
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
            last_sight: None,
            deeds: Deeds::default(),
            fare: None,
            delve: None,
            attempt: None,
            stage: None,
        }
    }

    pub fn hall(&self) -> &Hall {
        &self.hall
    }

    /// The delve, once the teaching board is over.
    pub fn delve(&self) -> Option<&Delve> {
        self.delve.as_ref().filter(|_| !self.in_lesson())
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        let earned = |stamp: &Stamp| self.has_stamp(*stamp);
        Stamp::ALL.into_iter().filter(earned).collect()
    }

    /// The number of the puzzle, if it has been solved without a hint.
    pub fn star(&self) -> Option<u32> {
        let attempt = self
            .attempt
            .filter(|_| self.is_won() && self.deeds.hints == 0)?;
        Some(attempt.puzzle.number)
    }

    pub(super) fn has_stamp(&self, stamp: Stamp) -> bool {
        self.is_conquered() && stamp.is_earned(&self.hall.sight, &self.ruleset.named)
    }

    /// How the run has ended. A hall that leads to another ends none.
    pub(crate) fn ending(&self) -> Option<Ending> {
        self.hall.ending.filter(|_| self.landing().is_none())
    }

    pub(super) fn landing(&self) -> Option<&Landing> {
        self.delve()?.landing.as_ref()
    }

    pub(super) fn is_won(&self) -> bool {
        matches!(self.ending(), Some(Ending::Won { .. } | Ending::Solved))
    }

    /// It is won, and is neither a puzzle nor a hall of the player's own choosing.
    pub(super) fn is_conquered(&self) -> bool {
        self.is_won() && self.attempt.is_none() && !self.is_custom()
    }

    pub(super) fn is_custom(&self) -> bool {
        self.delve.as_ref().is_some_and(|delve| delve.is_custom)
    }

    pub(crate) fn in_lesson(&self) -> bool {
        self.waiting.is_some()
    }

    pub(super) fn open_with_lesson(&mut self) {
        let lesson = Hall::drawn(&self.ruleset.lesson);
        self.waiting = Some(std::mem::replace(&mut self.hall, lesson));
    }

    /// A puzzle always has a safe press, so it never stalls.
    pub(crate) fn stall(&self) -> Option<Stall> {
        match self.attempt {
            Some(_) => None,
            None => Stall::of(&self.hall),
        }
    }

    pub(crate) fn result(&self) -> Option<Outcome> {
        let is_delve = self.delve.is_some() && !self.is_custom();
        let cause = match self.ending()? {
            Ending::Won { .. } if is_delve => "took the last heartstone".to_owned(),
            Ending::Won { cleared: true } => "cleared the hall".to_owned(),
            Ending::Won { cleared: false } => "took the heartstone".to_owned(),
            Ending::Killed { by, .. } if by.is_mine() => "stepped on a mine".to_owned(),
            Ending::Killed { by, .. } => format!("slain by {}", by.with_article()),
            Ending::Retired => "ran out of hearts".to_owned(),
            Ending::Solved => "solved the puzzle".to_owned(),
            Ending::Guessed { .. } => "took a gamble".to_owned(),
        };
        Some(Outcome {
            won: self.is_won(),
            score: self.score(),
            cause,
        })
    }

    pub(crate) fn score(&self) -> u32 {
        match self.delve() {
            Some(delve) => delve.score(),
            None if self.in_lesson() => 0,
            None => self.hall.sight.hero.score,
        }
    }

    /// In a delve, those of all its halls together.
    pub(crate) fn level(&self) -> u32 {
        let earlier = self.delve().map_or(0, |delve| delve.levels);
        match self.in_lesson() {
            true => 1,
            false => earlier + u32::from(self.hall.sight.hero.level),
        }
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
        if let Some(delve) = &self.delve {
            delve.digest(&self.hall, digest);
        }
        if let Some(stage) = &self.stage {
            stage.digest(digest);
        }
    }

    pub(crate) fn without_secrets(&self) -> Self {
        let mut copy = self.clone();
        copy.seed = Seed(0);
        // A hall that has ended is shown whole.
        if self.hall.ending.is_none() {
            copy.hall = self.hall.redacted();
        }
        // Nothing is known yet of the hall that follows the teaching board, so that stands in for it.
        if self.in_lesson() {
            copy.waiting = Some(copy.hall.clone());
            copy.delve = None;
        }
        if let Some(delve) = &mut copy.delve {
            delve.redact();
        }
        copy
    }

    /// The hint that was asked for, or the one that guides the first steps of the teaching board.
    pub(crate) fn showing_hint(&self) -> Option<Arc<Hint>> {
        let is_guided = self.in_lesson() && self.hall.sight.hero.level < GUIDED_UNTIL_LEVEL;
        match &self.hint {
            None if is_guided => Some(Arc::new(self.work_out_hint())),
            hint => hint.clone(),
        }
    }

    /// Worked out only for a view, as neither a preview nor a replay needs it.
    pub(crate) fn inquest(&self) -> Option<Inquest> {
        let (Ending::Killed { tile, .. } | Ending::Guessed { tile }) = self.hall.ending? else {
            return None;
        };
        let (sight, occupant) = self.last_sight.as_deref()?;
        Some(Inquest::new(sight, tile, *occupant, self.terms.depth))
    }

    pub(super) fn work_out_hint(&self) -> Hint {
        let sight = &self.hall.sight;
        if self.in_lesson() {
            Hint::gentle(sight)
        } else {
            Hint::new(sight, self.terms.depth)
        }
    }

    /// Changes the board, and forgets what belonged to the old one.
    pub(super) fn enter(&mut self, hall: Hall) {
        self.hall = hall;
        self.marks = TileMap::filled(None);
        self.hint = None;
        self.last_sight = None;
    }

    /// Drops the hint, and the marks on tiles that are no longer in doubt.
    pub(super) fn tidy(&mut self) {
        self.hint = None;
        let sight = &self.hall.sight;
        for tile in (sight.shape().tiles - sight.hidden).iter() {
            self.marks[tile] = self.marks[tile].filter(|_| sight.is_in_doubt(tile));
        }
    }
}
