//! Where the chamber lies on the stage. The scene is measured in art pixels, from the north-west corner of its floor.

use grid::Point;

use crate::rules::compass::{GATE_COLUMN, SIDE};

pub const CELL: i32 = 16;
pub const FLOOR: i32 = CELL * SIDE as i32;
/// The west edge of the sarcophagus's lane.
pub const LANE: i32 = CELL * GATE_COLUMN as i32;
/// The west edges of the quick gate and the hard one, in the room that has both.
pub const DOORWAYS: [i32; 2] = [CELL, 4 * CELL];
/// The thickness of the side and south walls.
pub const WALL: i32 = 8;
/// The north wall shows its face as well as its top.
pub const NORTH_WALL: i32 = 28;
/// From one room to the next.
pub const PITCH: i32 = 176;

/// Art pixels that must be in view: the side walls may be trimmed, and some lava always shows.
const LEAST_WIDTH: f64 = 108.0;
const LEAST_HEIGHT: f64 = 148.0;
/// What the HUD takes, in CSS pixels: above and below on an upright stage, or on each side of a wide one.
const HUD_ABOVE: f64 = 78.0;
const HUD_BELOW: f64 = 60.0;
const HUD_BESIDE: f64 = 180.0;
/// A stage under this size both ways is a rival's thumbnail, for which the style sheet hides the HUD.
const THUMBNAIL: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// CSS pixels to an art pixel.
    pub scale: f64,
    pub is_wide: bool,
    /// The stage, in art pixels.
    pub size: (i32, i32),
    /// Where the floor begins on the stage, in art pixels.
    pub origin: Point,
    /// The furthest south that the lava can be and still show.
    pub far: f64,
}

impl Layout {
    /// `whole` rounds a scale down to whole device pixels.
    pub fn fit((width, height): (f64, f64), whole: impl Fn(f64) -> f64) -> Self {
        if width.max(height) < THUMBNAIL {
            return Self::thumbnail(width, height, whole(width.min(height) / LEAST_WIDTH));
        }
        let beside = ((width - 2.0 * HUD_BESIDE) / LEAST_WIDTH).min(height / LEAST_HEIGHT);
        let between =
            (width / LEAST_WIDTH).min((height - HUD_ABOVE - HUD_BELOW) / (LEAST_HEIGHT - 10.0));
        let is_wide = beside > between;
        let scale = whole(beside.max(between));
        let (above, below) = if is_wide {
            (0.0, 0.0)
        } else {
            (HUD_ABOVE, HUD_BELOW)
        };
        let spare = ((height - above - below) / scale - LEAST_HEIGHT).max(0.0);
        let size = (
            (width / scale).ceil() as i32,
            (height / scale).ceil() as i32,
        );
        let top = (above / scale + spare * 0.15).ceil() as i32 + NORTH_WALL;
        let far = (height - below) / scale - f64::from(top) - 14.0;
        Self {
            scale,
            is_wide,
            size,
            origin: Point::new((size.0 - FLOOR) / 2, top),
            far: far.max(f64::from(FLOOR + WALL + 8)),
        }
    }

    fn thumbnail(width: f64, height: f64, scale: f64) -> Self {
        let size = (
            (width / scale).ceil() as i32,
            (height / scale).ceil() as i32,
        );
        let top = ((size.1 - FLOOR) / 2).clamp(0, NORTH_WALL);
        Self {
            scale,
            is_wide: false,
            size,
            origin: Point::new((size.0 - FLOOR) / 2, top),
            far: f64::from((size.1 - top).max(FLOOR + WALL + 8)),
        }
    }

    /// A cell's side in CSS pixels.
    pub fn cell(&self) -> f64 {
        f64::from(CELL) * self.scale
    }

    pub fn css_variables(&self) -> String {
        let (left, top) = (
            f64::from(self.origin.x) * self.scale,
            f64::from(self.origin.y) * self.scale,
        );
        format!(
            "--art:{};--left:{left}px;--top:{top}px;--columns:{};--rows:{}",
            self.scale, self.size.0, self.size.1
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_screen_shows_the_whole_floor_in_cells_a_finger_can_hit() {
        for stage in [
            (360.0, 588.0),
            (390.0, 792.0),
            (844.0, 338.0),
            (640.0, 308.0),
            (1280.0, 668.0),
            (768.0, 970.0),
        ] {
            let layout = Layout::fit(stage, f64::floor);
            assert!(layout.cell() >= 32.0, "{stage:?}");
            assert!(
                layout.origin.x >= 0 && layout.origin.y >= NORTH_WALL,
                "{stage:?}"
            );
            assert!(
                f64::from(layout.origin.y) + layout.far < f64::from(layout.size.1),
                "{stage:?}"
            );
        }
    }
}
