//! The numbers that set the game's size and difficulty.

use engine::content::Handle;
use engine::loot::LootTable;
use serde::de::Error as _;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Deserializer};

use super::card::Card;
use super::kind::Kind;
use super::plain_card::{PlainCard, deck_words};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub health: i32,
    pub sight: i32,
    pub toll: i32,
    /// Name, width and height.
    pub sizes: Vec<(String, i32, i32)>,
    pub chest: LootTable<Handle<Kind>>,
    pub hoard: LootTable<Handle<Kind>>,
    /// From the easiest up.
    pub challenges: Vec<Challenge>,
    pub den: Den,
}

/// One difficulty.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: String,
    pub crowd: (i32, i32),
    pub enemy_level: (i32, i32),
    pub loot_level: (i32, i32),
    pub boss_level: u8,
    pub bonfires: Vec<i32>,
    pub ladders: Vec<i32>,
    /// The reference deck.
    #[serde(deserialize_with = "card_list")]
    pub deck: Vec<Card>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Den {
    /// By the stage's length.
    pub sizes: Vec<(i32, i32)>,
    pub crowd: (i32, i32),
    #[serde(deserialize_with = "card_list")]
    pub deck: Vec<Card>,
    /// The card that a weapon from another game becomes.
    pub weapon: Handle<Kind>,
    /// And a potion.
    pub potion: Handle<Kind>,
}

impl Tuning {
    pub fn challenge(&self, id: &str) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.id == id)
    }
}

/// The loader checks each kind. Levels and order depend on the kinds, and so are left to the ruleset.
fn card_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Card>, D::Error> {
    let text = String::deserialize(deserializer)?;
    let mut cards = Vec::new();
    for word in deck_words(&text).map_err(D::Error::custom)? {
        let plain: PlainCard = word.parse().map_err(D::Error::custom)?;
        let kind = Handle::deserialize(StrDeserializer::<D::Error>::new(plain.kind_id()))?;
        cards.push(Card::like(plain, kind));
    }
    Ok(cards)
}
