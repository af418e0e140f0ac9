//! The numbers that heroes, monsters, gear and potions are all made of.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::stat::Stat;

/// The most of a stat that a table may give or take, which keeps the sums from overflowing.
const LIMIT: i32 = 10_000;

/// An amount of each [`Stat`]. In RON: `{Attack: 3, Speed: -1}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "BTreeMap<Stat, i32>")]
pub struct Stats([i32; Stat::ALL.len()]);

impl Default for Stats {
    fn default() -> Self {
        Self([0; Stat::ALL.len()])
    }
}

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

    pub fn add_times(&mut self, other: &Self, factor: i32) {
        if factor != 0 {
            for (own, added) in self.0.iter_mut().zip(&other.0) {
                *own += added * factor;
            }
        }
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

engine::schema_as!(Stats, BTreeMap<String, i32>);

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
        self.add_times(&other, 1);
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
            (false, true) if amount < 0 => format!("not {}", stat.name()),
            (false, _) => stat.name().to_owned(),
            (true, true) => format!("{amount:+} {}", stat.name()),
            (true, false) => format!("{} {amount}", stat.name()),
        };
        out.write_str(&self.iter().map(phrase).collect::<Vec<_>>().join(", "))
    }
}
