//! What a card does at other times than when it is played.

use serde::Deserialize;

use super::effect::Effect;

/// A power's triggers answer whatever causes their moment. Any other card's answer only itself.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Moment,
    #[serde(default)]
    pub hits: Victims,
    pub effects: Vec<Effect>,
    /// One sentence, in which `{0}` stands for the first effect's amount, and so on.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Moment {
    /// An enemy steps, or is forced, onto a card that answers this.
    Trodden,
    /// After each of the hero's turns, on the floor or as a power.
    Turn,
    /// After each of the hero's turns, in the hand.
    Held,
    Gathered,
    Discarded,
    Summoned,
    /// A helper dies.
    Fell,
    /// The shield takes part of an enemy's blow.
    Blocked,
    Shielded,
    /// An enemy dies.
    Killed,
    /// A card follows suit.
    Followed,
    Reshuffled,
    /// A fight begins.
    Fight,
}

/// Distances are from where the moment happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Victims {
    #[default]
    Nobody,
    /// The enemy that trod or struck.
    Cause,
    /// Within so many steps.
    Nearest(i32),
    /// All within this radius.
    Within(i32),
}

impl Trigger {
    pub fn describe(&self, level: u8) -> String {
        let mut sentence = self.text.clone();
        for (index, effect) in self.effects.iter().enumerate() {
            sentence = sentence.replace(&gap(index), &effect.amount(level).to_string());
        }
        sentence
    }

    /// Whether its sentence tells every amount.
    pub(super) fn is_told(&self) -> bool {
        let mut effects = self.effects.iter().enumerate();
        effects.all(|(index, effect)| effect.scale().is_none() || self.text.contains(&gap(index)))
    }
}

fn gap(index: usize) -> String {
    format!("{{{index}}}")
}
