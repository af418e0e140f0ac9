//! Sweeper as one stage of a journey: a small hall, proved for the hearts and relics brought in.
//!
//! Going in, six health make a heart, from four hearts to seven. Coming out, the hero pays the toll.

use std::sync::Arc;

use engine::{Difficulty, Rules, Seed, StageEntry, StageExit, Staged};

use crate::deduce::Depth;
use crate::game::Sweeper;
use crate::hall::Ending;
use crate::kind::Kind;
use crate::plan::{Blueprint, Plan, RULES};
use crate::proof::{self, Terms};

const HEALTH_A_HEART: u32 = 6;
const WASTED_HEARTS_A_HEALTH: u32 = 3;
const TOLL_FOR_RETIRING: u32 = 4;
const TOLL_FOR_FALLING: u32 = 8;
/// Up to this depth of the journey, a hall needs only numbers and counts.
const LAST_PLAIN_DEPTH: u32 = 5;

/// What a stage remembers of its entry, to work out its exit.
#[derive(Clone, Copy, Debug)]
pub struct Fare {
    health: u32,
    depth: u32,
    pub free_hints: u32,
    wear_percent: u32,
    ward: i32,
    gold_percent: u32,
}

impl Fare {
    /// The health lost so far: wear from all fighting, more for waste and hints, and most for failing.
    /// Only failing can take the last point, so that a proved hall never kills.
    pub fn toll(self, game: &Sweeper) -> u32 {
        let hero = game.hall.sight.hero;
        let wear = hero.spent * (8 + self.depth) * self.wear_percent / 20_000;
        let waste = game.deeds.wasted_before_last_fight / WASTED_HEARTS_A_HEALTH;
        let hints = game.deeds.hints.saturating_sub(self.free_hints);
        let failure = match game.hall.ending {
            Some(Ending::Killed { .. }) => TOLL_FOR_FALLING,
            Some(Ending::Retired) => TOLL_FOR_RETIRING,
            Some(Ending::Won { .. }) | None => 0,
        };
        let toll = (wear + waste + hints + failure).saturating_add_signed(-self.ward);
        match failure {
            0 => toll.min(self.health.saturating_sub(1)),
            _ => toll,
        }
    }
}

impl Staged for Sweeper {
    /// - `hearts`: more hearts, or fewer (never under four)
    /// - `sight`: tiles turned up at the start, up to 8
    /// - `experience`: experience in hand, up to 20
    /// - `heals`, `mines`: more of each in the hall, up to 2
    /// - `hints`: hints that cost no health
    /// - `ward`: health taken off the toll, or added to it
    /// - `gold`: per cent more gold, or less
    /// - `wear`: per cent more wear, or less
    const MODIFIERS: &'static [&'static str] = &[
        "hearts",
        "sight",
        "experience",
        "heals",
        "mines",
        "hints",
        "ward",
        "gold",
        "wear",
    ];

    fn start_stage(_rules: Rules, seed: Seed, entry: &StageEntry) -> Self {
        let amount = |name, most: u8| entry.modifiers.get(name).clamp(0, most.into()) as u8;
        let hall = match entry.length {
            0 | 1 => "cell",
            2 => "chamber",
            _ => "vault",
        };
        let mut blueprint = Blueprint::named(hall).clone();
        for (modifier, id) in [("heals", "heal"), ("mines", "mine")] {
            blueprint
                .roster
                .extend(Kind::named(id).map(|kind| (kind, amount(modifier, 2))));
        }
        let brought = (entry.health / HEALTH_A_HEART).clamp(4, 7).cast_signed();
        let is_plain = entry.difficulty == Difficulty::Easy || entry.depth <= LAST_PLAIN_DEPTH;
        let terms = Terms {
            hearts: brought
                .saturating_add(entry.modifiers.get("hearts"))
                .clamp(4, 10) as u8,
            xp: amount("experience", 20),
            lit: amount("sight", 8),
            depth: if is_plain {
                Depth::Numbers
            } else {
                Depth::Tells
            },
            beyond: None,
            spare: if entry.difficulty == Difficulty::Hard {
                0
            } else {
                5
            },
        };
        let deal = Plan::new(blueprint, &RULES)
            .and_then(|plan| proof::deal(&Arc::new(plan), &terms, seed));
        let hall = deal
            .expect("a stage can be proved at the limits of every modifier")
            .hall;
        let mut game = Self::new(hall, seed, terms, entry.difficulty);
        game.fare = Some(Fare {
            health: entry.health,
            depth: entry.depth.min(15),
            free_hints: amount("hints", u8::MAX).into(),
            wear_percent: (100 + entry.modifiers.get("wear").clamp(-100, 1000)).cast_unsigned(),
            ward: entry.modifiers.get("ward").clamp(-100, 100),
            gold_percent: (100 + entry.modifiers.get("gold").clamp(-100, 1000)).cast_unsigned(),
        });
        game
    }

    fn stage_health(&self) -> u32 {
        self.fare
            .map_or(0, |fare| fare.health.saturating_sub(fare.toll(self)))
    }

    fn stage_exit(&self) -> Option<StageExit> {
        let (fare, ending) = (self.fare?, self.hall.ending?);
        let score = self.hall.sight.hero.score;
        let (gold, finds): (u32, &[&str]) = match ending {
            Ending::Won { cleared: true } => (score / 3, &["heartstone", "gem"]),
            Ending::Won { cleared: false } => (score / 4, &["heartstone"]),
            Ending::Killed { .. } | Ending::Retired => (score / 8, &[]),
        };
        Some(StageExit {
            health: self.stage_health(),
            gold: gold * fare.gold_percent / 100,
            finds: finds.iter().map(ToString::to_string).collect(),
            cleared: matches!(ending, Ending::Won { .. }),
        })
    }
}
