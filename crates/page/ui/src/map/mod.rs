//! A scrolling, torchlit tile map on a canvas.
//!
//! A screen describes each turn as a [`Scene`] and gives it to [`Map::show`]; the map glides from the
//! last scene to the new one. [`Map::play`] adds what a scene cannot say: blows, sparks and shakes.
//!
//! [`scenery::map`] composes the picture in memory, and the browser enlarges it by a whole number of device pixels.

mod minimap;
mod view;
mod walker;

pub use minimap::Minimap;
pub use scenery::map::{
    Actor, ActorId, Atlas, Brush, Cue, Ground, Image, Label, Lamp, Masonry, Note, Rgba, Scene,
    Sight, Stamp, Surface, Tile, Tint,
};
pub use view::{Map, MapGesture, MapView, present};
pub use walker::{DPad, Walker};
