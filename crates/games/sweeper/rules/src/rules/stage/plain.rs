//! The stage of an edition without delves: a small hall, proved for the hearts and relics brought in.
//!
//! Going in, six health make a heart, from four hearts to seven. Coming out, the hero pays the toll.

use std::sync::Arc;

use engine::{Difficulty, Seed, StageEntry, StageExit};

use super::fare::Fare;
use crate::content::{Blueprint, Ruleset};
use crate::rules::deduce::Depth;
use crate::rules::hall::Ending;
use crate::rules::proof::{self, Terms};
use crate::rules::state::Sweeper;

const HEALTH_A_HEART: u32 = 6;
/// Up to this depth of the journey, a hall needs only numbers and counts.
const LAST_PLAIN_DEPTH: u32 = 5;

impl Sweeper {
    pub(super) fn deal_plain_stage(
        ruleset: &'static Ruleset,
        seed: Seed,
        entry: &StageEntry,
    ) -> Self {
        let terms = terms(entry);
        let deal = ruleset
            .plan(blueprint(ruleset, entry))
            .and_then(|plan| proof::deal(&Arc::new(plan), &terms, seed))
            .expect("a stage can be proved at the limits of every modifier");
        let mut game = Self::new(ruleset, deal.hall, seed, terms, entry.difficulty);
        game.fare = Some(Fare::new(entry));
        game
    }

    /// In a stage: the journey's health that it has cost so far.
    pub(crate) fn toll(&self) -> Option<u32> {
        self.fare.map(|fare| fare.toll(&self.hall, &self.deeds))
    }

    pub(super) fn health_after_toll(&self) -> u32 {
        let brought = self.fare.map_or(0, |fare| fare.health);
        brought.saturating_sub(self.toll().unwrap_or(0))
    }

    pub(super) fn plain_exit(&self) -> Option<StageExit> {
        let (fare, ending) = (self.fare?, self.hall.ending?);
        let (score, named) = (self.hall.sight.hero.score, &self.ruleset.named);
        let (gold, finds) = match ending {
            Ending::Won { cleared: true } => (score / 3, vec![named.heartstone, named.gem]),
            Ending::Won { cleared: false } => (score / 4, vec![named.heartstone]),
            _ => (score / 8, Vec::new()),
        };
        Some(StageExit {
            health: self.health_after_toll(),
            gold: gold * fare.gold_percent / 100,
            finds: finds.iter().map(|kind| kind.id.clone()).collect(),
            cleared: self.is_won(),
            ..StageExit::default()
        })
    }
}

fn amount(entry: &StageEntry, modifier: &str, most: u8) -> u8 {
    entry.modifiers.get(modifier).clamp(0, most.into()) as u8
}

fn blueprint(ruleset: &Ruleset, entry: &StageEntry) -> Blueprint {
    let [short, usual, long] = ruleset.stage_halls;
    let hall = match entry.length {
        0 | 1 => short,
        2 => usual,
        _ => long,
    };
    let mut blueprint = hall.get().clone();
    blueprint.roster.extend([
        (ruleset.named.heal, amount(entry, "heals", 2)),
        (ruleset.named.mine, amount(entry, "mines", 2)),
    ]);
    blueprint
}

fn terms(entry: &StageEntry) -> Terms {
    let brought = (entry.health / HEALTH_A_HEART).clamp(4, 7).cast_signed();
    let hearts = brought.saturating_add(entry.modifiers.get("hearts"));
    let is_plain = entry.difficulty == Difficulty::Easy || entry.depth <= LAST_PLAIN_DEPTH;
    let is_hard = entry.difficulty == Difficulty::Hard;
    Terms {
        hearts: hearts.clamp(4, 10) as u8,
        xp: amount(entry, "experience", 20),
        lit: amount(entry, "sight", 8),
        depth: if is_plain {
            Depth::Numbers
        } else {
            Depth::Tells
        },
        spare: if is_hard { 0 } else { 5 },
        ..Terms::of(Difficulty::Easy)
    }
}
