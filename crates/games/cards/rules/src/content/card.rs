//! One card, and the text that stands for it in options, records and profiles.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::DECK_LIMIT;
use crate::content::{Aim, Area, Effect, Kind};

pub const TOP_LEVEL: u8 = 4;

/// A level's strength, in tenths of the first's.
const STRENGTH: [u32; TOP_LEVEL as usize] = [10, 15, 21, 30];

/// Written as its kind, its level unless that is 1, and `!` if sealed: `knife`, `bolt3!`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    kind: u8,
    level: u8,
    /// A sealed card comes home whatever happens.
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

impl Card {
    /// One of each kind, at level 1.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Kind::all().len() as u8).map(|kind| Self {
            kind,
            level: 1,
            sealed: false,
        })
    }

    pub fn kind(self) -> &'static Kind {
        &Kind::all()[usize::from(self.kind)]
    }

    pub fn level(self) -> u8 {
        self.level
    }

    pub fn is_sealed(self) -> bool {
        self.sealed
    }

    /// As near to `level` as this kind goes.
    #[must_use]
    pub fn at_level(self, level: u8) -> Self {
        let top = if self.kind().has_levels() {
            TOP_LEVEL
        } else {
            1
        };
        let level = level.clamp(1, top);
        Self { level, ..self }
    }

    #[must_use]
    pub fn with_seal(self, sealed: bool) -> Self {
        Self { sealed, ..self }
    }

    /// What three of it merge into.
    pub fn raised(self) -> Option<Self> {
        Some(self.at_level(self.level + 1)).filter(|raised| *raised != self)
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        self.kind == other.kind
    }

    pub fn range(self) -> i32 {
        self.kind().range.at(self.level)
    }

    /// The amount of the effect that passes the test, or zero.
    pub fn amount(self, test: impl Fn(&Effect) -> bool) -> i32 {
        let effect = self.kind().effects.iter().find(|effect| test(effect));
        effect.map_or(0, |effect| effect.amount(self.level))
    }

    pub fn has(self, test: impl Fn(&Effect) -> bool) -> bool {
        self.kind().effects.iter().any(test)
    }

    pub fn damage(self) -> i32 {
        self.amount(|effect| matches!(effect, Effect::Damage(_)))
    }

    /// It can be played again and again to kill things.
    pub fn is_attack(self) -> bool {
        self.damage() > 0 && !self.kind().once
    }

    /// A rough measure of its use in a deck.
    pub fn worth(self) -> u32 {
        self.kind().worth * STRENGTH[usize::from(self.level) - 1]
    }

    /// How many level 1 cards went into it.
    pub fn copies(self) -> u32 {
        3_u32.pow(u32::from(self.level) - 1)
    }

    /// As in "Bolt III".
    pub fn name(self) -> String {
        let name = &self.kind().name;
        self.numeral()
            .map_or_else(|| name.clone(), |numeral| format!("{name} {numeral}"))
    }

    /// Its level, if that is above the first.
    pub fn numeral(self) -> Option<&'static str> {
        [None, Some("II"), Some("III"), Some("IV")][usize::from(self.level) - 1]
    }

    /// What it does, in short sentences.
    pub fn describe(self) -> String {
        let (kind, range) = (self.kind(), self.range());
        let reach = match (kind.aim, &kind.area) {
            (Aim::Lock, _) => "Opens a lock beside you.".to_owned(),
            (Aim::Landing, Area::Target) => format!("Leap up to {range}."),
            (Aim::Landing, _) => format!("Leap up to {range}, and hit all round."),
            (Aim::Hero, Area::Disc(radius)) => format!("All within {}.", radius.at(self.level)),
            (Aim::Hero, _) => String::new(),
            (_, Area::Target) => format!("Range {range}."),
            (_, Area::Line) => format!("A straight line of {range}."),
            (_, Area::Disc(radius)) => format!("Range {range}, radius {}.", radius.at(self.level)),
            (_, Area::Chain(jumps)) => format!("Range {range}, {} jumps.", jumps.at(self.level)),
        };
        let mut sentences = vec![reach];
        sentences.extend(
            kind.effects
                .iter()
                .map(|effect| effect.describe(self.level)),
        );
        sentences.extend(kind.once.then(|| "One use.".to_owned()));
        sentences.join(" ").trim_start().to_owned()
    }

    /// Reads cards parted by commas or spaces, each with an optional count: `knife2*3, salve!`.
    pub fn read_deck(text: &str) -> Result<Vec<Self>, BadCard> {
        let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
        let mut cards = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            let (card, count) = word.split_once('*').unwrap_or((word, "1"));
            let count: usize = count
                .parse()
                .map_err(|_| BadCard::Count(count.to_owned()))?;
            if count > DECK_LIMIT - cards.len() {
                return Err(BadCard::TooMany);
            }
            cards.extend(std::iter::repeat_n(card.parse::<Self>()?, count));
        }
        cards.sort();
        Ok(cards)
    }

    /// The text that [`Card::read_deck`] reads.
    pub fn write_deck(cards: &[Self]) -> String {
        let words = cards.chunk_by(Self::eq).map(|run| match run.len() {
            1 => run[0].to_string(),
            count => format!("{}*{count}", run[0]),
        });
        words.collect::<Vec<_>>().join(",")
    }
}

impl FromStr for Card {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Self, BadCard> {
        let unsealed = text.strip_suffix('!').unwrap_or(text);
        let id = unsealed.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let card = Self::all().find(|card| card.kind().id.eq_ignore_ascii_case(id));
        let card = card.ok_or_else(|| BadCard::Unknown(text.to_owned()))?;
        let level = match &unsealed[id.len()..] {
            "" => Some(1),
            digits => digits.parse().ok(),
        };
        let level = level.filter(|level| card.at_level(*level).level == *level);
        let level = level.ok_or_else(|| BadCard::Level(text.to_owned()))?;
        Ok(card.at_level(level).with_seal(unsealed != text))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind().id)?;
        if self.level > 1 {
            write!(f, "{}", self.level)?;
        }
        f.write_str(if self.sealed { "!" } else { "" })
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Card {
    type Error = BadCard;

    fn try_from(text: String) -> Result<Self, BadCard> {
        text.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

/// The cards of `pile` that are left when one is taken out for each of `others`.
pub(crate) fn difference(pile: &[Card], others: &[Card]) -> Vec<Card> {
    let mut rest = pile.to_vec();
    for card in others {
        take(&mut rest, *card);
    }
    rest
}

/// Removes one `card` from a pile, and says whether it was there.
pub(crate) fn take(pile: &mut Vec<Card>, card: Card) -> bool {
    let place = pile.iter().position(|held| *held == card);
    place.map(|place| pile.remove(place)).is_some()
}
