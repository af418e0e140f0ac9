//! Kinds of enemy.

use std::sync::LazyLock;

use engine::loot::LootTable;
use serde::{Deserialize, Serialize, Serializer};

use super::Scale;
use crate::Card;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breed {
    pub id: String,
    pub name: String,
    pub text: String,
    pub mind: Mind,
    /// It wakes when it sees the hero within so many steps.
    pub sight: i32,
    /// Steps a turn.
    #[serde(default = "one")]
    pub speed: i32,
    pub health: Scale,
    pub damage: Scale,
    #[serde(default)]
    pub armour: Scale,
    /// Cards from afar barely touch it.
    #[serde(default)]
    pub veiled: bool,
    /// Two of this kind appear where it dies.
    #[serde(default)]
    pub splits_into: Option<String>,
    #[serde(default)]
    pub spawn: Option<Spawn>,
    pub drops: LootTable<Card>,
}

/// The logic that picks an enemy's next move.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Mind {
    Chaser,
    Plodder,
    Archer,
    Weaver,
    Bomber,
    Stalker,
    Brute,
    Healer,
    Thief,
    /// Goes round a script.
    Boss(Vec<Beat>),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Beat {
    Strike,
    Throw,
    /// Marks a line through the hero.
    Sweep,
    /// Marks everything near the boss.
    Ring,
    Summon(String),
    Rest,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub weight: u32,
    pub cost: i32,
    #[serde(default = "one")]
    pub pack: i32,
    #[serde(default)]
    pub area: i32,
    #[serde(default)]
    pub depth: i32,
    #[serde(default)]
    pub tier: u8,
}

fn one() -> i32 {
    1
}

impl Breed {
    pub fn all() -> &'static [Self] {
        static BREEDS: LazyLock<Vec<Breed>> = LazyLock::new(|| {
            engine::content::table("enemies.ron", include_str!("../../content/1/enemies.ron"))
        });
        &BREEDS
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|breed| breed.id == id)
    }

    pub(crate) fn boss() -> &'static Self {
        let boss = Self::all().iter().find(|breed| breed.is_boss());
        boss.expect("the table has a boss")
    }

    pub fn is_boss(&self) -> bool {
        matches!(self.mind, Mind::Boss(_))
    }

    pub fn sprite(&self) -> String {
        format!("cards.{}", self.id)
    }

    pub fn codex_id(&self) -> String {
        format!("enemy.{}", self.id)
    }

    /// The name with its first letter raised.
    pub fn title(&self) -> String {
        let (first, rest) = self.name.split_at(1);
        first.to_uppercase() + rest
    }

    /// The kinds that it brings into being.
    pub(super) fn offspring(&self) -> Vec<&str> {
        let script = match &self.mind {
            Mind::Boss(script) => script.as_slice(),
            _ => &[],
        };
        let summoned = script.iter().filter_map(|beat| match beat {
            Beat::Summon(id) => Some(id.as_str()),
            _ => None,
        });
        summoned.chain(self.splits_into.as_deref()).collect()
    }
}

impl PartialEq for Breed {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Serialize for Breed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}
