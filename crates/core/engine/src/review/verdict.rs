//! What a game says of one action, and of how a run stands.

use serde::{Deserialize, Serialize};

/// The weight of a mistake that costs all the hero's health.
pub const FULL_WEIGHT: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Mistake,
    Best,
    Luck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict<A> {
    pub kind: Kind,
    /// A heading, by which like verdicts are counted: "Avoidable damage".
    pub topic: &'static str,
    /// How much it mattered, beside others of its kind. A mistake's is a share of [`FULL_WEIGHT`].
    pub weight: u32,
    /// One sentence.
    pub text: String,
    /// For a mistake, what was played, in a sentence that does not give away what was better.
    pub played: String,
    /// For a mistake, the action that `text` names, and then all that are as good.
    pub better: Vec<A>,
}

impl<A> Verdict<A> {
    /// One that has no better action.
    pub fn remark(kind: Kind, topic: &'static str, weight: u32, text: String) -> Self {
        Self {
            kind,
            topic,
            weight,
            text,
            played: String::new(),
            better: Vec::new(),
        }
    }

    pub fn map<B>(self, convert: impl FnMut(A) -> B) -> Verdict<B> {
        Verdict {
            kind: self.kind,
            topic: self.topic,
            weight: self.weight,
            text: self.text,
            played: self.played,
            better: self.better.into_iter().map(convert).collect(),
        }
    }
}

/// The weight of losing so much health, of `most`.
pub fn weight_of(health: u32, most: u32) -> u32 {
    FULL_WEIGHT.saturating_mul(health) / most.max(1)
}

/// The one figure that a run's graph follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vitals {
    pub label: &'static str,
    pub value: u32,
    pub faces_boss: bool,
}

impl Vitals {
    pub fn health(value: impl TryInto<u32>, faces_boss: bool) -> Self {
        Self {
            label: "Health",
            value: value.try_into().unwrap_or(0),
            faces_boss,
        }
    }
}
