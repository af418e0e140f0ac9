//! Passing states of the hero and of enemies.

use serde::Serialize;

use crate::content::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Poison,
    Ward,
    Fury,
    Winded,
    Bleed,
    Burn,
    Stun,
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
        }
    }

    pub fn text(self, amount: i32, ruleset: &Ruleset) -> String {
        match self {
            Self::Poison => {
                let damage = ruleset.tuning.poison_damage;
                format!(
                    "You lose {damage} a turn (turns left: {amount}). It cannot kill, and a potion cures it."
                )
            }
            Self::Ward => format!("The next {amount} damage from enemies costs no health."),
            Self::Fury => format!("Your next blow deals {amount} more."),
            Self::Winded => {
                "A blow now is halved and does not push. Any action gets your breath back.".into()
            }
            Self::Bleed => format!("It loses {amount} before it acts, and 1 less each turn after."),
            Self::Burn => format!(
                "It loses {} before it acts (turns left: {amount}).",
                ruleset.tuning.burn_damage
            ),
            Self::Stun => "It loses its next turn.".into(),
        }
    }
}
