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
    /// With the deck out, a hand of fewer cards than this brings on a reshuffle.
    #[serde(default = "full_hand")]
    pub short_hand: usize,
    /// What a pushed enemy takes from whatever stops it.
    #[serde(default)]
    pub slam: i32,
    /// The most tiles that a boss is pushed or pulled.
    #[serde(default)]
    pub boss_gives: i32,
    /// The percent of the shield that is lost after each turn.
    #[serde(default)]
    pub shield_fade: i32,
    /// A run starts from a named deck, goes down floors of barred rooms, and picks each card that it
    /// gains. Otherwise it carries the stash's deck through one dungeon, and keeps all that it finds.
    #[serde(default)]
    pub drafts: bool,
    /// When a fight ends, every card comes back for nothing and the shield is lost.
    #[serde(default)]
    pub regroups: bool,
    /// The percent of most health that is healed by sleeping at a bonfire, and by going down a floor.
    #[serde(default)]
    pub rest: (i32, i32),
    /// The most health that is gained by burning a card.
    #[serde(default)]
    pub warmth: i32,
    /// Without it, the score is for kills and loot.
    #[serde(default)]
    pub scoring: Option<Scoring>,
    /// Name, width and height.
    pub sizes: Vec<(String, i32, i32)>,
    pub chest: LootTable<Handle<Kind>>,
    pub hoard: LootTable<Handle<Kind>>,
    /// From the easiest up.
    pub challenges: Vec<Challenge>,
    /// The stage of an edition that does not draft.
    #[serde(default)]
    pub den: Option<Den>,
}

/// Points, each paid once. Dying or giving up halves their sum.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub room: u32,
    /// For each floor below the first.
    pub floor: u32,
    /// Times the floor's number.
    pub boss: u32,
    /// For each turn under `par` in which a floor's boss is beaten.
    pub turn: u32,
    pub par: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartingDeck {
    pub id: String,
    pub name: String,
    pub text: String,
    /// The card that stands for it.
    pub emblem: Handle<Kind>,
    #[serde(deserialize_with = "card_list")]
    pub cards: Vec<Card>,
}

engine::entry!(StartingDeck, "deck");

/// One difficulty.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: String,
    /// The health and the damage of enemies, in percent.
    #[serde(default = "unchanged")]
    pub vigour: (i32, i32),
    #[serde(default)]
    pub crowd: (i32, i32),
    #[serde(default)]
    pub enemy_level: (i32, i32),
    #[serde(default)]
    pub loot_level: (i32, i32),
    #[serde(default = "first_level")]
    pub boss_level: u8,
    #[serde(default)]
    pub bonfires: Vec<i32>,
    #[serde(default)]
    pub ladders: Vec<i32>,
    /// The reference deck, where no deck has a name.
    #[serde(default, deserialize_with = "card_list")]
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

fn full_hand() -> usize {
    4
}

fn unchanged() -> (i32, i32) {
    (100, 100)
}

fn first_level() -> u8 {
    1
}

/// The loader checks each kind. Levels and order depend on the kinds, and so are left to the ruleset.
pub(super) fn card_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Card>, D::Error> {
    let text = String::deserialize(deserializer)?;
    let mut cards = Vec::new();
    for word in deck_words(&text).map_err(D::Error::custom)? {
        let plain: PlainCard = word.parse().map_err(D::Error::custom)?;
        if plain.upgrade_id().is_some() {
            return Err(D::Error::custom("a table's deck can hold no upgrade"));
        }
        let kind = Handle::deserialize(StrDeserializer::<D::Error>::new(plain.kind_id()))?;
        cards.push(Card::like(plain, kind));
    }
    Ok(cards)
}
