//! Seeds, and the ways in which people type them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Digest, Rules, Stream};

/// No vowels, so that a code seldom spells a word and a word is seldom taken for a code.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const BASE: u64 = LETTERS.len() as u64;
const GROUP: usize = 3;
const SHORTEST_CODE: usize = 9;
const LONGEST_CODE: usize = 15;

/// Any 64-bit number. It prints in decimal, and is a string in JSON so that no digit is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// Reads a decimal number or a short code. Any other text is hashed, whatever its letter case.
    pub fn from_text(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim();
        let number = text.parse().ok().or_else(|| read_code(text));
        Self(number.unwrap_or_else(|| Digest::default().text(&text.to_lowercase()).finish()))
    }

    /// A seed with a nine-letter code, made from random bits.
    pub fn short(entropy: u64) -> Self {
        Self(entropy % BASE.pow(SHORTEST_CODE as u32))
    }

    /// The seed that everyone plays on a UTC date, given as `YYYY-MM-DD`.
    pub fn daily(game: &str, rules: Rules, date: &str) -> Self {
        let mut digest = Digest::default();
        digest.text("daily").text(game).number(rules).text(date);
        Self::short(digest.finish())
    }

    /// The short code, such as `BCD-FGH-JKL`.
    pub fn code(self) -> String {
        let mut letters = Vec::new();
        let mut rest = self.0;
        while rest > 0 || letters.len() < SHORTEST_CODE || letters.len() % GROUP != 0 {
            letters.push(LETTERS[(rest % BASE) as usize]);
            rest /= BASE;
        }
        letters.reverse();
        let groups: Vec<_> = letters.chunks(GROUP).map(String::from_utf8_lossy).collect();
        groups.join("-")
    }

    /// The random stream for one purpose, such as `("layout", floor)`. Streams are independent.
    pub fn stream(self, purpose: &str, index: u32) -> Stream {
        let mut digest = Digest::default();
        digest.bits(self.0).text(purpose).number(index);
        Stream::new(digest.finish())
    }

    /// The seed `count` places further on, wrapping at the end.
    #[must_use]
    pub fn plus(self, count: u64) -> Self {
        Self(self.0.wrapping_add(count))
    }
}

fn read_code(text: &str) -> Option<u64> {
    let letters: Vec<u8> = text
        .bytes()
        .filter(|byte| *byte != b'-' && !byte.is_ascii_whitespace())
        .map(|byte| byte.to_ascii_uppercase())
        .collect();
    let length = letters.len();
    if !(SHORTEST_CODE..=LONGEST_CODE).contains(&length) || !length.is_multiple_of(GROUP) {
        return None;
    }
    letters.iter().try_fold(0u64, |number, letter| {
        let digit = LETTERS.iter().position(|known| known == letter)?;
        number.checked_mul(BASE)?.checked_add(digit as u64)
    })
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let text = String::deserialize(deserializer)?;
            text.parse().map(Self).map_err(serde::de::Error::custom)
        } else {
            u64::deserialize(deserializer).map(Self)
        }
    }
}
