//! One puzzle in play.

use engine::{Digest, Millis};
use rush::{Board, Kind, Move, Solver};

use super::compass::Slide;
use super::deal::{Deal, Gem};
use super::gate::{Reward, Terms};
use super::oracle::Hint;
use super::refusal::Refusal;
use crate::content::Ruleset;

#[derive(Clone)]
pub(crate) struct Chamber {
    pub deal: Deal,
    /// `None` where no gate has promised anything.
    pub terms: Option<Terms>,
    pub position: Position,
    history: Vec<Made>,
    /// Moves made before a tool changed the board. They cannot be taken back.
    banked: u32,
    /// The oracle's answer for the present position.
    pub hint: Option<Hint>,
    /// The oracle has spoken here. Restarting does not forget it.
    pub hinted: bool,
    pub questions: u32,
    /// Answers that the oracle will go on to give unasked.
    pub answers_owed: u32,
    pub is_tool_used: bool,
    pub entered_at: Millis,
    /// The lava waits until then for the first slide.
    pub waits_until: Option<Millis>,
}

/// All that an undo takes back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub has_gem: bool,
    pub is_dead_end: bool,
}

/// A move, which may have been made in several slides.
#[derive(Clone, Copy)]
struct Made {
    from: Position,
    piece: u8,
}

impl Chamber {
    pub fn new(deal: Deal, terms: Option<Terms>, entered_at: Millis) -> Self {
        Self {
            deal,
            terms,
            position: Position {
                board: deal.board,
                has_gem: false,
                is_dead_end: false,
            },
            history: Vec::new(),
            banked: 0,
            hint: None,
            hinted: false,
            questions: 0,
            answers_owed: 0,
            is_tool_used: false,
            entered_at,
            waits_until: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    pub fn moves(&self) -> u32 {
        self.banked + self.history.len() as u32
    }

    pub fn has_history(&self) -> bool {
        !self.history.is_empty()
    }

    /// The gem, once it has been uncovered.
    pub fn gem_in_hand(&self) -> Option<Gem> {
        self.deal.gem.filter(|_| self.position.has_gem)
    }

    /// The moves that earn a star: par, and those of a gem in hand.
    pub fn target(&self) -> u32 {
        self.deal.par + self.gem_in_hand().map_or(0, |gem| gem.extra_moves)
    }

    /// The most moves that still count as efficient.
    pub fn allowance(&self, ruleset: &Ruleset) -> u32 {
        self.target() + self.deal.par / ruleset.numbers.par_per_spare_move
    }

    /// What its gate will pay, as things stand.
    pub fn reward(&self) -> Option<Reward> {
        let terms = self.terms?;
        let with_tool = Reward {
            time: terms.quick_time,
            ..Reward::default()
        };
        Some(if self.is_tool_used {
            with_tool
        } else {
            terms.reward
        })
    }

    /// A stone may press the last plate with the sarcophagus at the gate already.
    pub fn is_open(&self) -> bool {
        self.board().exit_move().is_some() || self.board().is_solved()
    }

    /// Slides of one stone in a row are one move, so that keys and a hesitant finger cost no more than one drag.
    pub fn slide(&mut self, slide: Slide) -> Result<(), Refusal> {
        let step = slide.to_move(self.board())?;
        let from = self.position;
        let applied = self.position.board.apply(step);
        applied.expect("the slide has been checked");
        self.look_over(step);
        self.hint = self.hint.and_then(|hint| rest_of(hint, slide));
        match self.history.last().copied() {
            Some(last) if self.goes_on_with(&last, step) => {
                if last.from == self.position {
                    self.history.pop();
                }
            }
            _ => self.history.push(Made {
                from,
                piece: step.piece,
            }),
        }
        Ok(())
    }

    /// The board before the move that this slide would begin, or go on with.
    pub fn start_of_move(&self, slide: Slide) -> Board {
        match (self.history.last(), slide.to_move(self.board())) {
            (Some(last), Ok(step)) if self.goes_on_with(last, step) => last.from.board,
            _ => *self.board(),
        }
    }

    /// Takes back the last move, and returns the slide that did so.
    pub fn undo(&mut self) -> Result<Slide, Refusal> {
        let Made { from, piece } = self.history.pop().ok_or(Refusal::NothingToUndo)?;
        let offset = |board: &Board| board.pieces()[usize::from(piece)].offset as i8;
        let steps = offset(&from.board) - offset(self.board());
        self.position = from;
        self.hint = None;
        Ok(Slide::of(self.board(), Move { piece, steps }))
    }

    pub fn restart(&mut self) -> Result<(), Refusal> {
        self.position = self.history.first().ok_or(Refusal::NothingToUndo)?.from;
        self.history.clear();
        self.hint = None;
        Ok(())
    }

    pub fn ask_oracle(&mut self) -> Result<Hint, Refusal> {
        if self.hint.is_some() {
            return Err(Refusal::AlreadyShown);
        }
        let hint = Hint::find(self.board()).ok_or(Refusal::DeadEnd)?;
        self.hint = Some(hint);
        self.hinted = true;
        Ok(hint)
    }

    /// Goes on from the board that a tool has left.
    pub fn rework(&mut self, board: Board) {
        self.is_tool_used = true;
        self.reshape(board);
    }

    /// Goes on from a changed board, which can be solved. The gem does not survive it.
    pub fn reshape(&mut self, board: Board) {
        self.deal.gem = None;
        if board != *self.board() {
            self.banked = self.moves();
            self.history.clear();
            self.hint = None;
            self.position.board = board;
            self.position.is_dead_end = false;
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest
            .text(&self.board().to_string())
            .number(self.deal.par)
            .number(self.moves())
            .number(self.hinted);
        if let Some(reward) = self.reward() {
            digest
                .number(reward.time)
                .number(reward.mana)
                .number(self.target())
                .number(self.is_tool_used);
        }
    }

    /// Notices what a slide has brought about. Only ice and ratchets cannot slide back, so only they can close the
    /// last way out.
    fn look_over(&mut self, step: Move) {
        let position = &mut self.position;
        if let Some(gem) = self.deal.gem {
            position.has_gem |= position.board.is_uncovered(gem.cell);
        }
        let is_one_way = matches!(
            position.board.kind(step.piece),
            Kind::Ice | Kind::Ratchet(_)
        );
        if is_one_way && !position.is_dead_end {
            position.is_dead_end = Solver::new().fewest_moves(&position.board).is_none();
        }
    }

    /// Sliding off a gem and back over it is two moves, or else every gem would be free.
    fn goes_on_with(&self, last: &Made, step: Move) -> bool {
        let is_same_stone =
            last.piece == step.piece || self.board().kind(step.piece) == Kind::Yoke(last.piece);
        let covers_new_gem = self
            .gem_in_hand()
            .is_some_and(|gem| !last.from.has_gem && !self.board().is_uncovered(gem.cell));
        is_same_stone && !covers_new_gem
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
