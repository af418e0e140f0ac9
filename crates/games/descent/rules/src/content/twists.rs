//! What bends one stage, whoever enters it.

use std::collections::BTreeMap;

use engine::Verb;
use serde::Deserialize;

use super::games::Effects;
use super::kind::Kind;

#[derive(Deserialize)]
pub struct Twist {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    /// That of the stages that it is dealt to. A guardian names its own, and the Warden draws his.
    pub danger: u8,
    /// It is dealt to higher dangers too, as far as this.
    #[serde(default)]
    pub up_to: u8,
    pub effects: Effects,
    /// What no relic can do under it.
    #[serde(default)]
    pub bans: Vec<Verb>,
    /// `bans` in words.
    #[serde(default)]
    pub rule: String,
    /// `effects` in words.
    #[serde(skip)]
    pub bends: BTreeMap<Kind, String>,
    /// All that it does in each game, in words.
    #[serde(skip)]
    pub does: BTreeMap<Kind, String>,
}

engine::entry!(Twist, "twist");

impl Twist {
    pub fn fits(&self, game: Kind, danger: u8) -> bool {
        let dangers = self.danger..=self.up_to.max(self.danger);
        dangers.contains(&danger) && self.effects.contains_key(&game)
    }
}
