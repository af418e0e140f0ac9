//! Symmetric shadowcasting, after Albert Ford: if one floor tile sees another, it is seen by it.
//!
//! Written here because a replay casts sight at every step, which needs a radius and plain integers.

use crate::{BitGrid, Point};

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
    let caster = Caster {
        origin,
        radius,
        opaque,
    };
    let (start, end) = (Slope { rise: -1, run: 1 }, Slope { rise: 1, run: 1 });
    caster.scan::<0, -1>(1, start, end, visible);
    caster.scan::<1, 0>(1, start, end, visible);
    caster.scan::<0, 1>(1, start, end, visible);
    caster.scan::<-1, 0>(1, start, end, visible);
}

/// Columns for each row of depth. `run` is positive.
#[derive(Clone, Copy)]
struct Slope {
    rise: i32,
    run: i32,
}

impl Slope {
    /// The column nearest to it in a row, with a tie going to the higher.
    #[inline]
    fn column_at(self, depth: i32) -> i32 {
        // Slopes are at least -1, so the shift by `depth` keeps the division unsigned.
        let shifted = 2 * depth * (self.rise + self.run) + self.run;
        (shifted as u32 / (2 * self.run) as u32) as i32 - depth
    }

    /// Past the near edge of a tile.
    #[inline]
    fn before(column: i32, depth: i32) -> Self {
        Self {
            rise: 2 * column - 1,
            run: 2 * depth,
        }
    }
}

struct Caster<F> {
    origin: Point,
    radius: i32,
    opaque: F,
}

impl<F: Fn(Point) -> bool> Caster<F> {
    /// Lights the quadrant that faces (`X`, `Y`) between two slopes, from the row at `depth` outwards.
    fn scan<const X: i32, const Y: i32>(
        &self,
        depth: i32,
        mut start: Slope,
        mut end: Slope,
        visible: &mut BitGrid,
    ) {
        for depth in depth..=self.radius {
            // Both ends are rounded to the nearest column, with ties going inwards.
            let first = start.column_at(depth);
            let last = -Slope {
                rise: -end.rise,
                ..end
            }
            .column_at(depth);
            let mut was_wall = false;
            let mut is_open = false;
            let mut gap_end = None;
            for column in first..=last {
                let point =
                    self.origin + Point::new(X * depth - Y * column, Y * depth + X * column);
                let is_wall = (self.opaque)(point);
                let centre_is_lit = (column * start.run >= depth * start.rise)
                    & (column * end.run <= depth * end.rise);
                if (is_wall | centre_is_lit) & self.origin.is_within(self.radius, point) {
                    visible.insert(point);
                }
                if is_wall && is_open && !was_wall {
                    gap_end = Some(Slope::before(column, depth));
                } else if was_wall && !is_wall {
                    // Only a row with several gaps needs recursion: the last is left to the loop.
                    if let Some(gap_end) = gap_end.take() {
                        self.scan::<X, Y>(depth + 1, start, gap_end, visible);
                    }
                    start = Slope::before(column, depth);
                }
                is_open |= !is_wall;
                was_wall = is_wall;
            }
            if !is_open {
                return;
            }
            end = gap_end.unwrap_or(end);
        }
    }
}
