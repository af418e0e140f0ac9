//! Kinds of card.

use serde::Deserialize;

use super::scale::Scale;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub id: String,
    pub name: String,
    pub text: String,
    pub rarity: Rarity,
    pub worth: u32,
    /// Gone once played. A sealed one is gone only until the hero is home.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub aim: Aim,
    /// In steps.
    #[serde(default)]
    pub range: Scale,
    #[serde(default)]
    pub area: Area,
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub flair: Flair,
}

engine::entry!(Kind, "card");

/// How a card looks and sounds when it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Flair {
    Blade,
    Fire,
    Frost,
    Spark,
    Crash,
    Wind,
    #[default]
    Charm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

/// What a card is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Aim {
    /// It needs no target.
    #[default]
    Hero,
    Enemy,
    /// Any open tile.
    Ground,
    /// A free tile, which the hero moves to.
    Landing,
    /// A lock, which opens.
    Lock,
}

/// Which tiles a card strikes.
#[derive(Debug, Default, Deserialize)]
pub enum Area {
    #[default]
    Target,
    /// All within this radius of the target.
    Disc(Scale),
    /// From the hero through the target, to the end of the range.
    Line,
    /// The target, then so many jumps, each to the nearest enemy.
    Chain(Scale),
}

#[derive(Debug, Deserialize)]
pub enum Effect {
    Damage(Scale),
    /// Armour does not count.
    Pierce,
    /// The damage is multiplied against an enemy that gives this opening.
    Combo(Opening, i32),
    /// The hero's shield is added to the damage.
    ShieldDamage,
    /// The card stays in the hand if it kills.
    Reap,
    Burn(Scale),
    Stun(Scale),
    Push(Scale),
    Heal(Scale),
    Shield(Scale),
    Thorns(Scale),
    Hone(Scale),
    Chart(Scale),
    Guide,
    Redraw,
    Recall,
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Opening {
    Unhurt,
    Stunned,
    Burning,
}

impl Kind {
    pub fn sprite(&self) -> String {
        format!("cards.face_{}", self.id)
    }

    pub fn has_levels(&self) -> bool {
        self.scales().any(Scale::varies)
    }

    pub(super) fn scales(&self) -> impl Iterator<Item = &Scale> {
        let area = match &self.area {
            Area::Disc(scale) | Area::Chain(scale) => Some(scale),
            Area::Target | Area::Line => None,
        };
        let effects = self.effects.iter().filter_map(Effect::scale);
        effects.chain(area).chain([&self.range])
    }
}

impl Rarity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Rare => "rare",
            Self::Epic => "epic",
            Self::Legendary => "legendary",
        }
    }
}

impl Effect {
    fn scale(&self) -> Option<&Scale> {
        use Effect::{Burn, Chart, Damage, Heal, Hone, Push, Shield, Stun, Thorns};
        match self {
            Damage(scale) | Burn(scale) | Stun(scale) | Push(scale) | Heal(scale)
            | Shield(scale) | Thorns(scale) | Hone(scale) | Chart(scale) => Some(scale),
            _ => None,
        }
    }

    /// Zero for an effect that has no amount.
    pub fn amount(&self, level: u8) -> i32 {
        self.scale().map_or(0, |scale| scale.at(level))
    }

    pub(crate) fn describe(&self, level: u8) -> String {
        let amount = self.amount(level);
        match self {
            Self::Damage(_) => format!("Deals {amount}."),
            Self::Pierce => "Ignores armour.".to_owned(),
            Self::Combo(opening, times) => {
                let state = match opening {
                    Opening::Unhurt => "unhurt",
                    Opening::Stunned => "stunned",
                    Opening::Burning => "burning",
                };
                format!("×{times} on the {state}.")
            }
            Self::ShieldDamage => "Adds your shield to that.".to_owned(),
            Self::Reap => "Stays in your hand if it kills.".to_owned(),
            Self::Burn(_) => format!("Burns for {amount}, three times."),
            Self::Stun(_) if amount == 1 => "Stuns for a turn.".to_owned(),
            Self::Stun(_) => format!("Stuns for {amount} turns."),
            Self::Push(_) => format!("Pushes back {amount}."),
            Self::Heal(_) => format!("Heals {amount}."),
            Self::Shield(_) => format!("Adds {amount} shield."),
            Self::Thorns(_) => format!("While it lasts, biters take {amount}."),
            Self::Hone(_) => format!("Your next attack deals {amount} more to each enemy."),
            Self::Chart(_) => format!("Maps everything within {amount} tiles."),
            Self::Guide => "Maps the ways to the boss, the ladders and the bonfires.".to_owned(),
            Self::Redraw => "Shuffles your hand into the deck and draws anew.".to_owned(),
            Self::Recall => "Returns your other discards, at no cost in health.".to_owned(),
            Self::Escape => "Takes you home with all that you carry.".to_owned(),
        }
    }
}
