//! The tables of an edition, the geometry in which they are written, and what is worked out from them.

mod blueprint;
mod drawing;
mod error;
mod kind;
mod kind_set;
mod kinds;
mod laws;
mod pieces;
mod plan;
mod ruleset;
mod scale;
mod shape;
mod tile;

pub use blueprint::{Blueprint, MAX_HEARTS};
pub use drawing::{BadDrawing, Drawing, Drawn};
pub use error::DealError;
pub use kind::{Effect, Kind, KindSpec, MINE_STRENGTH, Nature, Tell};
pub use kind_set::KindSet;
pub use kinds::Kinds;
pub use laws::{Bond, Rule};
pub use plan::{Layout, Plan};
pub use ruleset::{NamedKinds, Ruleset};
pub use scale::{Measure, Scale, Span};
pub use shape::{Bearing, Reach, Shape};
pub use tile::{Tile, TileMap, TileSet};
