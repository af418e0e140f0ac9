//! Halls that are drawn as text instead of dealt: the teaching board, and the boards of rule tests.

use std::sync::Arc;

use serde::Deserialize;

use super::blueprint::{Blueprint, MAX_HEARTS};
use super::kind::Kind;
use super::kinds::Kinds;
use super::plan::{Layout, Plan};

/// No placement rule holds in a drawn hall, so the deducer assumes none.
#[derive(Debug, Deserialize)]
pub struct Drawing {
    pub hearts: u8,
    pub levels: Vec<u8>,
    pub levels_a_heart: u8,
    /// A line a row: ids of kinds, and `.` for an empty tile.
    pub map: String,
}

/// A drawing that has been read.
#[derive(Debug)]
pub struct Drawn {
    pub plan: Arc<Plan>,
    pub layout: Layout,
    pub hearts: u8,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{field}`: {cause}")]
pub struct BadDrawing {
    pub field: &'static str,
    pub cause: String,
}

impl BadDrawing {
    fn new(field: &'static str, cause: &str) -> Self {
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
        let rows = self.rows(kinds)?;
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(BadDrawing::new("map", "it is not a rectangle"));
        }
        let occupants = rows.iter().flatten().filter(|kind| !kind.is_empty());
        let blueprint = Blueprint {
            id: "drawn".to_owned(),
            width: u8::try_from(width).unwrap_or(u8::MAX),
            height: u8::try_from(rows.len()).unwrap_or(u8::MAX),
            levels: self.levels.clone(),
            levels_a_heart: self.levels_a_heart,
            roster: occupants.map(|kind| (*kind, 1)).collect(),
            caches: Vec::new(),
            waives: Vec::new(),
        };
        if let Some((field, cause)) = blueprint.fault() {
            return Err(BadDrawing::new(field, cause));
        }
        let plan = Plan::new(blueprint, kinds, &[])
            .map_err(|error| BadDrawing::new("map", &error.to_string()))?;
        let mut layout = Layout::filled(kinds.empty);
        for (tile, kind) in plan.shape.tiles.iter().zip(rows.concat()) {
            layout[tile] = kind;
        }
        Ok(Drawn {
            plan: Arc::new(plan),
            layout,
            hearts: self.hearts,
        })
    }

    fn rows(&self, kinds: &Kinds) -> Result<Vec<Vec<Kind>>, BadDrawing> {
        let kind = |word: &str| {
            let unknown = || BadDrawing::new("map", &format!("there is no kind `{word}`"));
            match word {
                "." => Ok(kinds.empty),
                id => kinds.named(id).ok_or_else(unknown),
            }
        };
        let lines = self.map.trim().lines();
        lines
            .map(|line| line.split_whitespace().map(kind).collect())
            .collect()
    }
}
