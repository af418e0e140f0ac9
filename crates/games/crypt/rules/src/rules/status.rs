//! Passing states of the hero and of enemies.

use schemars::JsonSchema;
use serde::Serialize;

use crate::content::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Poison,
    Ward,
    Fury,
    Winded,
    Bleed,
    Burn,
    Stun,
    Sheltered,
    Cracked,
    /// By a journey's relics.
    Warded,
    Exposed,
    Fugitive,
    Leader,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Poison => "Poisoned",
            Self::Ward => "Ward",
            Self::Fury => "Fury",
            Self::Winded => "Winded",
            Self::Bleed => "Bleeding",
            Self::Burn => "Burning",
            Self::Stun => "Stunned",
            Self::Sheltered => "Sheltered",
            Self::Cracked => "Cracked",
            Self::Warded => "Relic ward",
            Self::Exposed => "Exposed",
            Self::Fugitive => "Fugitive",
            Self::Leader => "Leader",
        }
    }

    pub fn sprite(self) -> &'static str {
        match self {
            Self::Poison => "crypt.poison",
            Self::Ward => "crypt.ward",
            Self::Fury => "crypt.fury",
            Self::Winded => "crypt.winded",
            Self::Bleed => "crypt.bleed",
            Self::Burn => "crypt.burn",
            Self::Stun => "crypt.stun",
            Self::Sheltered => "crypt.ward",
            Self::Cracked => "crypt.intent_exposed",
            Self::Warded => "ui.shield",
            Self::Exposed => "crypt.fury",
            Self::Fugitive => "crypt.intent_flee",
            Self::Leader => "crypt.elite",
        }
    }

    /// `fester` is what the hero's boons add to each turn of bleeding or burning.
    pub fn text(self, amount: i32, ruleset: &Ruleset, fester: i32) -> String {
        match self {
            Self::Poison => {
                let damage = ruleset.tuning.poison_damage;
                format!(
                    "You lose {damage} a turn (turns left: {amount}). It cannot kill, and a potion cures it."
                )
            }
            Self::Ward => format!("The next {amount} damage costs no health."),
            Self::Fury => format!("Your next blow deals {amount} more."),
            Self::Winded => {
                "A blow now is halved and does not push. Any action gets your breath back.".into()
            }
            Self::Bleed => format!(
                "It bleeds for {} before it acts (turns left: {amount}).",
                amount + fester
            ),
            Self::Burn => format!(
                "It burns for {} before it acts (turns left: {amount}).",
                ruleset.tuning.burn_damage + fester
            ),
            Self::Cracked => format!("Your blows and skills deal {amount} more to it."),
            Self::Warded if amount == 1 => "Your next loss of health is cancelled.".into(),
            Self::Warded => format!("Your next {amount} losses of health are cancelled."),
            Self::Exposed => "Its weak spot is bare: your next blow on it is an opening.".into(),
            Self::Fugitive => format!(
                "It will get away with its gold, and wait in the next stage (turns left: {amount}). A stun holds it."
            ),
            Self::Leader => "It leads its band.".into(),
            Self::Stun => "It loses its next turn.".into(),
            Self::Sheltered => {
                "A friend shields it from your blows and skills, but not from the ground.".into()
            }
        }
    }
}
