//! One card of a ruleset.

use std::fmt;

use engine::content::Handle;
use serde::Serialize;

use super::kind::{Aim, Area, Effect, Kind};
use super::plain_card::PlainCard;
use super::scale::TOP_LEVEL;

/// A level's strength, in tenths of the first's.
const STRENGTH: [u32; TOP_LEVEL as usize] = [10, 15, 21, 30];

/// Ordered as its ruleset's table is, and written as its [`PlainCard`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "PlainCard")]
pub struct Card {
    kind: Handle<Kind>,
    level: u8,
    /// A sealed card comes home whatever happens.
    sealed: bool,
}

impl Card {
    /// Unsealed, at level 1.
    pub fn of(kind: Handle<Kind>) -> Self {
        Self {
            kind,
            level: 1,
            sealed: false,
        }
    }

    /// The caller must check [`Card::has_valid_level`], once the kind is loaded.
    pub(super) fn like(plain: PlainCard, kind: Handle<Kind>) -> Self {
        Self {
            kind,
            level: plain.level(),
            sealed: plain.is_sealed(),
        }
    }

    pub(super) fn has_valid_level(self) -> bool {
        self.at_level(self.level) == self
    }

    pub fn plain(self) -> PlainCard {
        let plain = PlainCard::of_kind(&self.kind.id).expect("the loader checks each id");
        plain.with_level(self.level).with_seal(self.sealed)
    }

    pub fn kind(self) -> &'static Kind {
        self.kind.get()
    }

    pub fn handle(self) -> Handle<Kind> {
        self.kind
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

    /// The text that [`Ruleset::read_deck`](super::Ruleset::read_deck) reads.
    pub fn write_deck(cards: &[Self]) -> String {
        let words = cards.chunk_by(Self::eq).map(|run| match run.len() {
            1 => run[0].to_string(),
            count => format!("{}*{count}", run[0]),
        });
        words.collect::<Vec<_>>().join(",")
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.plain(), f)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Card> for PlainCard {
    fn from(card: Card) -> Self {
        card.plain()
    }
}
