//! A card apart from any ruleset, and the text that stands for it in options, records and profiles.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const DECK_LIMIT: usize = 20;
/// In bytes.
pub(super) const LONGEST_ID: usize = 24;
pub(super) const LONGEST_UPGRADE_ID: usize = 12;

/// A card as actions and the stash hold it: its kind is an id, which a given ruleset may not know.
///
/// Written as that id, its level unless that is 1, its upgrade after a `+`, and `!` if sealed:
/// `knife`, `bolt3!`, `slash2+wide`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct PlainCard {
    kind: Id<LONGEST_ID>,
    level: u8,
    sealed: bool,
    upgrade: Option<Id<LONGEST_UPGRADE_ID>>,
}

/// Held inline, so that actions can be copied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Id<const MOST: usize> {
    bytes: [u8; MOST],
    length: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCard {
    #[error("there is no card `{0}`")]
    Unknown(String),
    #[error("`{0}` is not a level that this card has")]
    Level(String),
    #[error("`{0}` is not an upgrade that this card takes")]
    Upgrade(String),
    #[error("`{count}` is not a number of cards, in `{card}*{count}`")]
    Count { card: String, count: String },
    #[error("a deck holds at most {DECK_LIMIT} cards, and `{0}` takes it past that")]
    TooMany(String),
}

impl<const MOST: usize> Id<MOST> {
    fn new(text: &str) -> Option<Self> {
        let mut bytes = [0; MOST];
        (bytes.get_mut(..text.len())?).copy_from_slice(text.as_bytes());
        let length = text.len() as u8;
        Some(Self { bytes, length })
    }

    fn as_str(&self) -> &str {
        let bytes = &self.bytes[..usize::from(self.length)];
        str::from_utf8(bytes).expect("the id was copied whole from a string")
    }
}

impl PlainCard {
    /// Unsealed, at level 1. `None` if an id is too long to be any entry's.
    pub(super) fn new(kind: &str, upgrade: Option<&str>) -> Option<Self> {
        let upgrade = match upgrade {
            Some(id) => Some(Id::new(id)?),
            None => None,
        };
        Some(Self {
            kind: Id::new(kind)?,
            level: 1,
            sealed: false,
            upgrade,
        })
    }

    pub fn kind_id(&self) -> &str {
        self.kind.as_str()
    }

    pub fn upgrade_id(&self) -> Option<&str> {
        self.upgrade.as_ref().map(Id::as_str)
    }

    pub fn level(self) -> u8 {
        self.level
    }

    pub fn is_sealed(self) -> bool {
        self.sealed
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        self.kind == other.kind
    }

    pub(crate) fn with_level(self, level: u8) -> Self {
        Self { level, ..self }
    }

    pub(crate) fn with_seal(self, sealed: bool) -> Self {
        Self { sealed, ..self }
    }
}

impl FromStr for PlainCard {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Self, BadCard> {
        let lowered = text.to_ascii_lowercase();
        let unsealed = lowered.strip_suffix('!').unwrap_or(&lowered);
        let (levelled, upgrade) = match unsealed.split_once('+') {
            Some((levelled, upgrade)) => (levelled, Some(upgrade)),
            None => (unsealed, None),
        };
        let id = levelled.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let card = Self::new(id, upgrade).ok_or_else(|| BadCard::Unknown(text.to_owned()))?;
        let level = match &levelled[id.len()..] {
            "" => Some(1),
            digits => digits.parse().ok().filter(|level: &u8| *level > 0),
        };
        let level = level.ok_or_else(|| BadCard::Level(text.to_owned()))?;
        Ok(card.with_level(level).with_seal(unsealed != lowered))
    }
}

impl fmt::Display for PlainCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind_id())?;
        if self.level > 1 {
            write!(f, "{}", self.level)?;
        }
        if let Some(upgrade) = self.upgrade_id() {
            write!(f, "+{upgrade}")?;
        }
        f.write_str(if self.sealed { "!" } else { "" })
    }
}

impl fmt::Debug for PlainCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for PlainCard {
    type Error = BadCard;

    fn try_from(text: String) -> Result<Self, BadCard> {
        text.parse()
    }
}

impl From<PlainCard> for String {
    fn from(card: PlainCard) -> Self {
        card.to_string()
    }
}

/// Splits a deck into a word for each card. Words are parted by commas or spaces, and each may have a
/// count: `knife2*3, salve!`.
pub(super) fn deck_words(text: &str) -> Result<Vec<&str>, BadCard> {
    let entries = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    let mut words = Vec::new();
    for entry in entries.filter(|entry| !entry.is_empty()) {
        let (word, count) = entry.split_once('*').unwrap_or((entry, "1"));
        let count: usize = count.parse().map_err(|_| BadCard::Count {
            card: word.to_owned(),
            count: count.to_owned(),
        })?;
        if count > DECK_LIMIT - words.len() {
            return Err(BadCard::TooMany(entry.to_owned()));
        }
        words.extend(std::iter::repeat_n(word, count));
    }
    Ok(words)
}
