//! Boards that players paste or build.

use rush::{Board, Doubt, ReadError, Solver, Special};

use crate::content::Ruleset;

/// Room for a board in any layout, with comments.
pub const MOST_CHARACTERS: usize = 2_000;

/// Why a board cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no board: give its 36 cells")]
    Missing,
    #[error("the text is over {MOST_CHARACTERS} characters long, and a board has 36 cells")]
    TooLong,
    #[error(transparent)]
    Malformed(ReadError),
    #[error("`{0}` is not part of this edition")]
    Unknown(Special),
    #[error("nothing stands between the sarcophagus and the gate")]
    AlreadyOpen,
    #[error("no moves can free the sarcophagus")]
    Unsolvable,
}

/// A board that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playable {
    pub board: Board,
    pub par: u32,
}

/// Reads and solves a board.
pub fn judge(ruleset: &Ruleset, text: &str) -> Result<Playable, Fault> {
    let board = read(ruleset, text)?;
    if board.is_solved() || board.exit_move().is_some() {
        return Err(Fault::AlreadyOpen);
    }
    let par = Solver::new()
        .fewest_moves(&board)
        .ok_or(Fault::Unsolvable)?;
    Ok(Playable { board, par })
}

/// Reads whatever `undercroft solve` does, if the edition has its stones.
pub fn read(ruleset: &Ruleset, text: &str) -> Result<Board, Fault> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(Fault::TooLong);
    }
    let doubt = match ruleset.numbers.refuses_doubtful_boards {
        true => Doubt::Refuse,
        false => Doubt::TrustA,
    };
    let board = rush::read_one(text, doubt).map_err(|error| match error {
        ReadError::Missing => Fault::Missing,
        other => Fault::Malformed(other),
    })?;
    let is_known = |special| ruleset.stones.iter().any(|stone| stone.rule == special);
    match board.specials().find(|&special| !is_known(special)) {
        Some(special) => Err(Fault::Unknown(special)),
        None => Ok(board),
    }
}
