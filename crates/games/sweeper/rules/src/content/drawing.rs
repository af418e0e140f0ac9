//! Halls that are drawn as text instead of dealt: the teaching board, puzzles, and the boards of rule tests.

use std::sync::Arc;

use serde::Deserialize;

use super::blueprint::{Blueprint, MAX_HEARTS};
use super::family::Family;
use super::kinds::Kinds;
use super::plan::{Layout, Plan};
use super::tile::TileSet;
use super::words::WordMap;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    pub hearts: u8,
    pub levels: Vec<u8>,
    pub levels_a_heart: u8,
    /// See [`Blueprint::brisk`].
    #[serde(default)]
    pub brisk: bool,
    /// Their laws hold here, and no others do.
    #[serde(default)]
    pub families: Vec<Family>,
    /// A line a row: ids of kinds, and `.` for an empty tile. One that is face up already has `+` before it.
    /// One that has been cleared has `-` before it, or is `-` alone if it was empty.
    pub map: String,
}

/// A drawing that has been read.
#[derive(Debug)]
pub struct Drawn {
    pub plan: Arc<Plan>,
    pub layout: Layout,
    pub face_up: TileSet,
    pub cleared: TileSet,
    pub hearts: u8,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{field}`: {cause}")]
pub struct BadDrawing {
    pub field: &'static str,
    pub cause: String,
}

impl BadDrawing {
    pub(super) fn new(field: &'static str, cause: &str) -> Self {
        let cause = cause.to_owned();
        Self { field, cause }
    }
}

impl Drawing {
    pub fn read(&self, kinds: &'static Kinds) -> Result<Drawn, BadDrawing> {
        if !(1..=MAX_HEARTS).contains(&self.hearts) {
            let cause = format!("it must be from 1 to {MAX_HEARTS}");
            return Err(BadDrawing::new("hearts", &cause));
        }
        let bad_map = |cause: String| BadDrawing::new("map", &cause);
        let map = WordMap::read(&self.map).map_err(bad_map)?;
        let mut layout = Layout::filled(kinds.empty);
        let mut roster = Vec::new();
        let (mut face_up, mut cleared) = (TileSet::EMPTY, TileSet::EMPTY);
        for &(tile, word) in &map.words {
            if word.starts_with('+') {
                face_up.insert(tile);
            } else if word.starts_with('-') {
                cleared.insert(tile);
            }
            let id = word.trim_start_matches(['+', '-']);
            if !matches!(id, "" | ".") {
                let unknown = || bad_map(format!("there is no kind `{id}`"));
                layout[tile] = kinds.named(id).ok_or_else(unknown)?;
                roster.push((layout[tile], 1));
            }
        }
        let blueprint = Blueprint {
            id: "drawn".to_owned(),
            width: map.width,
            height: map.height,
            levels: self.levels.clone(),
            levels_a_heart: self.levels_a_heart,
            roster,
            brisk: self.brisk,
            ..Blueprint::default()
        };
        if let Some((field, cause)) = blueprint.fault() {
            return Err(BadDrawing::new(field, cause));
        }
        let plan = blueprint
            .rectangle()
            .and_then(|shape| Plan::new(blueprint, kinds, shape, &self.families, &[]))
            .map_err(|error| bad_map(error.to_string()))?;
        Ok(Drawn {
            plan: Arc::new(plan),
            layout,
            face_up,
            cleared,
            hearts: self.hearts,
        })
    }
}
