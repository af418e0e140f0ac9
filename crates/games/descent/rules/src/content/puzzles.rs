//! The ten-second puzzles that some events ask.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::halts::Upshot;
use super::kind::Kind;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    /// The game whose rules it follows.
    pub game: Kind,
    /// The sprite for each glyph of a figure that has one.
    #[serde(default)]
    pub legend: BTreeMap<char, String>,
    pub right: Upshot,
    pub wrong: Upshot,
    /// One is asked.
    pub riddles: Vec<Riddle>,
}

impl Puzzle {
    pub fn upshot(&self, is_right: bool) -> &Upshot {
        if is_right { &self.right } else { &self.wrong }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Riddle {
    pub question: String,
    #[serde(default)]
    pub figure: Vec<String>,
    /// The first is the right one. They are shuffled when they are asked.
    pub answers: Vec<String>,
    /// Shown once it is answered.
    pub why: String,
}
