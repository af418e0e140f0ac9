//! Kinds of enemy.

use engine::content::Handle;
use engine::loot::LootTable;
use engine::text::sentence_case;
use serde::Deserialize;

use super::kind::Kind;
use super::scale::Scale;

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
    pub splits_into: Option<Handle<Breed>>,
    #[serde(default)]
    pub spawn: Option<Spawn>,
    pub drops: LootTable<Handle<Kind>>,
}

engine::entry!(Breed, "enemy");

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
    Summon(Handle<Breed>),
    Rest,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub weight: u32,
    pub cost: i32,
    /// How many appear together.
    #[serde(default = "one")]
    pub group: i32,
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
    pub fn is_boss(&self) -> bool {
        matches!(self.mind, Mind::Boss(_))
    }

    pub fn sprite(&self) -> String {
        format!("cards.{}", self.id)
    }

    /// The name with its first letter raised.
    pub fn title(&self) -> String {
        sentence_case(&self.name)
    }

    /// The kinds that it brings into being.
    pub(super) fn offspring(&self) -> Vec<Handle<Self>> {
        let script = match &self.mind {
            Mind::Boss(script) => script.as_slice(),
            _ => &[],
        };
        let summoned = script.iter().filter_map(|beat| match beat {
            Beat::Summon(breed) => Some(*breed),
            _ => None,
        });
        summoned.chain(self.splits_into).collect()
    }
}
