//! The finale's table: the Warden's blows, and the boards of each round.

mod board;

use engine::content::{self, ContentError, Loader};
use engine::lean;
use grid::{Dir, Point};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use board::{Board, SIZE, Tiles, all_tiles, is_on_floor, tile_id};

const FILE: &str = "finale.ron";

/// The turns in the Warden's cycle.
pub const BEATS: u8 = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    /// What a blow costs, by difficulty.
    pub tolls: [u32; 3],
    /// After this many turns on one board, the best moves are shown.
    pub patience: u32,
    /// The blows that a stall holds back.
    pub stall: u8,
    pub cycle: [Blow; BEATS as usize],
    pub rounds: Vec<Round>,
}

/// It comes from one wall, along its lanes, and each lane ends at the first stone.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    #[serde(skip_serializing_if = "lean::omits")]
    pub name: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub sprite: String,
    pub from: Dir,
    pub lanes: Vec<i32>,
}

impl Blow {
    pub fn is_from_side(&self) -> bool {
        matches!(self.from, Dir::East | Dir::West)
    }

    pub fn crosses(&self, tile: Point) -> bool {
        let lane = if self.is_from_side() { tile.y } else { tile.x };
        self.lanes.contains(&lane)
    }
}

/// All that leads to one stone's hitting the Warden.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// The Warden's form.
    pub sprite: String,
    /// The fewest slides that win each of its boards.
    pub slides: u8,
    pub boards: Vec<Board>,
}

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let ruleset: Self = loader.value(FILE)?;
        let rounds = &ruleset.rounds;
        if rounds.is_empty() || rounds.iter().any(|round| round.boards.len() < 2) {
            let cause = "there must be a round, and two boards in each";
            return Err(loader.fault(FILE, "", "rounds", cause));
        }
        Ok(ruleset)
    }
}
