//! Halls that are drawn as text instead of dealt: the teaching board, and the boards of rule tests.

use std::sync::{Arc, LazyLock};

use engine::Seed;
use serde::Deserialize;

use crate::hall::Hall;
use crate::kind::Kind;
use crate::placer::Layout;
use crate::plan::{Blueprint, Plan};

pub static LESSON: LazyLock<Hall> = LazyLock::new(|| {
    let drawing: Drawing =
        engine::content::table("lesson.ron", include_str!("../content/1/lesson.ron"));
    drawing.hall()
});

/// No placement rule holds in a drawn hall, so the deducer assumes none.
#[derive(Debug, Deserialize)]
pub struct Drawing {
    pub hearts: u8,
    pub levels: Vec<u8>,
    pub levels_a_heart: u8,
    /// A line a row: ids of kinds, and `.` for an empty tile.
    pub map: String,
}

impl Drawing {
    /// # Panics
    /// If the map is not a rectangle of known ids that fits a board.
    pub fn hall(&self) -> Hall {
        let read = |word| match word {
            "." => Kind::EMPTY,
            id => Kind::named(id).unwrap_or_else(|| panic!("no kind is called `{id}`")),
        };
        let kinds: Vec<Kind> = self.map.split_whitespace().map(read).collect();
        let height = self.map.trim().lines().count();
        assert!(
            kinds.len().is_multiple_of(height),
            "the map is not a rectangle"
        );
        let occupants = kinds.iter().filter(|kind| **kind != Kind::EMPTY);
        let blueprint = Blueprint {
            id: "drawn".to_owned(),
            width: (kinds.len() / height) as u8,
            height: height as u8,
            levels: self.levels.clone(),
            levels_a_heart: self.levels_a_heart,
            roster: occupants.map(|kind| (*kind, 1)).collect(),
            caches: Vec::new(),
            waives: Vec::new(),
        };
        let plan = Plan::new(blueprint, &[]).expect("the map fits a board");
        let mut layout = Layout::filled(Kind::EMPTY);
        for (tile, kind) in plan.shape.tiles.iter().zip(kinds) {
            layout[tile] = kind;
        }
        Hall::new(
            Arc::new(plan),
            layout,
            self.hearts,
            &mut Seed(0).stream("drawn", 0),
        )
    }
}
