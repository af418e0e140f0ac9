//! Kinds of card.

use serde::Deserialize;

use super::effect::Effect;
use super::scale::Scale;
use super::suit::{Family, Suit};
use super::trigger::Trigger;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub id: String,
    pub name: String,
    pub text: String,
    /// A card with none is part of no chain.
    #[serde(default)]
    pub suit: Option<Suit>,
    #[serde(default)]
    pub families: Vec<Family>,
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
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Added when it follows suit.
    #[serde(default)]
    pub chain: Vec<Effect>,
    #[serde(default)]
    pub fate: Fate,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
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
    /// A free tile, which the card is set down on.
    Spot,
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
    /// On and round each card that lies on the floor.
    Cards,
}

/// Where a card goes when it is played.
#[derive(Debug, Default, Deserialize)]
pub enum Fate {
    #[default]
    Discard,
    /// Onto the floor where it was aimed, until it is gathered.
    Lands,
    /// The same, but it is discarded once it is trodden on.
    Trap,
    /// Onto the floor, where it takes up its tile, draws blows, and walks so many steps a turn.
    Helper { health: Scale, speed: i32 },
    /// Out of the deck until the next floor, with its triggers in force.
    Power,
    /// Out of the deck until a bonfire or the next floor.
    Spent,
    /// It cannot be played, and is gone when it is discarded or the fight ends.
    Curse,
}

impl Kind {
    pub fn sprite(&self) -> String {
        format!("cards.face_{}", self.id)
    }

    pub fn has_levels(&self) -> bool {
        self.scales().any(Scale::varies)
    }

    pub fn deals_damage(&self) -> bool {
        (self.effects.iter()).any(|effect| matches!(effect, Effect::Damage(_)))
    }

    /// Whether two of it can merge in a run.
    pub fn can_merge(&self) -> bool {
        !self.once && !matches!(self.fate, Fate::Curse)
    }

    pub(super) fn scales(&self) -> impl Iterator<Item = &Scale> {
        let area = match &self.area {
            Area::Disc(scale) | Area::Chain(scale) => Some(scale),
            Area::Target | Area::Line | Area::Cards => None,
        };
        let health = match &self.fate {
            Fate::Helper { health, .. } => Some(health),
            _ => None,
        };
        let triggered = self.triggers.iter().flat_map(|trigger| &trigger.effects);
        let effects = self.effects.iter().chain(&self.chain).chain(triggered);
        let amounts = effects.filter_map(Effect::scale);
        amounts.chain(area).chain(health).chain([&self.range])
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
