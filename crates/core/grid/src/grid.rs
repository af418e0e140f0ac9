//! A value for each tile of a map.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::{Point, Rect};

/// Indexing panics outside the grid; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

/// Where a point is kept in a list in reading order, if it is on the map.
#[inline]
pub(crate) fn slot(width: i32, height: i32, point: Point) -> Option<usize> {
    // As unsigned numbers, negative coordinates are too large.
    let inside = (point.x as u32) < width as u32 && (point.y as u32) < height as u32;
    inside.then(|| (point.y * width + point.x) as usize)
}

impl<T> Grid<T> {
    pub fn new(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; (width * height) as usize];
        Self {
            width,
            height,
            cells,
        }
    }

    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Point) -> T) -> Self {
        let cells = Rect::new(Point::default(), width, height)
            .points()
            .map(value)
            .collect();
        Self {
            width,
            height,
            cells,
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(Point::default(), self.width, self.height)
    }

    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(slot(self.width, self.height, point)?)
    }

    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.cells.get_mut(slot(self.width, self.height, point)?)
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.bounds().points().zip(&self.cells)
    }

    /// The first point, in reading order, whose value passes the test.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Point> {
        let index = self.cells.iter().position(test)? as i32;
        Some(Point::new(index % self.width, index / self.width))
    }

    /// The tile that passes `test` and is fewest steps from `to`, walls or no walls.
    pub fn nearest(&self, to: Point, test: impl Fn(&T) -> bool) -> Option<Point> {
        let passing = self.iter().filter(|(_, value)| test(value));
        passing.map(|(at, _)| at).min_by_key(|at| at.steps_to(to))
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    pub fn fill(&mut self, area: Rect, value: T)
    where
        T: Clone,
    {
        for point in area.points() {
            self[point] = value.clone();
        }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        self.get(point).expect("the point is on the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        self.get_mut(point).expect("the point is on the grid")
    }
}
