//! The lava, as a time of arrival. Nothing here is stepped, so no frame rate can change it.

use engine::{Digest, Millis};
use serde::Serialize;

use crate::content::LavaRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Lava {
    Absent,
    Rising {
        arrives_at: Millis,
    },
    /// Shut out, as it is from the shop.
    Held {
        lead: Millis,
    },
    /// It rises by moves and not by the clock, in a stage that asks for that.
    Counting {
        moves_left: u32,
    },
}

impl Lava {
    /// How long the lava will take to arrive, if it goes by the clock.
    pub fn lead(self, now: Millis) -> Option<Millis> {
        match self {
            Self::Rising { arrives_at } => Some(arrives_at.saturating_sub(now)),
            Self::Held { lead } => Some(lead),
            Self::Absent | Self::Counting { .. } => None,
        }
    }

    pub(crate) fn hold(&mut self, now: Millis) {
        if let Some(lead) = self.lead(now) {
            *self = Self::Held { lead };
        }
    }

    pub(crate) fn release(&mut self, now: Millis) {
        if let Self::Held { lead } = *self {
            *self = Self::Rising {
                arrives_at: now.saturating_add(lead),
            };
        }
    }

    /// Falls behind after a clear, and returns the time gained. `pace` is in percent.
    pub(crate) fn fall_back(
        &mut self,
        rules: &LavaRules,
        now: Millis,
        par: u32,
        cleared_before: u32,
        pace: u32,
    ) -> Millis {
        let Self::Rising { arrives_at } = self else {
            return 0;
        };
        let par = u64::from(par);
        let earned = (rules.flat + rules.per_par * par + rules.per_par_squared * par * par)
            * u64::from(pace)
            / 100;
        let quickened =
            earned * rules.halved_after / (rules.halved_after + u64::from(cleared_before));
        let lead = u64::from(arrives_at.saturating_sub(now));
        let gained = (quickened * rules.hurries_beyond / lead.max(rules.hurries_beyond)) as Millis;
        *arrives_at = arrives_at.saturating_add(gained);
        gained
    }

    pub(crate) fn digest(self, digest: &mut Digest) {
        let (kind, amount) = match self {
            Self::Absent => (0, 0),
            Self::Rising { arrives_at } => (1, arrives_at),
            Self::Held { lead } => (2, lead),
            Self::Counting { moves_left } => (3, moves_left),
        };
        digest.number(kind).number(amount);
    }
}
