//! Checking what a library says about its puzzles.

use std::collections::HashSet;

use super::judge::without_a_spare_part;
use crate::{Board, Cluster, Filter, Library, Pattern, Puzzle, Solver, batch};

/// Something that a library gets wrong about one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It has no solution.
    #[error("it is unsolvable")]
    Unsolvable,
    /// It needs this many moves, which is not what is listed.
    #[error("it needs {0} moves, not the number listed")]
    Length(u32),
    /// It has these tags, which are not those listed.
    #[error("its tags are {0}, not those listed")]
    Tags(Pattern),
    /// It is also listed earlier.
    #[error("it is listed twice")]
    Repeated,
    /// It is not the one position that stands for its cluster.
    #[error("it is not the hardest position of its cluster")]
    NotHardest,
    /// A piece or a wall makes no difference to it.
    #[error("it is not minimal")]
    NotMinimal,
    /// One of its special pieces or plates makes no difference to it.
    #[error("a special stone or a plate makes no difference to it")]
    IdleSpecial,
}

/// How much [`audit`] proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rigour {
    /// Lengths and tags are right, special rules matter, and no board is repeated.
    Labels,
    /// Also, each board is the hardest of its cluster, so that no two share a cluster, and each plain one is minimal.
    Clusters,
}

/// Solves every board of a library again, on the current `rayon` pool. `on_checked` is called after each.
pub fn audit(
    library: &Library,
    rigour: Rigour,
    on_checked: impl Fn() + Sync,
) -> Vec<(Board, Flaw)> {
    let puzzles: Vec<Puzzle> = library.matching(&Filter::new()).collect();
    let verdicts = batch::map(&puzzles, |solver, puzzle| {
        let verdict = check(solver, puzzle, rigour);
        on_checked();
        verdict
    });
    let mut seen = HashSet::new();
    let flaw_of = |(puzzle, verdict): (&Puzzle, Result<(), Flaw>)| {
        let repeated = (!seen.insert(puzzle.board)).then_some(Flaw::Repeated);
        Some((puzzle.board, verdict.err().or(repeated)?))
    };
    puzzles.iter().zip(verdicts).filter_map(flaw_of).collect()
}

fn check(solver: &mut Solver, listed: &Puzzle, rigour: Rigour) -> Result<(), Flaw> {
    let board = listed.board;
    let found = Puzzle::analyse(solver, &board).ok_or(Flaw::Unsolvable)?;
    if found.moves != listed.moves {
        Err(Flaw::Length(found.moves))
    } else if found.pattern != listed.pattern {
        Err(Flaw::Tags(found.pattern))
    } else if !board.is_plain() && !solver.specials_matter(&board) {
        Err(Flaw::IdleSpecial)
    } else if rigour == Rigour::Labels {
        Ok(())
    } else if Cluster::explore(&board).hardest() != Some(board) {
        Err(Flaw::NotHardest)
    } else if board.is_plain() && without_a_spare_part(solver, &board, 0).is_some() {
        Err(Flaw::NotMinimal)
    } else {
        Ok(())
    }
}
