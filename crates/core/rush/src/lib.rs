//! A fast solver, enumerator and library for Rush Hour: 6×6 sliding-block puzzles.
//!
//! A [`Board`] holds walls and pieces of length 2 or 3. A [`Move`] slides one piece any distance along its axis. The
//! board is solved when the primary piece, `A`, touches the right edge.
//!
//! ```
//! use rush::{Board, Cluster, Filter, Library, Solver};
//!
//! let mut board: Board = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM".parse()?;
//!
//! // One shortest solution. Keep the solver: it reuses its buffers.
//! let mut solver = Solver::new();
//! let solution = solver.solve(&board).expect("the board is solvable");
//! assert_eq!(solution.len(), 60);
//!
//! // Every position that can be reached, so that a hint is a look-up.
//! let cluster = Cluster::explore(&board);
//! board.apply(solution[0])?;
//! assert_eq!(cluster.distance(&board), Some(59));
//! board.apply(cluster.best_move(&board).expect("it is not solved yet"))?;
//! assert_eq!(cluster.distance(&board), Some(58));
//!
//! // A board from the embedded library.
//! let filter = Filter::new().moves(10..=12).walls(0..=0);
//! let puzzle = Library::embedded().pick(&filter, 7).expect("there are such boards");
//! assert_eq!(solver.fewest_moves(&puzzle.board), Some(puzzle.moves));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A board may also have special pieces, each of one [`Kind`], and plates. They are written after its cells, and
//! everything above obeys them.
//!
//! ```
//! let board: rush::Board = "oooooo ooBCoo AABCoo oooooo oooooo oooooo yoke=BC".parse()?;
//! let mut solver = rush::Solver::new();
//! assert_eq!(solver.fewest_moves(&board), Some(2));
//! assert_eq!(solver.fewest_moves(&board.plain()), Some(3));
//! # Ok::<(), rush::BoardError>(())
//! ```
//!
//! Results are the same on every target, WebAssembly included.

#![warn(missing_docs)]

#[cfg(not(target_family = "wasm"))]
pub mod batch;
mod board;
mod cluster;
#[cfg(not(target_family = "wasm"))]
pub mod generate;
mod kind;
mod layout;
mod library;
mod notation;
mod pattern;
mod piece;
mod reader;
mod search;
mod solver;
mod special;
mod state_set;
mod words;

pub use board::{Board, IllegalMove, Move};
pub use cluster::Cluster;
pub use kind::{Direction, Excerpt, Kind, Special, SpecialError};
pub use library::{Filter, Library, LibraryError, Puzzle};
pub use notation::BoardError;
pub use pattern::{Pattern, Tag, UnknownTag};
pub use piece::{Axis, Piece};
pub use reader::{Doubt, LineError, LineFault, ReadError, Reader, read_one};
pub use solver::Solver;

/// Cells along a side of the board.
pub const SIZE: u8 = 6;

/// Cells on the board. Cell number `row * SIZE + column` is also that cell's bit in a mask.
pub const CELLS: u8 = SIZE * SIZE;

/// The row of the primary piece and of the exit, counted from 0.
pub const EXIT_ROW: u8 = 2;
