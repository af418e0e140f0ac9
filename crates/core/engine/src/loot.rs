//! Weighted loot tables.

use serde::Deserialize;

use crate::Stream;

/// "With this chance, so many draws from these."
///
/// In RON: `(chance: 50, amount: (1, 2), weights: [("bread", 3), ("potion", 1)])`.
/// `chance` is in percent and defaults to 100; `amount` defaults to one draw.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written<T>")]
pub struct LootTable<T> {
    chance: u32,
    amount: (u32, u32),
    weights: Vec<(T, u32)>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLootTable {
    #[error("a loot table is empty")]
    Empty,
    #[error("a loot table has an entry of weight 0, which could never drop")]
    ZeroWeight,
    #[error("a loot table's weights add up to more than {}", u32::MAX)]
    TooHeavy,
    #[error("a loot table's chance is {0}; it must be from 1 to 100")]
    Chance(u32),
    #[error("a loot table's amount runs from {0} to {1}; it must rise, and end at 1 or more")]
    Amount(u32, u32),
}

impl<T> LootTable<T> {
    pub fn new(
        chance: u32,
        amount: (u32, u32),
        weights: Vec<(T, u32)>,
    ) -> Result<Self, BadLootTable> {
        let (least, most) = amount;
        let total: u64 = weights.iter().map(|(_, weight)| u64::from(*weight)).sum();
        if weights.is_empty() {
            Err(BadLootTable::Empty)
        } else if weights.iter().any(|(_, weight)| *weight == 0) {
            Err(BadLootTable::ZeroWeight)
        } else if total > u64::from(u32::MAX) {
            Err(BadLootTable::TooHeavy)
        } else if !(1..=100).contains(&chance) {
            Err(BadLootTable::Chance(chance))
        } else if least > most || most == 0 {
            Err(BadLootTable::Amount(least, most))
        } else {
            Ok(Self {
                chance,
                amount,
                weights,
            })
        }
    }

    /// Rolls the chance, then the amount, then each draw.
    pub fn roll(&self, stream: &mut Stream) -> Vec<&T> {
        if !stream.percent(self.chance) {
            return Vec::new();
        }
        let (least, most) = self.amount;
        let draws = least + stream.below(most - least + 1);
        (0..draws).map(|_| self.draw(stream)).collect()
    }

    /// One entry by weight, whatever the chance and amount.
    pub fn draw(&self, stream: &mut Stream) -> &T {
        let entry = stream.pick_weighted(&self.weights, |(_, weight)| *weight);
        &entry.expect("a loot table is never empty").0
    }

    /// In percent.
    pub fn chance(&self) -> u32 {
        self.chance
    }

    /// The fewest and most draws.
    pub fn amount(&self) -> (u32, u32) {
        self.amount
    }

    pub fn weights(&self) -> &[(T, u32)] {
        &self.weights
    }

    /// The same table with its entries converted, as from ids to indexes.
    pub fn resolve<U, E>(
        &self,
        mut convert: impl FnMut(&T) -> Result<U, E>,
    ) -> Result<LootTable<U>, E> {
        let weights = self
            .weights
            .iter()
            .map(|(entry, weight)| Ok((convert(entry)?, *weight)))
            .collect::<Result<_, E>>()?;
        Ok(LootTable {
            chance: self.chance,
            amount: self.amount,
            weights,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written<T> {
    #[serde(default = "always")]
    chance: u32,
    #[serde(default = "once")]
    amount: (u32, u32),
    weights: Vec<(T, u32)>,
}

fn always() -> u32 {
    100
}

fn once() -> (u32, u32) {
    (1, 1)
}

impl<T> TryFrom<Written<T>> for LootTable<T> {
    type Error = BadLootTable;

    fn try_from(written: Written<T>) -> Result<Self, BadLootTable> {
        Self::new(written.chance, written.amount, written.weights)
    }
}
