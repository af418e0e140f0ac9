//! The numbers that belong to no entry.

use std::collections::BTreeMap;

use engine::Difficulty;
use engine::content::{ContentError, Loader};
use serde::Deserialize;

const FILE: &str = "tuning.ron";

pub const GRIM: u8 = 3;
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
    /// Every game counts the hero's health one for one, and only a cleared stage pays gold.
    #[serde(default)]
    pub one_health: bool,
    /// No path plays one game twice running.
    #[serde(default)]
    pub varied_paths: bool,
    /// Without it, nothing of a game's own lasts from stage to stage.
    pub kits: Option<Kits>,
    /// Without it, any number of relics can be held.
    pub pack: Option<Pack>,
    #[serde(default)]
    pub warden_twists: usize,
    #[serde(default)]
    pub grim_length: u32,
    /// The kinds of entry that the codex leaves out.
    #[serde(default)]
    pub unlisted: Vec<String>,
    /// The words that relics share, each with a sentence that explains it.
    #[serde(default)]
    pub glossary: Vec<(String, String)>,
}

#[derive(Deserialize)]
pub struct Kits {
    /// A game's first stage offers a pick for each of these depths that it has reached.
    pub catch_up: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Pack {
    pub relics: usize,
    pub by_hand: usize,
}

impl Tuning {
    pub fn lists(&self, codex_kind: &str) -> bool {
        !self.unlisted.iter().any(|kind| kind == codex_kind)
    }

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
