//! The numbers that heroes, monsters, gear and potions are all made of.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The most of a stat that a table may give or take, which keeps the sums from overflowing.
const LIMIT: i32 = 10_000;

/// The first five are the dice and health; the rest are traits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Stat {
    Health,
    Attack,
    Defence,
    Armour,
    Speed,
    Pierce,
    Venom,
    Brutal,
    Keen,
    Ward,
    Ambush,
    Snare,
    Boneless,
    Holy,
    Undead,
    Fury,
    Mend,
    Forage,
    Thief,
    Parch,
    Rest,
    Luck,
    Study,
}

impl Stat {
    #[rustfmt::skip]
    pub const ALL: [Self; 23] = [
        Self::Health, Self::Attack, Self::Defence, Self::Armour, Self::Speed, Self::Pierce,
        Self::Venom, Self::Brutal, Self::Keen, Self::Ward, Self::Ambush, Self::Snare,
        Self::Boneless, Self::Holy, Self::Undead, Self::Fury, Self::Mend, Self::Forage,
        Self::Thief, Self::Parch, Self::Rest, Self::Luck, Self::Study,
    ];
    pub const DICE: [Self; 4] = [Self::Attack, Self::Defence, Self::Armour, Self::Speed];

    pub fn is_trait(self) -> bool {
        self > Self::Speed
    }

    /// Digests, JSON and a stage's modifiers hold it, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Health => "health",
            Self::Attack => "attack",
            Self::Defence => "defence",
            Self::Armour => "armour",
            Self::Speed => "speed",
            Self::Pierce => "pierce",
            Self::Venom => "venom",
            Self::Brutal => "brutal",
            Self::Keen => "keen",
            Self::Ward => "ward",
            Self::Ambush => "ambush",
            Self::Snare => "snare",
            Self::Boneless => "boneless",
            Self::Holy => "holy",
            Self::Undead => "undead",
            Self::Fury => "fury",
            Self::Mend => "mend",
            Self::Forage => "forage",
            Self::Thief => "thief",
            Self::Parch => "parch",
            Self::Rest => "rest",
            Self::Luck => "luck",
            Self::Study => "study",
        }
    }

    pub fn name(self) -> &'static str {
        self.id()
    }

    pub fn sprite(self) -> String {
        format!("doors.stat_{}", self.id())
    }

    /// Traits that are either there or not have no amount worth showing.
    pub fn has_amount(self) -> bool {
        !matches!(self, Self::Keen | Self::Undead)
    }

    /// What `amount` of it does, as a clause about whoever has it.
    pub fn explain(self, amount: i32) -> String {
        match self {
            Self::Health => format!("falls after {amount} damage"),
            Self::Attack => format!("rolls 0 to {amount} to hit, and that roll is the damage"),
            Self::Defence => format!("rolls 0 to {amount}, and any lower attack misses"),
            Self::Armour => format!("takes 0 to {amount} off each hit"),
            Self::Speed => format!("rolls 0 to {amount} each round, and the higher roll attacks"),
            Self::Pierce => format!("ignores {amount} armour"),
            Self::Venom => format!("each wound deals {amount} more"),
            Self::Brutal => format!("the top {amount} attack rolls deal double"),
            Self::Keen => "rolls attack twice and keeps the better".to_owned(),
            Self::Ward if amount == 1 => "shrugs off the first wound of a fight".to_owned(),
            Self::Ward => format!("shrugs off the first {amount} wounds of a fight"),
            Self::Ambush => format!("deals 0 to {amount} before the fight begins"),
            Self::Snare => format!("slows the other side by {amount}"),
            Self::Boneless => format!("takes at most {amount} from one wound"),
            Self::Holy => format!("{amount} more attack against the undead"),
            Self::Undead => "is hurt more by holy weapons".to_owned(),
            Self::Fury => format!("up to {amount} more attack, the more hurt at the door"),
            Self::Mend => format!("heals {amount} after each victory"),
            Self::Forage => format!("finds {amount} food after each victory"),
            Self::Thief => format!("steals {amount} food if it draws blood"),
            Self::Parch => format!("dries up {amount} drink if it draws blood"),
            Self::Rest => format!("heals {amount} more in each hour of rest"),
            Self::Luck => format!("loot is {amount}% more likely"),
            Self::Study => format!("{amount}% more experience"),
        }
    }
}

/// An amount of each [`Stat`]. In RON: `{Attack: 3, Speed: -1}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "BTreeMap<Stat, i32>")]
pub struct Stats([i32; Stat::ALL.len()]);

impl Stats {
    /// Those that are not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, i32)> + use<> {
        let pairs = Stat::ALL.into_iter().zip(self.0);
        pairs.filter(|(_, amount)| *amount != 0)
    }

    pub fn traits(&self) -> impl Iterator<Item = (Stat, i32)> + use<> {
        self.iter().filter(|(stat, _)| stat.is_trait())
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    #[must_use]
    pub fn times(self, factor: i32) -> Self {
        Self(self.0.map(|amount| amount * factor))
    }

    #[must_use]
    pub fn percent(self, percent: i32) -> Self {
        Self(self.0.map(|amount| percent_of(amount, percent)))
    }
}

/// Rounded to the nearest.
pub fn percent_of(amount: i32, percent: i32) -> i32 {
    (amount * percent + 50).div_euclid(100)
}

impl FromIterator<(Stat, i32)> for Stats {
    fn from_iter<I: IntoIterator<Item = (Stat, i32)>>(pairs: I) -> Self {
        let mut stats = Self::default();
        for (stat, amount) in pairs {
            stats[stat] += amount;
        }
        stats
    }
}

impl TryFrom<BTreeMap<Stat, i32>> for Stats {
    type Error = String;

    fn try_from(map: BTreeMap<Stat, i32>) -> Result<Self, String> {
        if map
            .values()
            .any(|amount| !(-LIMIT..=LIMIT).contains(amount))
        {
            return Err(format!("a stat must be from -{LIMIT} to {LIMIT}"));
        }
        Ok(map.into_iter().collect())
    }
}

impl Serialize for Stats {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(stat, amount)| (stat.id(), amount)))
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        for (own, added) in self.0.iter_mut().zip(other.0) {
            *own += added;
        }
    }
}

impl Add for Stats {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

/// `attack 5, speed -1, keen`; with `{:+}`, amounts carry their sign.
impl fmt::Display for Stats {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let signed = out.sign_plus();
        let phrase = |(stat, amount): (Stat, i32)| match (stat.has_amount(), signed) {
            (false, _) => stat.name().to_owned(),
            (true, true) => format!("{amount:+} {}", stat.name()),
            (true, false) => format!("{} {amount}", stat.name()),
        };
        out.write_str(&self.iter().map(phrase).collect::<Vec<_>>().join(", "))
    }
}
