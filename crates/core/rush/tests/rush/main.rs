//! The crate, through its public interface.

mod board;
mod cluster;
mod generate;
mod library;
mod pattern;
mod plain;
mod random;
mod reader;
mod shared;
mod solver;

/// A board drawn as a grid, or written on one line.
fn board(text: &str) -> rush::Board {
    text.parse().unwrap()
}
