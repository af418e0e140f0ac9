//! Small random changes to a puzzle, from which the search grows new ones.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::candidates::has_full_lane;
use super::judge::less_one_part;
use crate::piece::{ALL_CELLS, Axis, Piece, bits};
use crate::{Board, SIZE};

const MOST_WALLS: u8 = 2;

/// A seeded source of choices.
pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> u32::BITS) as usize
    }

    pub fn choose<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let options: Vec<T> = options.into_iter().collect();
        let index = self.below(options.len());
        options.into_iter().nth(index)
    }
}

/// Shuffles `board` by a few moves, takes up to two parts away and adds up to two. The result is `None` where the
/// enumeration would leave it out.
pub(super) fn mutate(mut board: Board, dice: &mut Dice) -> Option<Board> {
    for _ in 0..dice.below(12) {
        board.apply(dice.choose(board.moves())?).ok()?;
    }
    let (removals, additions) = dice.choose([
        (0, 1),
        (1, 0),
        (1, 1),
        (1, 1),
        (1, 1),
        (1, 2),
        (2, 1),
        (2, 2),
    ])?;
    for _ in 0..removals {
        board = dice.choose(less_one_part(&board, 0, 0))?;
    }
    for _ in 0..additions {
        let gaps = ALL_CELLS & !board.occupied_mask();
        if board.wall_count() < MOST_WALLS && dice.below(5) == 0 {
            let wall = 1 << dice.choose(bits(gaps & !board.way_out()))?;
            board = board.with_walls(board.wall_mask() | wall);
        } else {
            board.push(dice.choose(pieces_within(gaps))?);
        }
    }
    (!has_full_lane(&board)).then_some(board)
}

fn pieces_within(gaps: u64) -> impl Iterator<Item = Piece> {
    let shapes = [
        (2, Axis::Horizontal),
        (2, Axis::Vertical),
        (3, Axis::Horizontal),
        (3, Axis::Vertical),
    ];
    bits(gaps)
        .flat_map(move |cell| {
            shapes.map(|(length, axis)| Piece::new(cell / SIZE, cell % SIZE, length, axis))
        })
        .filter(move |piece| {
            piece.is_on_board() && piece.mask() & !gaps == 0 && !piece.lies_along_exit_row()
        })
}
