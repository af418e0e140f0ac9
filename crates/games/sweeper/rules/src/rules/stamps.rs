//! Stamps for special wins.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sight::Sight;
use crate::content::NamedKinds;

/// Given on a win.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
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

    pub(super) fn is_earned(self, sight: &Sight, named: &NamedKinds) -> bool {
        let spared = |kind| {
            let dealt = sight.plan.blueprint.count(kind);
            dealt > 0 && sight.left(kind) == u32::from(dealt)
        };
        match self {
            Self::BareHall => sight.is_cleared(),
            Self::Wedding => spared(named.bride) && spared(named.groom),
            Self::Hatchling => spared(named.egg),
            Self::Truce => spared(named.imp),
        }
    }
}
