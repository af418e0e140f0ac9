//! The words in which laws speak of the board.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::tile::Tile;

/// A symmetric relation between two different tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Reach {
    /// They share a side.
    Side,
    /// They share a corner, and no side.
    Corner,
    /// They share a side or a corner.
    Beside,
    /// Beside, and in different columns.
    Flank,
    /// Beside, and both on the board's edge.
    AlongEdge,
    /// Two orthogonal steps at most.
    #[default]
    View,
    /// Under three tiles apart.
    Near,
    /// Under three and a half tiles apart.
    Far,
    /// Reflections of each other in the middle row.
    Mirror,
    /// Reflections of each other in the centre.
    Opposite,
    /// A knight's move apart.
    Knight,
    /// In one row or one column.
    Line,
    /// On one diagonal.
    Diagonal,
    /// In line, with one tile between them.
    Skip,
    /// In line, with at most one tile between them.
    Cross,
}

impl Reach {
    pub(super) const COUNT: usize = Self::Cross as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Zone {
    Centre,
    Corner,
    /// The board's outermost tiles, without its corners.
    Edge,
    /// Two tiles or more from those.
    Inner,
    /// The tiles that have rock, or the end of the board, on a side.
    Rim,
    /// All other tiles.
    Inland,
    /// Within reach of the centre.
    FromCentre(Reach),
}

/// Which way a tell points on the upright board. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Bearing {
    pub x: i8,
    pub y: i8,
}

impl Bearing {
    pub fn between(from: Tile, to: Tile) -> Self {
        let sign = |order: Ordering| order as i8;
        Self {
            x: sign(to.x().cmp(&from.x())),
            y: sign(to.y().cmp(&from.y())),
        }
    }

    /// Only the part that runs along the rows.
    #[must_use]
    pub fn across(self) -> Self {
        Self { y: 0, ..self }
    }
}
