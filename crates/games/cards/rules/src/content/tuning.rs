//! The numbers that set the game's size and difficulty.

use std::sync::LazyLock;

use engine::loot::LootTable;
use serde::{Deserialize, Deserializer};

use crate::Card;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub health: i32,
    pub sight: i32,
    pub toll: i32,
    /// Name, width and height.
    pub sizes: Vec<(String, i32, i32)>,
    pub chest: LootTable<Card>,
    pub hoard: LootTable<Card>,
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
    pub weapon: Card,
    /// And a potion.
    pub potion: Card,
}

fn card_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Card>, D::Error> {
    Card::read_deck(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

pub fn tuning() -> &'static Tuning {
    static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
        engine::content::table("tuning.ron", include_str!("../../content/1/tuning.ron"))
    });
    &TUNING
}
