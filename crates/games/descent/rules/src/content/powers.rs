//! What relics do during a stage, in the verbs and moments that the games share.

use engine::{Moment, Verb};
use serde::Deserialize;

use super::deeds::Deed;

/// What a trigger waits for.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Cue {
    /// A stage begins.
    Start,
    On(Moment),
    /// A relic has done this.
    Did(Verb),
    /// A relic has been used by hand.
    Hand,
}

#[derive(Deserialize)]
pub enum Effect {
    /// On the first of the verb's targets.
    Do(Verb),
    Heal(u32),
    Gold(i32),
    /// One more use of this relic in this stage.
    Charge,
    /// The same, for every relic that is used by hand.
    ChargeAll,
    /// Done as the hero leaves the stage.
    Keep(Deed),
}

impl Effect {
    pub fn verb(&self) -> Option<Verb> {
        match self {
            Self::Do(verb) => Some(*verb),
            Self::Heal(_) => Some(Verb::Heal),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// Any one of these.
    pub on: Vec<Cue>,
    /// It fires on each so-manyth cue. The count runs on from stage to stage.
    #[serde(default = "once")]
    pub every: u32,
    /// How often it may fire in one stage; `None` for any number of times.
    #[serde(default = "at_most_once")]
    pub most: Option<u32>,
    pub does: Vec<Effect>,
}

/// How a relic is used by hand.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hand {
    /// Done to the target that the player picks.
    pub verb: Verb,
    /// How much a healing heals.
    #[serde(default = "once")]
    pub amount: u32,
    /// In each stage.
    #[serde(default = "once")]
    pub uses: u32,
    /// In gold, for each use.
    #[serde(default)]
    pub price: u32,
    #[serde(default)]
    pub then: Vec<Effect>,
}

/// What a game's stages say that they answer to.
pub struct Abilities {
    pub modifiers: &'static [&'static str],
    pub verbs: &'static [Verb],
    pub moments: &'static [Moment],
}

fn once() -> u32 {
    1
}

fn at_most_once() -> Option<u32> {
    Some(1)
}
