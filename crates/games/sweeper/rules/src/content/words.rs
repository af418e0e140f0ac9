//! Maps that are written as rows of words.

use super::tile::{MAX_HEIGHT, MAX_WIDTH, Tile};

/// A line a row, and a word a tile.
pub(super) struct WordMap<'a> {
    pub width: u8,
    pub height: u8,
    /// Row by row.
    pub words: Vec<(Tile, &'a str)>,
}

impl<'a> WordMap<'a> {
    pub fn read(text: &'a str) -> Result<Self, String> {
        let lines = text.trim().lines();
        let rows: Vec<Vec<&str>> = lines
            .map(|line| line.split_whitespace().collect())
            .collect();
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        if rows.iter().any(|row| row.len() != width) {
            return Err("it is not a rectangle".to_owned());
        }
        if width == 0 || width > MAX_WIDTH.into() || height > MAX_HEIGHT.into() {
            return Err(format!("a board cannot be {width} by {height}"));
        }
        let mut words = Vec::new();
        for (y, row) in (0..).zip(rows) {
            words.extend((0..).map_while(|x| Tile::at(x, y)).zip(row));
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
            words,
        })
    }
}
