//! One puzzle in play.

use engine::Digest;
use rush::{Board, IllegalMove, Move};

use super::compass::Slide;
use super::deal::Deal;
use super::oracle::Hint;
use super::refusal::Refusal;
use crate::content::Ruleset;

#[derive(Clone)]
pub(crate) struct Chamber {
    pub deal: Deal,
    pub board: Board,
    history: Vec<Move>,
    /// The oracle's answer for the present position.
    pub hint: Option<Hint>,
    /// The oracle has been asked here. Restarting does not forget it.
    pub hinted: bool,
}

impl Chamber {
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            board: deal.board,
            history: Vec::new(),
            hint: None,
            hinted: false,
        }
    }

    pub fn moves(&self) -> u32 {
        self.history.len() as u32
    }

    /// The most moves that still count as efficient.
    pub fn allowance(&self, ruleset: &Ruleset) -> u32 {
        self.deal.par + self.deal.par / ruleset.numbers.par_per_spare_move
    }

    pub fn is_open(&self) -> bool {
        self.board.exit_move().is_some()
    }

    /// Slides of one stone in a row are one move, so that keys and a hesitant finger cost no more than one drag.
    pub fn slide(&mut self, slide: Slide) -> Result<(), Refusal> {
        let mut step = slide.to_move(&self.board)?;
        self.board.apply(step).map_err(|illegal| match illegal {
            IllegalMove::NoDistance => Refusal::NoDistance,
            IllegalMove::NoSuchPiece | IllegalMove::Blocked => Refusal::Blocked,
        })?;
        self.hint = self.hint.and_then(|hint| rest_of(hint, slide));
        if let Some(last) = self.history.pop_if(|last| last.piece == step.piece) {
            step.steps += last.steps;
        }
        if step.steps != 0 {
            self.history.push(step);
        }
        Ok(())
    }

    /// Takes back the last move, and returns the slide that did so.
    pub fn undo(&mut self) -> Result<Slide, Refusal> {
        let back = self.history.pop().ok_or(Refusal::NothingToUndo)?.reversed();
        self.board.apply(back).expect("a move can be taken back");
        self.hint = None;
        Ok(Slide::of(&self.board, back))
    }

    pub fn restart(&mut self) -> Result<(), Refusal> {
        if self.history.is_empty() {
            return Err(Refusal::NothingToUndo);
        }
        *self = Self {
            hinted: self.hinted,
            ..Self::new(self.deal)
        };
        Ok(())
    }

    pub fn ask_oracle(&mut self) -> Result<Hint, Refusal> {
        if self.hint.is_some() {
            return Err(Refusal::AlreadyShown);
        }
        let hint = Hint::find(&self.board)
            .expect("moves can be taken back, so a dealt board stays solvable");
        self.hint = Some(hint);
        self.hinted = true;
        Ok(hint)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest
            .text(&self.board.to_string())
            .number(self.deal.par)
            .number(self.moves())
            .number(self.hinted);
    }
}

/// What is left of a hint after a slide that went only part of its way, as one press of a key does.
fn rest_of(mut hint: Hint, made: Slide) -> Option<Hint> {
    let follows = made.stone == hint.slide.stone
        && made.way == hint.slide.way
        && made.cells < hint.slide.cells;
    if !follows {
        return None;
    }
    hint.slide.cells -= made.cells;
    Some(hint)
}
