//! A scrolling, torchlit tile map, as pixels in memory.
//!
//! A [`Renderer`] is shown each turn as a [`Scene`], and glides from the last one to it. A [`Cue`] adds what a scene
//! cannot say: blows, sparks and shakes. [`paint`] composes the picture, one pixel for each pixel of a sprite, so light
//! costs no more on a large screen than on a small one.

mod atlas;
mod camera;
mod cast;
mod effects;
mod geometry;
mod light;
mod masonry;
mod minimap;
mod notes;
mod pace;
mod painter;
mod renderer;
mod scene;
mod surface;
#[cfg(test)]
mod tests;

pub use atlas::{Atlas, Image, Rgba, Stamp};
pub use camera::{scale_for, scale_to_fit};
pub use geometry::WorldPoint;
pub use light::Shades;
pub use masonry::Masonry;
pub use minimap::chart;
pub use notes::{Label, Note};
pub use pace::Pace;
pub use painter::paint;
pub use renderer::{Cue, Pointer, Renderer};
pub use scene::{Actor, ActorId, Ground, Lamp, Scene, Sight, Tile, Tint};
pub use surface::{Brush, Surface};
