//! The short scenes of a win, and of the true ending.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

static TABLE: LazyLock<Table> =
    LazyLock::new(|| crate::read(engine::sources!("content": "scenes.ron")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    wins: BTreeMap<String, Scene>,
    ending: Vec<Scene>,
}

/// The wall and the cast are sprites.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub wall: String,
    pub cast: Vec<String>,
    pub lines: Vec<String>,
}

impl Scene {
    pub fn of_win(game: &str) -> Option<&'static Self> {
        TABLE.wins.get(game)
    }

    pub fn ending() -> &'static [Self] {
        &TABLE.ending
    }
}
