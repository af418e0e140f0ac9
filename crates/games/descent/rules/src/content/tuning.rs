//! The numbers that belong to no entry.

use std::collections::BTreeMap;

use engine::Difficulty;
use engine::content::{ContentError, Loader};
use serde::Deserialize;

const FILE: &str = "tuning.ron";

/// The dangers above those of plain stages.
pub const GUARDIAN: u8 = 4;
pub const WARDEN: u8 = 5;
pub const MOST_LANES: usize = 3;

/// `tuning.ron` explains the fields.
#[derive(Deserialize)]
pub struct Tuning {
    pub pressure: BTreeMap<Difficulty, i32>,
    pub danger_pressure: i32,
    pub dangers: Vec<Vec<u8>>,
    pub gentle_twists: u32,
    pub blows: [u32; WARDEN as usize],
    pub revival: u32,
    pub most_stake: u32,
    pub consolation: i32,
    pub wares: usize,
    pub points_a_danger: u32,
    pub points_a_win: u32,
    pub points_a_health: u32,
}

impl Tuning {
    pub(super) fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let tuning: Self = loader.value(FILE)?;
        let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        if !tuning.pressure.keys().eq(&difficulties) {
            return Err(loader.fault(FILE, "", "pressure", "it lacks a difficulty"));
        }
        if tuning.dangers.is_empty() || !tuning.dangers.iter().all(|row| is_plain_row(row)) {
            let cause = "it needs rows of 1 to 3 dangers, each from 1 to 3";
            return Err(loader.fault(FILE, "", "dangers", cause));
        }
        Ok(tuning)
    }
}

fn is_plain_row(dangers: &[u8]) -> bool {
    let are_plain = dangers.iter().all(|danger| (1..GUARDIAN).contains(danger));
    are_plain && (1..=MOST_LANES).contains(&dangers.len())
}
