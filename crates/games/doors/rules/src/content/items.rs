//! Items, and what using them does.

use engine::content::Handle;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::attribute::Attribute;
use super::charms::{Scaling, Trigger};
use super::loot::Source;
use super::stats::Stats;
use super::supply::Supply;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    Shield,
    Head,
    Body,
    Legs,
    Feet,
}

impl Slot {
    pub const ALL: [Self; 6] = [
        Self::Weapon,
        Self::Shield,
        Self::Head,
        Self::Body,
        Self::Legs,
        Self::Feet,
    ];

    /// As in JSON and in typed actions.
    pub fn id(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Shield => "shield",
            Self::Head => "head",
            Self::Body => "body",
            Self::Legs => "legs",
            Self::Feet => "feet",
        }
    }

    pub fn name(self) -> &'static str {
        self.id()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Rarity {
    #[default]
    Common,
    Fine,
    Rare,
    Epic,
    Artifact,
}

impl Rarity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Fine => "fine",
            Self::Rare => "rare",
            Self::Epic => "epic",
            Self::Artifact => "artifact",
        }
    }
}

/// In the order in which the inventory lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Kind {
    Container,
    Tonic,
    /// Used again and again, with a wait between.
    Talisman,
    Potion,
    Scroll,
    Gear(Slot),
    /// Works while it is carried. If it has effects, it can be used once a depth.
    Charm,
    Provision,
    /// Its recipes are known while it is carried.
    Book,
    #[default]
    Reagent,
    Shard,
    /// Goes to the purse at its price.
    Coin,
}

impl Kind {
    /// As the codex gives it to programs.
    pub fn id(self) -> &'static str {
        match self {
            Self::Container => "container",
            Self::Tonic => "tonic",
            Self::Talisman => "talisman",
            Self::Potion => "potion",
            Self::Scroll => "scroll",
            Self::Gear(_) => "gear",
            Self::Charm => "charm",
            Self::Provision => "provision",
            Self::Book => "book",
            Self::Reagent => "reagent",
            Self::Shard => "shard",
            Self::Coin => "coin",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Effect {
    Fill(Supply, i32),
    /// In percent of most health.
    Heal(i32),
    /// For the next fight.
    Prepare(Stats),
    /// For the next fight, and stronger with insight.
    Cast(Stats),
    Lasting(Stats),
    Raise(Attribute),
    Points(i32),
    /// Deals the room again.
    Redeal,
    /// The next foe is robbed without a fight.
    Slip,
    /// So many draws from a loot source.
    Open(Handle<Source>, u32),
    /// The player picks one of three draws from a loot source.
    Choose(Handle<Source>),
    Coins(u8),
    Relight,
    /// Banks the pot without a camp.
    Bank,
}

impl Effect {
    /// What it draws from.
    pub fn source(&self) -> Option<Handle<Source>> {
        match self {
            Self::Open(source, _) | Self::Choose(source) => Some(*source),
            _ => None,
        }
    }

    pub fn needs_dice(&self) -> bool {
        *self == Self::Redeal || self.source().is_some()
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub text: String,
    pub kind: Kind,
    pub rarity: Rarity,
    /// In coins.
    pub price: i32,
    pub stats: Stats,
    pub needs: Option<(Attribute, i32)>,
    pub effects: Vec<Effect>,
    /// Rooms to pass before a talisman works again.
    pub recharge: u32,
    pub scales: Vec<Scaling>,
    pub on: Vec<(Trigger, Effect)>,
}

engine::entry!(Item, "item");

impl Item {
    pub fn sprite(&self) -> String {
        format!("doors.{}", self.id)
    }

    pub fn slot(&self) -> Option<Slot> {
        match self.kind {
            Kind::Gear(slot) => Some(slot),
            _ => None,
        }
    }

    /// How much of a supply it holds.
    pub fn fills(&self, wanted: Supply) -> i32 {
        let amount = |effect: &Effect| match effect {
            Effect::Fill(supply, amount) if *supply == wanted => *amount,
            _ => 0,
        };
        self.effects.iter().map(amount).sum()
    }
}
