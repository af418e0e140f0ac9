//! The ideas that a board asks of its player.

use std::fmt;
use std::str::FromStr;

use crate::layout::spans;
use crate::solver::Ban;
use crate::{Board, Move, Solver};

/// One fact about a board. It is written as `two-blockers`, `blocked-blocker`, `chain-N`, `back-up` or `move-twice`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tag {
    /// At least two pieces stand between the primary piece and the exit.
    TwoBlockers,
    /// One of them cannot clear the way until another piece has moved: the chain is 2 deep or more.
    BlockedBlocker,
    /// The [chain](Pattern::chain) is exactly this deep.
    Chain(u8),
    /// Every shortest solution moves the primary piece away from the exit.
    BackUp,
    /// Every shortest solution moves some piece, the primary piece included, more than once.
    MoveTwice,
}

/// The tags that are not a depth, with their names.
const NAMED: [(Tag, &str); 4] = [
    (Tag::TwoBlockers, "two-blockers"),
    (Tag::BlockedBlocker, "blocked-blocker"),
    (Tag::BackUp, "back-up"),
    (Tag::MoveTwice, "move-twice"),
];
const CHAIN_PREFIX: &str = "chain-";

/// The text is not the name of a [`Tag`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown tag {0:?}: the tags are two-blockers, blocked-blocker, chain-N (such as chain-3), back-up, move-twice"
)]
pub struct UnknownTag(pub String);

impl FromStr for Tag {
    type Err = UnknownTag;

    fn from_str(text: &str) -> Result<Self, UnknownTag> {
        let name = text.trim().to_ascii_lowercase();
        let named = NAMED
            .iter()
            .find(|(_, known)| *known == name)
            .map(|&(tag, _)| tag);
        named
            .or_else(|| {
                name.strip_prefix(CHAIN_PREFIX)?
                    .parse()
                    .ok()
                    .map(Self::Chain)
            })
            .ok_or_else(|| UnknownTag(text.to_owned()))
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Chain(depth) = self {
            return write!(formatter, "{CHAIN_PREFIX}{depth}");
        }
        let (_, name) = NAMED
            .iter()
            .find(|(tag, _)| tag == self)
            .ok_or(fmt::Error)?;
        formatter.write_str(name)
    }
}

/// All of a board's [`Tag`]s. It displays as their names joined by commas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pattern {
    /// How many pieces deep the way out is blocked: 0 if it is clear, 1 if every blocker can slide off it at once, 2
    /// if one must wait for a piece that can, and so on. Each piece takes its easier direction, as if it were plain.
    pub chain: u8,
    /// See [`Tag::TwoBlockers`].
    pub two_blockers: bool,
    /// See [`Tag::BackUp`].
    pub back_up: bool,
    /// See [`Tag::MoveTwice`].
    pub move_twice: bool,
}

impl Pattern {
    /// Whether the board has `tag`.
    pub fn has(self, tag: Tag) -> bool {
        match tag {
            Tag::TwoBlockers => self.two_blockers,
            Tag::BlockedBlocker => self.chain >= 2,
            Tag::Chain(depth) => self.chain == depth,
            Tag::BackUp => self.back_up,
            Tag::MoveTwice => self.move_twice,
        }
    }

    /// The board's tags. One of them is always its chain's depth.
    pub fn tags(self) -> impl Iterator<Item = Tag> {
        let all = [
            Tag::TwoBlockers,
            Tag::BlockedBlocker,
            Tag::Chain(self.chain),
            Tag::BackUp,
            Tag::MoveTwice,
        ];
        all.into_iter().filter(move |&tag| self.has(tag))
    }

    /// The pattern of `board`, given any one of its shortest solutions.
    pub(crate) fn find(solver: &mut Solver, board: &Board, solution: &[Move]) -> Self {
        let par = solution.len() as u32;
        let backs_up = solution
            .iter()
            .any(|slide| slide.piece == 0 && slide.steps < 0);
        let back_up = backs_up && !solver.can_do_without(board, par, Ban::BackingUp);

        let repeats = moved_pieces(solution).count_ones() < par;
        let must_repeat = back_up || par > board.block_count().into();
        let move_twice =
            must_repeat || (repeats && !solver.can_do_without(board, par, Ban::SecondMoves));

        let blockers = board
            .pieces()
            .iter()
            .filter(|piece| piece.mask() & board.way_out() != 0);
        Self {
            chain: chain_depth(board),
            two_blockers: blockers.count() >= 2,
            back_up,
            move_twice,
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, tag) in self.tags().enumerate() {
            let separator = if index == 0 { "" } else { "," };
            write!(formatter, "{separator}{tag}")?;
        }
        Ok(())
    }
}

/// One bit for each piece that `solution` moves.
pub(crate) fn moved_pieces(solution: &[Move]) -> u32 {
    solution
        .iter()
        .fold(0, |moved, slide| moved | 1 << slide.piece)
}

/// Counts the rounds until the way out is clear, when in each round every piece frees all the cells that it could
/// slide off, and a freed cell stays free.
fn chain_depth(board: &Board) -> u8 {
    let spans = spans(board);
    let mut blocked = board.occupied_mask();
    let mut rounds = 0;
    while blocked & board.way_out() != 0 {
        let mut still_blocked = board.wall_mask();
        for (piece, (lowest, highest)) in board.pieces().iter().zip(spans) {
            let (least, greatest) = piece.span(blocked);
            still_blocked |=
                piece.at(least.max(lowest)).mask() & piece.at(greatest.min(highest)).mask();
        }
        if still_blocked == blocked {
            break;
        }
        blocked = still_blocked;
        rounds += 1;
    }
    rounds
}
