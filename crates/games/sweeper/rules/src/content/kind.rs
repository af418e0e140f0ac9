//! What can lie on a tile, from `content/kinds.ron`.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const TABLE: &str = include_str!("../content/1/kinds.ron");

/// Read apart from the entries, which refer to each other by id.
static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Named {
        id: String,
    }
    let entries: Vec<Named> = engine::content::table("kinds.ron", TABLE);
    entries.into_iter().map(|entry| entry.id).collect()
});

static TRAITS: LazyLock<Vec<Traits>> = LazyLock::new(|| engine::content::table("kinds.ron", TABLE));

/// What an armed mine adds to a number.
pub const MINE_STRENGTH: u8 = 100;

/// An entry of the table. It is written as its id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Traits {
    pub id: String,
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub strength: u8,
    #[serde(default)]
    pub xp: u8,
    #[serde(default)]
    pub nature: Nature,
    /// What takes its place once it is collected, broken or opened.
    #[serde(default)]
    pub leaves: Option<Kind>,
    #[serde(default)]
    pub tell: Option<Tell>,
    /// It hides the numbers in its view while it lives.
    #[serde(default)]
    pub fogs: bool,
    /// It is dealt face up.
    #[serde(default)]
    pub face_up: bool,
}

/// What a press does.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Nature {
    Empty,
    /// Fought at once, even face down.
    #[default]
    Monster,
    Mine,
    /// Shows as the other kind, and fights only when pressed face up.
    Disguised(Kind),
    /// Flees towards the other kind.
    Burrower(Kind),
    /// Takes this many blows.
    Wall(u8),
    Chest,
    Item(Effect),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Effect {
    Heal,
    Scry,
    Survey,
    Disarm,
    Expose(Vec<Kind>),
    Treasure,
    Win,
}

/// What a monster's pose gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Tell {
    PointsAt(Kind),
    FacesTwin,
    Guards(Kind),
    Loves(Kind),
    ShowsQuarter,
}

impl Kind {
    pub const EMPTY: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..IDS.len() as u8).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|kind| IDS[kind.index()] == id)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn traits(self) -> &'static Traits {
        &TRAITS[self.index()]
    }

    pub fn id(self) -> &'static str {
        &self.traits().id
    }

    pub fn name(self) -> &'static str {
        &self.traits().name
    }

    pub fn nature(self) -> &'static Nature {
        &self.traits().nature
    }

    pub fn strength(self) -> u8 {
        self.traits().strength
    }

    pub fn sprite(self) -> String {
        format!("sweeper.{}", self.id())
    }

    /// "an imp", "a troll".
    pub fn with_article(self) -> String {
        let vowel = self.name().starts_with(['a', 'e', 'i', 'o', 'u']);
        format!("{} {}", if vowel { "an" } else { "a" }, self.name())
    }

    pub fn is_mine(self) -> bool {
        *self.nature() == Nature::Mine
    }

    pub fn has_effect(self, effect: &Effect) -> bool {
        matches!(self.nature(), Nature::Item(own) if own == effect)
    }

    /// The dragon, or the whelp of a small hall.
    pub fn keeps_prize(self) -> bool {
        self.traits()
            .leaves
            .is_some_and(|item| item.has_effect(&Effect::Win))
    }

    /// What it looks like, face up and unharmed.
    pub fn looks(self) -> Self {
        match self.nature() {
            Nature::Disguised(other) => *other,
            _ => self,
        }
    }

    /// A burrower trades places with empty tiles, so no deduction may tell the two apart.
    pub fn as_deduced(self) -> Self {
        match self.nature() {
            Nature::Burrower(_) => Self::EMPTY,
            _ => self,
        }
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&IDS[self.index()])
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::named(&id).ok_or_else(|| D::Error::custom(format!("no kind is called `{id}`")))
    }
}

/// A bit set of kinds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct KindSet(u64);

impl KindSet {
    pub const CAPACITY: usize = 64;
    pub const EMPTY: Self = Self(0);

    pub fn of(kind: Kind) -> Self {
        Self(1 << kind.0)
    }

    pub fn matching(test: impl Fn(Kind) -> bool) -> Self {
        Kind::all().filter(|kind| test(*kind)).collect()
    }

    pub fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Its member, if it has just one.
    pub fn only(self) -> Option<Kind> {
        self.iter().next().filter(|kind| self == Self::of(*kind))
    }

    pub fn iter(self) -> impl Iterator<Item = Kind> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let kind = (rest != 0).then(|| Kind(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(kind)
        })
    }
}

impl fmt::Debug for KindSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl BitAnd for KindSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for KindSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for KindSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Kind> for KindSet {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let sets = kinds.into_iter().map(Self::of);
        sets.fold(Self::EMPTY, BitOr::bitor)
    }
}
