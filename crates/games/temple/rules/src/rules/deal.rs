//! A board as it is dealt.

use engine::content::Handle;
use rush::Board;

use crate::content::{FixedBoard, Idea};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub board: Board,
    pub par: u32,
    pub variation: bool,
    pub idea: Option<Handle<Idea>>,
    /// It brings in a special stone.
    pub is_lesson: bool,
    /// Its gate is to look for a place for a gem.
    pub wants_gem: bool,
    pub gem: Option<Gem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gem {
    /// As the solver numbers them.
    pub cell: u8,
    /// What uncovering it adds to the par.
    pub extra_moves: u32,
    pub mana: u32,
}

impl Deal {
    pub fn plain(board: Board, par: u32) -> Self {
        Self {
            board,
            par,
            variation: false,
            idea: None,
            is_lesson: false,
            wants_gem: false,
            gem: None,
        }
    }

    pub fn fixed(written: &FixedBoard) -> Self {
        Self {
            idea: written.idea,
            is_lesson: written.is_lesson(),
            ..Self::plain(written.puzzle, written.par)
        }
    }
}
