//! The bots' models of players. `players.ron` explains the fields.

use engine::Millis;
use engine::content::Handle;
use serde::Deserialize;

use super::entries::Vase;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Players {
    pub novice: Profile,
    pub casual: Profile,
    pub careful: Profile,
    pub expert: Profile,
    pub hasty: Profile,
    pub gambler: Profile,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub study: Millis,
    pub hand: Millis,
    pub think: Millis,
    pub slip: u32,
    pub wander: (i32, i32),
    pub puzzled: Millis,
    pub undoes: u32,
    pub asks: Millis,
    pub bets: Betting,
    #[serde(default)]
    pub gates: Gating,
    #[serde(default)]
    pub buys: Shopping,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) enum Gating {
    #[default]
    Quick,
    Hard,
    Whim,
    /// Sets what each gate pays against the time that it would take, and the danger.
    Weighs,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) enum Shopping {
    #[default]
    Never,
    /// Anything that it can pay for, until it can pay for nothing.
    Whim,
    /// The blessings and tools that it expects to save it most time.
    Weighs,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) enum Betting {
    Never,
    /// Any vase, or none.
    Whim,
    Always(Handle<Vase>),
    /// Only with so little mana that losing it hardly matters.
    When {
        below: u32,
        vase: Handle<Vase>,
    },
}
