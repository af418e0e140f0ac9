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
    /// Goes round a script. Its marks hit twice as hard as its blows.
    Script(Vec<Beat>),
    /// The same, and its death ends the floor.
    Boss(Vec<Beat>),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Beat {
    Strike,
    Throw,
    /// Marks a line through the hero.
    Sweep,
    /// Marks everything near it.
    Ring,
    Summon(Handle<Breed>),
    Rest,
    /// Marks the tiles round it, once the hero is on one.
    Swing,
    /// Lines up with the hero, marks that line, and runs down it.
    Rush,
    /// Marks the hero's tile and the four beside it, so that one step does not escape.
    Blast,
    /// Marks every other tile near the hero.
    Chequer,
    Blink,
    /// Puts this card on top of the deck.
    Curse(Handle<Kind>),
    /// Holds a card fast in the hand.
    Pin,
    /// Takes a card from the floor.
    Snatch,
    /// Bans a suit.
    Forbid,
    /// Plays the hero's last card back.
    Echo,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub weight: u32,
    pub cost: i32,
    /// How many appear together.
    #[serde(default = "one")]
    pub group: i32,
    /// A floor's room holds only one group of it.
    #[serde(default)]
    pub alone: bool,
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

    pub(crate) fn glyph(&self) -> char {
        let initial = self.id.chars().next().unwrap_or('e');
        if self.is_boss() { 'B' } else { initial }
    }

    /// The name with its first letter raised.
    pub fn title(&self) -> String {
        sentence_case(&self.name)
    }

    /// Empty for a mind that has none.
    pub fn script(&self) -> &[Beat] {
        match &self.mind {
            Mind::Boss(script) | Mind::Script(script) => script,
            _ => &[],
        }
    }

    /// The kinds that it brings into being.
    pub(super) fn offspring(&self) -> Vec<Handle<Self>> {
        let summoned = self.script().iter().filter_map(|beat| match beat {
            Beat::Summon(breed) => Some(*breed),
            _ => None,
        });
        summoned.chain(self.splits_into).collect()
    }
}
