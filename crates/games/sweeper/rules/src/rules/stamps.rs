//! Stamps, and what a player keeps between runs.

use std::collections::BTreeSet;

use engine::{Options, Outcome, Progress};
use serde::{Deserialize, Serialize};

use crate::about::LESSON;
use crate::game::Sweeper;
use crate::kind::Kind;
use crate::sight::Sight;

/// Given on a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stamp {
    BareHall,
    Wedding,
    Hatchling,
    Truce,
}

impl Stamp {
    pub const ALL: [Self; 4] = [Self::BareHall, Self::Wedding, Self::Hatchling, Self::Truce];

    /// The id of the achievement that goes with it.
    pub fn id(self) -> &'static str {
        match self {
            Self::BareHall => "bare_hall",
            Self::Wedding => "wedding",
            Self::Hatchling => "hatchling",
            Self::Truce => "truce",
        }
    }

    pub(crate) fn is_earned(self, sight: &Sight) -> bool {
        let spared = |id| {
            Kind::named(id).is_some_and(|kind| {
                let dealt = sight.plan.blueprint.count(kind);
                dealt > 0 && sight.left(kind) == u32::from(dealt)
            })
        };
        match self {
            Self::BareHall => sight.is_cleared(),
            Self::Wedding => spared("bride") && spared("groom"),
            Self::Hatchling => spared("egg"),
            Self::Truce => spared("imp"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Passport {
    /// A first game has ended, so the teaching board is not needed.
    pub taught: bool,
    pub stamps: BTreeSet<Stamp>,
}

impl Progress<Sweeper> for Passport {
    const VERSION: u32 = 1;

    fn begin(&self, options: &mut Options) {
        if !self.taught {
            options.set(LESSON.key, "on");
        }
    }

    fn settle(&mut self, game: &Sweeper, _outcome: &Outcome) {
        self.taught = true;
        self.stamps.extend(game.stamps());
    }
}
