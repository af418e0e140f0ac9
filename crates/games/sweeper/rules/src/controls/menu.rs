//! The marking menu: a square of entries, placed clear of the finger and of the screen's edges.

use input::Arrow;
use input::popup::{self, FINGER_GAP, MOUSE_GAP, Spot};

use super::geometry::Geometry;
use crate::content::{Shape, Tile};
use crate::rules::Mark;

const COLUMNS: usize = 4;
const SIDE: f64 = Menu::ENTRY_PIXELS * COLUMNS as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Menu {
    pub tile: Tile,
    /// Its top left, from the top left of the screen.
    pub corner: Spot,
    /// The entry under the finger or the keys.
    pub aimed: Option<usize>,
}

impl Menu {
    pub const ENTRY_PIXELS: f64 = 48.0;

    /// Every mark, and then the entry that clears.
    pub fn entries() -> Vec<Option<Mark>> {
        Mark::all().map(Some).chain([None]).collect()
    }

    pub fn label(entry: Option<Mark>) -> String {
        match entry {
            Some(mark) => format!("Mark {mark}"),
            None => "Clear the mark".to_owned(),
        }
    }

    pub(super) fn beside(tile: Tile, shape: &Shape, geometry: &Geometry, by_finger: bool) -> Self {
        let (screen, (x, y)) = (geometry.screen, geometry.centre_of(shape, tile));
        let gap = if by_finger { FINGER_GAP } else { MOUSE_GAP };
        let corner = popup::place(
            (x - screen.x, y - screen.y),
            geometry.tile_side(shape) / 2.0 + gap,
            SIDE,
            (screen.width, screen.height),
        );
        Self {
            tile,
            corner,
            aimed: None,
        }
    }

    /// The entry at a spot in the window. The last one fills the rest of its row.
    pub(super) fn entry_at(&self, geometry: &Geometry, (x, y): Spot) -> Option<usize> {
        let index = |offset: f64| {
            let is_inside = (0.0..SIDE).contains(&offset);
            is_inside.then_some((offset / Self::ENTRY_PIXELS) as usize)
        };
        let column = index(x - geometry.screen.x - self.corner.0)?;
        let row = index(y - geometry.screen.y - self.corner.1)?;
        Some((row * COLUMNS + column).min(Self::entries().len() - 1))
    }

    /// The first arrow lights the first entry.
    pub(super) fn entry_towards(&self, arrow: Arrow) -> usize {
        let Some(entry) = self.aimed else {
            return 0;
        };
        let (across, down) = arrow.step();
        let stride = (across + down * COLUMNS as i32) as isize;
        let moved = entry.checked_add_signed(stride).unwrap_or(entry);
        moved.min(Self::entries().len() - 1)
    }
}
