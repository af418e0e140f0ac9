//! Doors as one stage of a longer journey. An edition with a `stage.ron` plays it for tolls, and any
//! other exchanges health by share.

mod moments;
mod outfitting;
mod shares;
mod tolls;
mod verbs;

use engine::{Seed, StageEntry, StageExit};

pub use self::moments::{MOMENTS, moments};
pub use self::verbs::VERBS;
use super::state::Doors;
use crate::content::Ruleset;

/// Those from `boss` on need tolls, and `docs/doors.md` explains them all.
#[rustfmt::skip]
pub const MODIFIERS: &[&str] = &[
    "attack", "defence", "armour", "speed", "pierce", "venom", "ward", "ambush", "mend", "rest",
    "luck", "supplies", "menace", "guardian", "brutal", "snare", "fury", "study", "world", "gold",
    "boss", "pressure", "stalker", "lava", "clinging", "defiant", "shielded", "spiteful",
    "unscarred", "last_stand", "lidded", "first_blood",
];

impl Doors {
    pub(crate) fn from_entry(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        match &ruleset.stage {
            Some(rules) => Self::for_tolls(ruleset, rules, seed, entry),
            None => Self::by_share(ruleset, seed, entry),
        }
    }

    pub(crate) fn journey_health(&self) -> u32 {
        match self.hero.bar {
            Some(bar) => bar.health,
            None => self.share_of_health(),
        }
    }

    pub(crate) fn exit(&self) -> Option<StageExit> {
        match &self.ruleset.stage {
            Some(rules) => self.exit_after_tolls(rules),
            None => self.exit_by_share(),
        }
    }
}
