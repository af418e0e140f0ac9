//! Maps as text, one character a tile, for tests and the terminal.

use crate::{Grid, Point};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row} of the map is {found} tiles wide, and the first is {expected}")]
pub struct RaggedMap {
    pub row: usize,
    pub found: usize,
    pub expected: usize,
}

impl Grid<char> {
    /// Indentation and blank lines are ignored.
    pub fn parse(text: &str) -> Result<Self, RaggedMap> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
        let expected = rows.first().map_or(0, Vec::len);
        if let Some(index) = rows.iter().position(|row| row.len() != expected) {
            return Err(RaggedMap {
                row: index + 1,
                found: rows[index].len(),
                expected,
            });
        }
        let glyph = |point: Point| rows[point.y as usize][point.x as usize];
        Ok(Self::from_fn(expected as i32, rows.len() as i32, glyph))
    }

    pub fn rows(&self) -> Vec<String> {
        let row = |y| (0..self.width()).map(|x| self[Point::new(x, y)]).collect();
        (0..self.height()).map(row).collect()
    }
}
