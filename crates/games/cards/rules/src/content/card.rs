//! One card of a ruleset.

use std::fmt;

use engine::content::Handle;
use schemars::JsonSchema;
use serde::Serialize;

use super::effect::Effect;
use super::kind::{Area, Fate, Kind};
use super::plain_card::PlainCard;
use super::scale::TOP_LEVEL;
use super::trigger::Trigger;
use super::upgrade::Upgrade;

/// A level's strength, in tenths of the first's.
const STRENGTH: [u32; TOP_LEVEL as usize] = [10, 15, 21, 30];

/// Ordered as its ruleset's table is, and written as its [`PlainCard`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(into = "PlainCard")]
pub struct Card {
    kind: Handle<Kind>,
    level: u8,
    /// A sealed card comes home whatever happens.
    sealed: bool,
    upgrade: Option<Handle<Upgrade>>,
}

impl Card {
    /// Unsealed, at level 1.
    pub fn of(kind: Handle<Kind>) -> Self {
        Self {
            kind,
            level: 1,
            sealed: false,
            upgrade: None,
        }
    }

    /// The caller must check [`Card::has_valid_level`], once the kind is loaded.
    pub(super) fn like(plain: PlainCard, kind: Handle<Kind>) -> Self {
        Self {
            kind,
            level: plain.level(),
            sealed: plain.is_sealed(),
            upgrade: None,
        }
    }

    pub(super) fn has_valid_level(self) -> bool {
        self.at_level(self.level) == self
    }

    pub fn plain(self) -> PlainCard {
        let upgrade = self.upgrade().map(|upgrade| upgrade.id.as_str());
        let plain = PlainCard::new(&self.kind.id, upgrade).expect("the loader checks each id");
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

    #[must_use]
    pub fn with_upgrade(self, upgrade: Handle<Upgrade>) -> Self {
        let upgrade = Some(upgrade);
        Self { upgrade, ..self }
    }

    pub fn upgrade(self) -> Option<&'static Upgrade> {
        self.upgrade.map(Handle::get)
    }

    /// What three of it merge into.
    pub fn raised(self) -> Option<Self> {
        Some(self.at_level(self.level + 1)).filter(|raised| *raised != self)
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        self.kind == other.kind
    }

    pub fn range(self) -> i32 {
        self.kind().range.at(self.level) + self.amount(|effect| matches!(effect, Effect::Reach(_)))
    }

    /// Its kind's and its upgrade's, as are [`Card::chain`] and [`Card::triggers`].
    pub fn effects(self) -> impl Iterator<Item = &'static Effect> {
        let added = self.upgrade().map_or(&[][..], |upgrade| &upgrade.effects);
        self.kind().effects.iter().chain(added)
    }

    pub fn chain(self) -> impl Iterator<Item = &'static Effect> {
        let added = self.upgrade().map_or(&[][..], |upgrade| &upgrade.chain);
        self.kind().chain.iter().chain(added)
    }

    pub fn triggers(self) -> impl Iterator<Item = &'static Trigger> {
        let added = self.upgrade().map_or(&[][..], |upgrade| &upgrade.triggers);
        self.kind().triggers.iter().chain(added)
    }

    /// The sum of the effects that pass the test.
    pub fn amount(self, test: impl Fn(&Effect) -> bool) -> i32 {
        let passing = self.effects().filter(|effect| test(effect));
        passing.map(|effect| effect.amount(self.level)).sum()
    }

    pub fn has(self, test: impl Fn(&Effect) -> bool) -> bool {
        self.effects().any(test)
    }

    pub fn damage(self) -> i32 {
        self.amount(|effect| matches!(effect, Effect::Damage(_)))
    }

    /// It can be played again and again to kill things, with no other card's help.
    pub fn is_attack(self) -> bool {
        let kind = self.kind();
        let comes_back = !kind.once && matches!(kind.fate, Fate::Discard | Fate::Lands);
        self.damage() > 0 && comes_back && !matches!(kind.area, Area::Cards)
    }

    pub fn is_curse(self) -> bool {
        matches!(self.kind().fate, Fate::Curse)
    }

    /// A rough measure of its use in a deck.
    pub fn worth(self) -> u32 {
        self.kind().worth * STRENGTH[usize::from(self.level) - 1]
    }

    /// How many level 1 cards went into it.
    pub fn copies(self) -> u32 {
        3_u32.pow(u32::from(self.level) - 1)
    }

    /// As in "Bolt III", or "Wide Slash II".
    pub fn name(self) -> String {
        let upgrade = self.upgrade().map(|upgrade| upgrade.name.as_str());
        let words = [upgrade, Some(&self.kind().name), self.numeral()];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Its level, if that is above the first.
    pub fn numeral(self) -> Option<&'static str> {
        [None, Some("II"), Some("III"), Some("IV")][usize::from(self.level) - 1]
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
