//! The small pictures that show laws.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::kind::Kind;
use super::reach::Bearing;
use super::words::WordMap;

/// Written as rows of words, which `families.ron` explains.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Picture {
    pub width: u8,
    pub height: u8,
    /// Row by row.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Slab,
    Rock,
    /// A tile that the law is about.
    Lit,
    Number(u8),
    Blot,
    Standing(Kind, Option<Bearing>),
    Slain(Kind),
}

impl TryFrom<String> for Picture {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let map = WordMap::read(&text)?;
        let cells = map.words.iter().map(|(_, word)| Cell::read(word));
        Ok(Self {
            width: map.width,
            height: map.height,
            cells: cells.collect::<Result<_, _>>()?,
        })
    }
}

impl Cell {
    fn read(word: &str) -> Result<Self, String> {
        const ARROWS: [(char, i8, i8); 4] = [('<', -1, 0), ('>', 1, 0), ('^', 0, -1), ('!', 0, 1)];
        let kind = |id| {
            let read = Kind::deserialize(StrDeserializer::<Error>::new(id));
            read.map_err(|error| error.to_string())
        };
        if let Ok(number) = word.parse() {
            return Ok(Self::Number(number));
        }
        if let Some(id) = word.strip_prefix('*') {
            return Ok(Self::Slain(kind(id)?));
        }
        for (arrow, x, y) in ARROWS {
            if let Some(id) = word.strip_suffix(arrow) {
                return Ok(Self::Standing(kind(id)?, Some(Bearing { x, y })));
            }
        }
        Ok(match word {
            "." => Self::Slab,
            "#" => Self::Rock,
            "+" => Self::Lit,
            "?" => Self::Blot,
            id => Self::Standing(kind(id)?, None),
        })
    }
}
