//! Boards that players paste or build.

use engine::pasted::is_padding;
use rush::{Board, BoardError, Solver};

use super::compass::from_north_up;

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
    Malformed(#[from] BoardError),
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
pub fn judge(text: &str) -> Result<Playable, Fault> {
    let board = read(text)?;
    if board.is_solved() || board.exit_move().is_some() {
        return Err(Fault::AlreadyOpen);
    }
    let par = Solver::new()
        .fewest_moves(&board)
        .ok_or(Fault::Unsolvable)?;
    Ok(Playable { board, par })
}

/// Reads the solver's notation, a database row, or a grid drawn as Temple shows it, with the gate at the top.
pub fn read(text: &str) -> Result<Board, Fault> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(Fault::TooLong);
    }
    let words = text
        .split(['\n', '\r'])
        .flat_map(|line| line.split('#').next())
        .flat_map(|line| line.split(is_padding));
    let cells: String = words.filter(|word| word.parse::<i64>().is_err()).collect();
    if cells.is_empty() {
        return Err(Fault::Missing);
    }
    match cells.parse() {
        Err(BoardError::MisplacedPrimary) => {
            Ok(from_north_up(&cells.chars().collect::<Vec<_>>()).parse()?)
        }
        parsed => Ok(parsed?),
    }
}
