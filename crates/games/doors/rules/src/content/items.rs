//! Items: those written out, and gear made of a base and a material.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::content;
use crate::{Attribute, Stats, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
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
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// In the order in which the pack lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Kind {
    Container,
    Tonic,
    /// Used again and again, with a wait between.
    Talisman,
    Potion,
    Scroll,
    Gear(Slot),
    /// Gives its stats while it is carried.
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
    Open(String, u32),
    /// The player picks one of three draws from a loot source.
    Choose(String),
}

impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fill(supply, amount) => write!(out, "+{amount} {supply}"),
            Self::Heal(percent) => write!(out, "heals {percent}%"),
            Self::Prepare(stats) => write!(out, "next fight: {stats:+}"),
            Self::Cast(stats) => write!(out, "next fight: {stats:+}, more with insight"),
            Self::Lasting(stats) => write!(out, "for good: {stats:+}"),
            Self::Raise(attribute) => write!(out, "for good: +1 {}", attribute.name()),
            Self::Points(points) => write!(out, "+{points} to spend on attributes"),
            Self::Redeal => out.write_str("deals new doors"),
            Self::Slip => out.write_str("steal the next prize without a fight (not from a boss)"),
            Self::Open(_, count) => write!(out, "holds {count} things"),
            Self::Choose(_) => out.write_str("choose one of three"),
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemEntry {
    pub id: String,
    pub name: String,
    pub text: String,
    pub kind: Kind,
    pub rarity: Rarity,
    /// In coins, at a pedlar's.
    pub price: i32,
    pub stats: Stats,
    pub needs: Option<(Attribute, i32)>,
    pub effects: Vec<Effect>,
    /// Rooms to pass before a talisman works again.
    pub recharge: u32,
}

/// A handle on an item of the tables. Records and JSON hold its id.
#[derive(Clone, Copy)]
pub struct Item(pub(super) &'static ItemEntry);

impl Item {
    pub fn named(id: &str) -> Option<Self> {
        content().item(id)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        content().items.iter().map(Self)
    }

    pub fn id(self) -> &'static str {
        &self.0.id
    }

    pub fn sprite(self) -> String {
        super::sprite(&self.id)
    }

    pub fn slot(self) -> Option<Slot> {
        match self.kind {
            Kind::Gear(slot) => Some(slot),
            _ => None,
        }
    }

    /// How much of a supply it holds.
    pub fn fills(self, wanted: Supply) -> i32 {
        let amount = |effect: &Effect| match effect {
            Effect::Fill(supply, amount) if *supply == wanted => *amount,
            _ => 0,
        };
        self.effects.iter().map(amount).sum()
    }

    /// What it does, in one line.
    pub fn facts(self) -> String {
        let mut facts: Vec<String> = self.effects.iter().map(Effect::to_string).collect();
        match self.kind {
            Kind::Gear(_) => facts.push(format!("{:+}", self.stats)),
            Kind::Charm => facts.push(format!("while carried: {:+}", self.stats)),
            Kind::Talisman => facts.push(format!("ready again after {} rooms", self.recharge)),
            Kind::Coin => facts.push(format!("worth {} at a pedlar's", self.price)),
            Kind::Book => facts.push(format!("teaches {}", self.products())),
            Kind::Reagent => facts.push(format!("goes into {}", self.products())),
            _ => {}
        }
        facts.extend(
            self.needs
                .map(|(attribute, least)| format!("needs {} {least}", attribute.name())),
        );
        facts.join("; ")
    }

    fn products(self) -> String {
        let recipes = content().recipes.iter();
        let involved = recipes.filter(|recipe| recipe.involves(self));
        let names: Vec<_> = involved
            .map(|recipe| recipe.product().name.to_lowercase())
            .collect();
        names.join(", ")
    }
}

impl Deref for Item {
    type Target = ItemEntry;

    fn deref(&self) -> &ItemEntry {
        self.0
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Item {}

impl fmt::Debug for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.id)
    }
}

impl Serialize for Item {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::named(&id).ok_or_else(|| serde::de::Error::custom(format!("there is no item `{id}`")))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Base {
    pub id: String,
    name: String,
    text: String,
    slot: Slot,
    /// Grows with the material's grade.
    graded: Stats,
    /// The same in every material.
    #[serde(default)]
    fixed: Stats,
    needs: Option<Attribute>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub id: String,
    name: String,
    text: String,
    rarity: Rarity,
    /// In percent.
    grade: i32,
    /// How much of its base's attribute a piece needs.
    demand: i32,
    weapon: Stats,
    worn: Stats,
}

impl Material {
    pub fn id_of(&self, base: &Base) -> String {
        format!("{}_{}", self.id, base.id)
    }

    pub(super) fn make(&self, base: &Base) -> ItemEntry {
        let own = if base.slot == Slot::Weapon {
            self.weapon
        } else {
            self.worn
        };
        ItemEntry {
            id: self.id_of(base),
            name: format!("{} {}", self.name, base.name),
            text: format!("{} {}", base.text, self.text),
            kind: Kind::Gear(base.slot),
            rarity: self.rarity,
            price: self.grade / 10,
            stats: base.graded.percent(self.grade) + base.fixed + own,
            needs: base
                .needs
                .filter(|_| self.demand > 0)
                .map(|attribute| (attribute, self.demand)),
            ..ItemEntry::default()
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub makes: String,
    pub from: Vec<(String, u32)>,
    /// Everybody knows a recipe without one.
    pub book: Option<String>,
}

impl Recipe {
    pub fn product(&self) -> Item {
        content().known_item(&self.makes)
    }

    pub fn reagents(&self) -> impl Iterator<Item = (Item, u32)> {
        self.from
            .iter()
            .map(|(id, count)| (content().known_item(id), *count))
    }

    pub fn involves(&self, item: Item) -> bool {
        self.book.as_ref() == Some(&item.id) || self.from.iter().any(|(id, _)| *id == item.id)
    }
}
