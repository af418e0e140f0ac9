//! Solves a board and shows each step: `cargo run -p undercroft-rush --example walkthrough -- [BOARD]`.
//! Without a board, it takes one from the library.

use std::error::Error;

use rush::{Board, Cluster, Filter, Library, Puzzle, Solver, Tag};

fn main() -> Result<(), Box<dyn Error>> {
    let mut board: Board = match std::env::args().nth(1) {
        Some(text) => text.parse().map_err(|error| format!("{error}"))?,
        None => {
            let filter = Filter::new().moves(6..=8).with(Tag::BackUp);
            Library::embedded()
                .pick(&filter, 2024)
                .ok_or("no board matches")?
                .board
        }
    };
    println!("{board:#}\n");

    let mut solver = Solver::new();
    let Puzzle { moves, pattern, .. } =
        Puzzle::analyse(&mut solver, &board).ok_or("there is no solution")?;
    let cluster = Cluster::explore(&board);
    println!(
        "{moves} moves, among {} positions; {pattern}",
        cluster.size()
    );

    while let Some(hint) = cluster.best_move(&board) {
        board.apply(hint)?;
        println!("\n{}\n{board:#}", board.describe(hint));
    }
    Ok(())
}
