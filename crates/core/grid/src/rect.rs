//! Rectangles of tiles.

use engine::Stream;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Point;

/// Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn new(min: Point, width: i32, height: i32) -> Self {
        let max = min + Point::new(width - 1, height - 1);
        Self { min, max }
    }

    /// The smallest rectangle that holds both points. Of two points in line, the line between them.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self {
            min: Point::new(a.x.min(b.x), a.y.min(b.y)),
            max: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn around(centre: Point, radius: i32) -> Self {
        Self::spanning(centre, centre).grown(radius)
    }

    pub fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    pub fn centre(self) -> Point {
        self.min + Point::new(self.width() / 2, self.height() / 2)
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    #[must_use]
    pub fn grown(self, margin: i32) -> Self {
        let margin = Point::new(margin, margin);
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Point::new(x, y)))
    }

    pub fn random_point(self, stream: &mut Stream) -> Point {
        let x = stream.roll(self.min.x..=self.max.x);
        Point::new(x, stream.roll(self.min.y..=self.max.y))
    }

    /// A rectangle of this size somewhere inside, which it must fit.
    #[must_use]
    pub fn random_part(self, width: i32, height: i32, stream: &mut Stream) -> Self {
        let corners = Self::new(
            self.min,
            self.width() - width + 1,
            self.height() - height + 1,
        );
        Self::new(corners.random_point(stream), width, height)
    }
}
