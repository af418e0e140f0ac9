//! The lava, as a time of arrival. Nothing here is stepped, so no frame rate can change it.

use engine::{Digest, Millis};
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::LavaRules;

/// What a move of a budget is worth.
pub(crate) const SECONDS_A_MOVE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lava {
    Absent,
    Rising {
        arrives_at: Millis,
    },
    /// Shut out, as it is from the shop and the gates.
    Held {
        lead: Millis,
    },
    /// It stands still until then, and rises again by itself.
    Frozen {
        until: Millis,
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
            Self::Frozen { until, lead } => Some(lead.saturating_sub(now.saturating_sub(until))),
            Self::Absent | Self::Counting { .. } => None,
        }
    }

    /// How much longer it stays frozen.
    pub fn frost(self, now: Millis) -> Millis {
        match self {
            Self::Frozen { until, .. } => until.saturating_sub(now),
            _ => 0,
        }
    }

    /// When it arrives, if it is on its way by the clock.
    pub(crate) fn arrival(self) -> Option<Millis> {
        match self {
            Self::Rising { arrives_at } => Some(arrives_at),
            Self::Frozen { until, lead } => Some(until.saturating_add(lead)),
            Self::Absent | Self::Held { .. } | Self::Counting { .. } => None,
        }
    }

    /// The moves that `time` adds to a budget, if the lava goes by one.
    pub fn moves_for(self, time: Millis) -> Option<u32> {
        matches!(self, Self::Counting { .. }).then(|| time.div_ceil(SECONDS_A_MOVE * 1000))
    }

    /// One frost follows another. To a budget it is ground gained.
    pub(crate) fn freeze(&mut self, now: Millis, frost: Millis) {
        if matches!(self, Self::Counting { .. }) {
            self.fall_back(frost);
        } else if let Some(lead) = self.lead(now).filter(|_| frost > 0) {
            let until = now.saturating_add(self.frost(now)).saturating_add(frost);
            *self = Self::Frozen { until, lead };
        }
    }

    /// Ends a frost this much sooner.
    pub(crate) fn thaw(&mut self, sooner: Millis) {
        if let Self::Frozen { until, .. } = self {
            *until = until.saturating_sub(sooner);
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

    pub(crate) fn fall_back(&mut self, gained: Millis) {
        if let (Some(moves), Self::Counting { moves_left }) = (self.moves_for(gained), &mut *self) {
            *moves_left += moves;
        } else if let Self::Rising { arrives_at: time }
        | Self::Held { lead: time }
        | Self::Frozen { lead: time, .. } = self
        {
            *time = time.saturating_add(gained);
        }
    }

    /// It comes so much nearer at once.
    pub(crate) fn surge(&mut self, lost: Millis) {
        if let Self::Rising { arrives_at: time }
        | Self::Held { lead: time }
        | Self::Frozen { lead: time, .. } = self
        {
            *time = time.saturating_sub(lost);
        }
    }

    pub(crate) fn digest(self, digest: &mut Digest) {
        let (kind, amount) = match self {
            Self::Absent => (0, 0),
            Self::Rising { arrives_at } => (1, arrives_at),
            Self::Held { lead } => (2, lead),
            Self::Counting { moves_left } => (3, moves_left),
            Self::Frozen { until, lead } => (4, until.saturating_add(lead)),
        };
        digest.number(kind).number(amount);
    }
}

/// The ground that a chamber gains on the lava. `pace` is in percent.
pub(crate) fn gain(
    rules: &LavaRules,
    par: u32,
    lead: Millis,
    cleared_before: u32,
    pace: u32,
) -> Millis {
    let par = u64::from(par);
    let usual = rules.flat + rules.per_par * par + rules.per_par_squared * par * par;
    let earned = usual * u64::from(pace) / 100;
    let quickened = earned * rules.halved_after / (rules.halved_after + u64::from(cleared_before));
    (quickened * rules.hurries_beyond / u64::from(lead).max(rules.hurries_beyond)) as Millis
}
