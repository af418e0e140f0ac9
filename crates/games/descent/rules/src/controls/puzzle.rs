//! Laying out the figure of an event's puzzle.

use crate::view::{Cell, PuzzleView};

const SARCOPHAGUS: char = 'A';

/// Something that lies on the figure's floor. Places count cells from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub column: usize,
    pub row: usize,
    pub width: usize,
    pub height: usize,
    pub sprite: Option<&'static str>,
    /// The letter or digit by which the question knows it.
    pub label: Option<char>,
}

/// The cells of one of Temple's stones make one piece.
pub fn pieces(puzzle: &PuzzleView) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut stones: Vec<Piece> = Vec::new();
    for (row, cells) in puzzle.figure.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let piece = Piece {
                column,
                row,
                width: 1,
                height: 1,
                sprite: cell.sprite,
                label: Some(cell.glyph).filter(char::is_ascii_alphanumeric),
            };
            if is_stone(cell) {
                add_to_stone(&mut stones, piece);
            } else if piece.sprite.is_some() || piece.label.is_some() {
                pieces.push(piece);
            }
        }
    }
    for stone in &mut stones {
        stone.sprite = Some(stone_sprite(stone));
    }
    pieces.extend(stones);
    pieces
}

/// The column above which the gate stands, if the figure has a sarcophagus.
pub fn gate(puzzle: &PuzzleView) -> Option<usize> {
    let is_sarcophagus = |cell: &Cell| is_stone(cell) && cell.glyph == SARCOPHAGUS;
    let mut rows = puzzle.figure.iter();
    rows.find_map(|cells| cells.iter().position(is_sarcophagus))
}

/// The figure row by row, for screen readers.
pub fn spoken(puzzle: &PuzzleView) -> String {
    let rows = puzzle.figure.iter().enumerate().map(|(row, cells)| {
        let glyphs: Vec<String> = cells.iter().map(|cell| cell.glyph.to_string()).collect();
        format!(
            "Row {}: {}.",
            row + 1,
            glyphs.join(" ").replace('.', "floor")
        )
    });
    rows.collect::<Vec<_>>().join(" ")
}

fn is_stone(cell: &Cell) -> bool {
    cell.sprite.is_none() && cell.glyph.is_ascii_uppercase()
}

fn add_to_stone(stones: &mut Vec<Piece>, cell: Piece) {
    match stones.iter_mut().find(|stone| stone.label == cell.label) {
        Some(stone) => {
            stone.width = (cell.column + 1).saturating_sub(stone.column);
            stone.height = cell.row + 1 - stone.row;
        }
        None => stones.push(cell),
    }
}

fn stone_sprite(stone: &Piece) -> &'static str {
    match (stone.width, stone.height) {
        _ if stone.label == Some(SARCOPHAGUS) => "temple.sarcophagus",
        (2, 1) => "temple.sand_slab_across",
        (3, 1) => "temple.sand_beam_across",
        (1, 2) => "temple.sand_slab_upright",
        (1, 3) => "temple.sand_beam_upright",
        _ => "temple.pillar",
    }
}
