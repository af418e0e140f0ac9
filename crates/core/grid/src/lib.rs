//! Internal to Undercroft: grids, sight, paths, the shared parts of map generators, and text maps.
//!
//! Everything here uses whole numbers and a fixed order, so it is safe to build rules on.

mod bits;
mod grid;
mod lattice;
mod path;
mod point;
mod rect;
mod sight;
mod text;
mod travel;

pub use bits::BitGrid;
pub use grid::Grid;
pub use lattice::Lattice;
pub use path::{Route, Search, beeline, distances, reachable};
pub use point::{Dir, Point};
pub use rect::Rect;
pub use sight::cast_sight;
pub use text::RaggedMap;
pub use travel::Travel;
