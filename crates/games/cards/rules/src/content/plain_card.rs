//! A card apart from any ruleset, and the text that stands for it in options, records and profiles.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub const DECK_LIMIT: usize = 20;
/// In bytes. An id is held inline, so that actions can be copied.
pub(super) const LONGEST_ID: usize = 24;

/// A card as actions and the stash hold it: its kind is an id, which a given ruleset may not know.
///
/// Written as that id, its level unless that is 1, and `!` if sealed: `knife`, `bolt3!`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlainCard {
    id: [u8; LONGEST_ID],
    id_length: u8,
    level: u8,
    sealed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCard {
    #[error("there is no card `{0}`")]
    Unknown(String),
    #[error("`{0}` is not a level that this card has")]
    Level(String),
    #[error("`{0}` is not a number of cards")]
    Count(String),
    #[error("a deck holds at most {DECK_LIMIT} cards")]
    TooMany,
}

impl PlainCard {
    /// Unsealed, at level 1. `None` if the id is too long to be any card's.
    pub(super) fn of_kind(kind: &str) -> Option<Self> {
        let mut id = [0; LONGEST_ID];
        id.get_mut(..kind.len())?.copy_from_slice(kind.as_bytes());
        Some(Self {
            id,
            id_length: kind.len() as u8,
            level: 1,
            sealed: false,
        })
    }

    pub fn kind_id(&self) -> &str {
        let bytes = &self.id[..usize::from(self.id_length)];
        str::from_utf8(bytes).expect("the id was copied whole from a string")
    }

    pub fn level(self) -> u8 {
        self.level
    }

    pub fn is_sealed(self) -> bool {
        self.sealed
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        self.kind_id() == other.kind_id()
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
        let unsealed = text.strip_suffix('!').unwrap_or(text);
        let id = unsealed.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let card = Self::of_kind(&id.to_ascii_lowercase());
        let card = card.ok_or_else(|| BadCard::Unknown(text.to_owned()))?;
        let level = match &unsealed[id.len()..] {
            "" => Some(1),
            digits => digits.parse().ok().filter(|level: &u8| *level > 0),
        };
        let level = level.ok_or_else(|| BadCard::Level(text.to_owned()))?;
        Ok(card.with_level(level).with_seal(unsealed != text))
    }
}

impl fmt::Display for PlainCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind_id())?;
        if self.level > 1 {
            write!(f, "{}", self.level)?;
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
        let count: usize = count
            .parse()
            .map_err(|_| BadCard::Count(count.to_owned()))?;
        if count > DECK_LIMIT - words.len() {
            return Err(BadCard::TooMany);
        }
        words.extend(std::iter::repeat_n(word, count));
    }
    Ok(words)
}
