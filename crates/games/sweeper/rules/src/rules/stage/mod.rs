//! Sweeper as one stage of a journey.
//!
//! In an edition with delves it is one hall with families, and the journey's health pays only stated tolls.
//! Any other edition has the [`plain`] stage.

mod amends;
mod deal;
pub mod fare;
mod kit;
mod plain;
mod relics;
pub mod tolls;

use engine::{KitPiece, Seed, StageEntry, StageExit};

pub use self::relics::{MOMENTS, VERBS};
use self::tolls::{Stage, Tolls};
use super::delve::{Delve, Takings};
use super::hall::Ending;
use super::state::Sweeper;
use crate::content::{Bend, Ruleset, Tool};

/// A plain stage acts on the first nine:
/// - `hearts`: more hearts, or fewer (never under four)
/// - `sight`: tiles turned up at the start, up to 8
/// - `experience`: experience in hand, up to 20
/// - `heals`, `mines`: more of each in the hall, up to 2
/// - `hints`: hints that cost no health
/// - `ward`: health taken off the toll, or added to it
/// - `gold`: per cent more gold, or less
/// - `wear`: per cent more wear, or less
///
/// Any other acts on `boss`, on `pressure`, which is per cent more toll or less, and on the ids of `twists.ron`.
pub const MODIFIERS: &[&str] = &[
    "hearts",
    "sight",
    "experience",
    "heals",
    "mines",
    "hints",
    "ward",
    "gold",
    "wear",
    "boss",
    "pressure",
    "stalker",
    "lava",
    "restless",
    "liars",
    "bare_hands",
    "wet_slate",
    "lucky",
    "dowser",
    "stout",
];

impl Sweeper {
    pub(crate) fn deal_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        let Some(tables) = &ruleset.delve else {
            return Self::deal_plain_stage(ruleset, seed, entry);
        };
        let (door, dealt) = deal::hall(tables, seed, entry);
        let mut game = Self::new(
            ruleset,
            dealt.deal.hall,
            seed,
            dealt.terms,
            entry.difficulty,
        );
        for twist in &door.twists {
            if let Bend::Reserves(hearts) = twist.does {
                game.hall.sight.hero.add_to_reserve(hearts.into());
            }
        }
        let mut delve = Delve::custom(tables);
        delve.ledger.push(Takings::at(door));
        game.delve = Some(delve);
        game.stage = Some(Stage {
            health: entry.health,
            max_health: entry.max_health,
            wards: 0,
            tolls: Tolls::new(&tables.stage, entry),
            kit: kit::unpack(tables, &entry.kit),
            picks: entry.picks.saturating_add(u32::from(entry.length > 0)),
            is_flawless: true,
        });
        game.offer_or_begin(&mut Vec::new());
        game
    }

    pub(crate) fn has_twist(&self, bend: Bend) -> bool {
        self.delve()
            .is_some_and(|delve| delve.takings().door.has(bend))
    }

    pub(crate) fn journey_health(&self) -> u32 {
        match &self.stage {
            Some(stage) => stage.health,
            None => self.health_after_toll(),
        }
    }

    pub(crate) fn exit(&self) -> Option<StageExit> {
        let (Some(stage), Some(delve)) = (&self.stage, &self.delve) else {
            return self.plain_exit();
        };
        let ending = self.ending()?;
        let gold = delve.score() / u32::from(delve.tables.stage.points_a_gold);
        let piece = |tool: &Tool| KitPiece {
            id: tool.codex_id(),
            traits: Vec::new(),
        };
        Some(StageExit {
            health: stage.health,
            gold: if self.is_won() { gold } else { gold / 2 },
            finds: Vec::new(),
            cleared: self.is_won(),
            kit: stage.kit.iter().map(piece).collect(),
            leaks: ending == Ending::Won { cleared: true },
        })
    }
}
