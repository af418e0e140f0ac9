//! The crate, through its public interface.

mod board;
mod cluster;
mod edit;
mod forms;
mod generate;
mod library;
mod naive;
mod pattern;
mod plain;
mod random;
mod reader;
mod shared;
mod solver;
mod special;
mod special_library;
mod words;

/// A board drawn as a grid, or written on one line.
fn board(text: &str) -> rush::Board {
    text.parse().unwrap()
}

/// From our own library, so that they are there without `../shared`.
fn one_puzzle_of_each_length() -> impl Iterator<Item = rush::Puzzle> {
    (2..=45).map(|moves| {
        let length = rush::Filter::new().moves(moves..=moves);
        rush::Library::embedded().nth(&length, 0).unwrap()
    })
}
