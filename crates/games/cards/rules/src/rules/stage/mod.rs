//! Cards as one stage of a journey: a gauntlet where decks are drafted, and otherwise a den.

mod den;
mod gauntlet;
mod kit;
pub mod progress;
pub mod terms;
mod twists;
mod verbs;

use engine::{Seed, StageEntry, StageExit};

pub use self::verbs::{MOMENTS, VERBS, moments};
use super::state::Cards;
use crate::content::Ruleset;

pub const MODIFIERS: &[&str] = &[
    // In both.
    "damage",
    "shield",
    "gold",
    // In a den.
    "sight",
    "armour",
    "enemy_damage",
    "awake",
    "potions",
    "weapon_tier",
    "card_level",
    "warden",
    "thorns",
    "enemy_level",
    "crowd",
    // In a gauntlet. Those from `stalker` on are its twists.
    "deck",
    "boss",
    "pressure",
    "stalker",
    "lava",
    "house_rules",
    "cobwebs",
    "renege",
    "debts",
    "free_shuffle",
    "riposte",
    "tempo",
    "mail",
];

impl Cards {
    pub(crate) fn begin_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        match (&ruleset.gauntlet, &ruleset.tuning.den) {
            (Some(gauntlet), _) => Self::begin_gauntlet(ruleset, gauntlet, seed, entry),
            (_, Some(den)) => Self::begin_den(ruleset, den, seed, entry),
            (None, None) => unreachable!("the loader asks for a den where there is no gauntlet"),
        }
    }

    pub(crate) fn exit(&self) -> Option<StageExit> {
        let cleared = self.ending?.is_win();
        let (gold, kit) = match self.terms() {
            Some(terms) => (self.gauntlet_gold(terms), self.kit(terms)),
            None => (self.den_gold(), Vec::new()),
        };
        let finds = self.deeds.finds.iter();
        Some(StageExit {
            health: self.hero.health as u32,
            gold: (gold * (100 + self.course.gold_bonus) / 100).max(0) as u32,
            finds: finds.map(|card| card.handle().codex_id()).collect(),
            cleared,
            kit,
            leaks: cleared && self.stage.has_guard_left,
        })
    }
}
