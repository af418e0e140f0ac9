//! A board as rows of text.

use crate::content::{Kind, Shape, Tile};

const CELL_WIDTH: usize = 7;

/// Three letters, and the strength if it has any: `gar4`.
pub fn tag(kind: Kind) -> String {
    let words: Vec<&str> = kind.id.split('_').collect();
    let letters: String = match words[..] {
        [first, second] => first
            .chars()
            .take(2)
            .chain(second.chars().take(1))
            .collect(),
        _ => kind.id.chars().take(3).collect(),
    };
    match kind.strength {
        _ if kind.is_empty() => ".".to_owned(),
        _ if kind.is_mine() => "MINE".to_owned(),
        0 => kind.id.chars().take(CELL_WIDTH - 2).collect(),
        strength => format!("{letters}{strength}"),
    }
}

pub fn draw(shape: &Shape, cell: impl Fn(Tile) -> String) -> String {
    let mut text = "  ".to_owned();
    for letter in ('a'..).take(shape.width.into()) {
        text += &format!("{letter:>CELL_WIDTH$}");
    }
    for tile in shape.frame.iter() {
        if tile.x() == 0 {
            text += &format!("\n{:>2}", tile.y() + 1);
        }
        let is_rock = !shape.tiles.contains(tile);
        let cell = if is_rock { String::new() } else { cell(tile) };
        text += &format!("{cell:>CELL_WIDTH$}");
    }
    text
}
