//! A board as it is dealt.

use engine::content::Handle;
use rush::Board;

use crate::content::Idea;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub board: Board,
    pub par: u32,
    pub variation: bool,
    pub idea: Option<Handle<Idea>>,
}

impl Deal {
    pub fn plain(board: Board, par: u32) -> Self {
        Self {
            board,
            par,
            variation: false,
            idea: None,
        }
    }
}
