//! Symmetric shadowcasting, after Albert Ford: if one floor tile sees another, it is seen by it.
//!
//! Written here because a replay casts sight at every step, which needs a radius and plain integers.

use crate::{BitGrid, Dir, Point};

/// Replaces `visible` with what is seen from `origin`, walls included.
/// `opaque` must hold for points off the map, unless the map is walled in.
pub fn cast_sight(
    origin: Point,
    radius: i32,
    opaque: impl Fn(Point) -> bool,
    visible: &mut BitGrid,
) {
    visible.clear();
    visible.insert(origin);
    for dir in Dir::ALL {
        let quadrant = Quadrant {
            origin,
            dir,
            radius,
            opaque: &opaque,
        };
        quadrant.scan(
            1,
            Slope { rise: -1, run: 1 },
            Slope { rise: 1, run: 1 },
            visible,
        );
    }
}

/// Columns for each row of depth. `run` is positive.
#[derive(Clone, Copy)]
struct Slope {
    rise: i32,
    run: i32,
}

impl Slope {
    /// Past the near edge of a tile.
    #[inline]
    fn before(column: i32, depth: i32) -> Self {
        Self {
            rise: 2 * column - 1,
            run: 2 * depth,
        }
    }
}

struct Quadrant<'a, F> {
    origin: Point,
    dir: Dir,
    radius: i32,
    opaque: &'a F,
}

impl<F: Fn(Point) -> bool> Quadrant<'_, F> {
    /// Lights the row at `depth` between two slopes, and the rows behind its gaps.
    fn scan(&self, depth: i32, mut start: Slope, end: Slope, visible: &mut BitGrid) {
        if depth > self.radius {
            return;
        }
        // Both ends are rounded to the nearest column, with ties going inwards.
        let first = (2 * depth * start.rise + start.run).div_euclid(2 * start.run);
        let last = -(end.run - 2 * depth * end.rise).div_euclid(2 * end.run);
        let across = self.dir.clockwise();
        let mut point = self.origin.stride(self.dir, depth).stride(across, first);
        let across = across.offset();
        let mut was_wall = None;
        for column in first..=last {
            let is_wall = (self.opaque)(point);
            let centre_is_lit =
                column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;
            if (is_wall || centre_is_lit) && self.origin.is_within(self.radius, point) {
                visible.insert(point);
            }
            match (was_wall, is_wall) {
                (Some(true), false) => start = Slope::before(column, depth),
                (Some(false), true) => {
                    self.scan(depth + 1, start, Slope::before(column, depth), visible)
                }
                _ => {}
            }
            was_wall = Some(is_wall);
            point = point + across;
        }
        if was_wall == Some(false) {
            self.scan(depth + 1, start, end, visible);
        }
    }
}
