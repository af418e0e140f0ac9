//! The numbers and twists of a stage that is played for tolls. `stage.ron` explains them.

use std::num::NonZeroU8;

use engine::content::{ContentError, Handle, Loader};
use serde::Deserialize;

use super::items::Item;
use super::stats::Stats;
use super::worlds::{DEPTHS, Monster, Rank};

const FILE: &str = "stage.ron";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageRules {
    pub rooms: [u8; 4],
    pub depths: Vec<Footing>,
    pub guardians: Vec<Guardian>,
    pub pick: Handle<Item>,
    pub toll: Tolls,
    pub gold: Gold,
    pub twists: Vec<Twist>,
}

/// How a hero and a depth are matched.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Footing {
    pub level: u8,
    pub keeper: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guardian {
    pub monster: Handle<Monster>,
    pub menace: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tolls {
    pub usual: u8,
    pub guardian: u8,
    /// Added for each candle that is out.
    pub per_candle: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gold {
    /// Of those that were banked, or carried out in the pot.
    pub coins_to_one: NonZeroU8,
    pub most: u8,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Twist {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    pub hero: Stats,
    /// Added to every monster.
    pub foes: Stats,
    pub law: Option<Law>,
}

/// What a twist does that no trait can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Law {
    /// The first room of a stage or a depth has one door, whose monster clings.
    Stalked,
    /// A room with several monsters loses the safest.
    Lava,
    /// A boss keeps no wounds between tries.
    Unscarred,
    /// Beating a boss relights no candle.
    Unlit,
    /// The lava takes a door only while the pot holds something.
    Envy,
}

/// The first edition has no such file.
pub(super) fn read(loader: &mut Loader<'_>) -> Result<Option<StageRules>, ContentError> {
    loader.value_if_present(FILE)
}

impl StageRules {
    pub(super) fn validate(&self, loader: &Loader<'_>) -> Result<(), ContentError> {
        if self.depths.len() != DEPTHS as usize {
            return Err(loader.fault(FILE, "", "depths", "each depth needs an entry"));
        }
        let is_boss = |guardian: &Guardian| guardian.monster.rank == Rank::Boss;
        if !self.guardians.iter().all(is_boss) {
            return Err(loader.fault(FILE, "", "guardians", "each must be a boss"));
        }
        Ok(())
    }
}
