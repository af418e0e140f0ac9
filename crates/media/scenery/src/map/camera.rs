//! Which part of the map is on the screen, and how large.

use grid::{Point, Rect};

use super::geometry::{TILE, WorldPoint};
use super::pace::{Pace, Span, easing};
use super::{Scene, Sight};
use crate::Beat;

/// The least size of a tile, in CSS pixels.
const LEAST_TILE: f64 = 32.0;
/// A tile is this many CSS pixels, and a sixteenth of the view's shorter side: a larger view shows both
/// larger tiles and more of them.
const BASE_TILE: f64 = 15.0;
/// More tiles than this along the longer side would only add darkness to paint.
const MOST_TILES_ALONG: f64 = 30.0;
/// The space kept between an actor's middle and the edge of the view.
const MARGIN: f32 = TILE as f32 * 1.6;
/// How far the camera leans from the hero to the middle of what is in sight, so that a room is framed whole.
const LEAN: f32 = 0.6;

/// CSS pixels to a sprite's pixel, in a view of this size: always a whole number of device pixels.
pub fn scale_for((width, height): (f64, f64), device_ratio: f64) -> f64 {
    let in_device_pixels = |tile: f64| tile / f64::from(TILE) * device_ratio;
    let wished = (BASE_TILE + width.min(height) / 16.0).max(width.max(height) / MOST_TILES_ALONG);
    in_device_pixels(wished)
        .round()
        .max(in_device_pixels(LEAST_TILE).ceil())
        / device_ratio
}

/// The largest such scale at which the view's shorter side holds so many tiles, or else the least scale.
pub fn scale_to_fit((width, height): (f64, f64), device_ratio: f64, tiles: f64) -> f64 {
    let in_device_pixels = |tile: f64| tile / f64::from(TILE) * device_ratio;
    in_device_pixels(width.min(height) / tiles)
        .floor()
        .max(in_device_pixels(LEAST_TILE).ceil())
        / device_ratio
}

#[derive(Default)]
pub struct Camera {
    /// While there is one, the view holds still on it.
    pub focus: Option<Rect>,
    /// The size of the view.
    pub size: WorldPoint,
    centre: WorldPoint,
    shake: (Span, WorldPoint),
}

impl Camera {
    /// Moves towards the hero, or towards `cursor`, and says whether there is further to go.
    pub fn follow(
        &mut self,
        scene: &Scene,
        cursor: Option<Point>,
        elapsed: f64,
        pace: Pace,
    ) -> bool {
        let target = self.target(scene, cursor);
        self.centre = self
            .centre
            .towards(target, easing(elapsed, (pace.length)(Beat::Camera)));
        (target - self.centre).length() > 0.1 || !self.shake.0.is_over(pace.now)
    }

    pub fn cut_to(&mut self, scene: &Scene) {
        self.centre = self.target(scene, None);
    }

    pub fn shake(&mut self, push: WorldPoint, pace: Pace) {
        self.shake = (pace.begin(Beat::Shake), push);
    }

    /// The place at the top left of the view.
    pub fn corner(&self, now: f64) -> WorldPoint {
        let (span, push) = self.shake;
        let ringing = (span.done(now) * 14.0).cos() * span.left(now);
        self.centre - self.size * 0.5 - push * ringing
    }

    pub fn tiles_in_view(&self, now: f64) -> Rect {
        let corner = self.corner(now);
        Rect::spanning(corner.tile(), (corner + self.size).tile()).grown(1)
    }

    /// Near the hero, and shifted as far as it takes to keep each actor in view. The last to be kept wins.
    fn target(&self, scene: &Scene, cursor: Option<Point>) -> WorldPoint {
        let margin = self.focus.map_or(MARGIN, |_| TILE as f32 / 2.0);
        let room = self.size * 0.5 - WorldPoint::new(margin, margin);
        let keep_in_view = |centre: WorldPoint, tile: Point| {
            let kept = WorldPoint::centre_of(tile);
            let near = |centre: f32, kept: f32, room: f32| {
                centre.clamp(kept - room.max(0.0), kept + room.max(0.0))
            };
            WorldPoint::new(
                near(centre.x, kept.x, room.x),
                near(centre.y, kept.y, room.y),
            )
        };
        let kept = scene.actors().map(|actor| actor.at).chain(cursor);
        let middle_of = |area: Rect| {
            WorldPoint::centre_of(area.min).towards(WorldPoint::centre_of(area.max), 0.5)
        };
        let wished = match self.focus {
            Some(focus) => middle_of(focus),
            None => {
                let in_sight = scene.extent(|tile| tile.sight == Sight::Visible);
                WorldPoint::centre_of(scene.hero.at).towards(middle_of(in_sight), LEAN)
            }
        };
        kept.fold(wished, keep_in_view)
    }
}
