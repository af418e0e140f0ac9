//! A scrolling, torchlit tile map on a canvas.
//!
//! A screen describes each turn as a [`Scene`] and gives it to [`Map::show`]; the map glides from the
//! last scene to the new one. [`Map::play`] adds what a scene cannot say: blows, sparks and shakes.
//!
//! The picture is composed in memory, one pixel for each pixel of a sprite, and the browser enlarges it
//! by a whole number of device pixels. So light costs no more on a large screen than on a small one, and
//! everything but [`MapView`] runs without a browser.

mod atlas;
mod camera;
mod cast;
mod effects;
mod geometry;
mod light;
mod masonry;
mod minimap;
mod pace;
mod painter;
mod scene;
mod surface;
#[cfg(test)]
mod tests;
mod theatre;
mod view;
mod walker;

pub use atlas::{Atlas, Image, Rgba, Stamp};
pub use masonry::Masonry;
pub use minimap::Minimap;
pub use scene::{Actor, ActorId, Ground, Lamp, Scene, Sight, Tile, Tint};
pub use surface::{Brush, Surface};
pub use theatre::Cue;
pub use view::{Map, MapGesture, MapView, present};
pub use walker::{DPad, Walker};
