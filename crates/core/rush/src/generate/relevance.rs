//! Proving, without a search, that a board has a piece which makes no difference.
//!
//! The primary piece needs the cells from itself to the exit. A piece that can be on a cell which another needs may
//! have to slide just clear of it, either way, and so needs the cells that it would then lie on. Any solution can be
//! trimmed until its pieces enter only cells that they need. So a piece that can never be on such a cell is spare.

use crate::board::MAX_PIECES;
use crate::{Axis, Board, Piece};

/// What one piece can do, as masks of cells.
#[derive(Clone, Copy, Default)]
struct Slider {
    stride: u8,
    /// Its length times its stride.
    extent: u8,
    lane: u64,
    /// The part of the lane that its lane-mate leaves to it.
    room: u64,
    /// The piece at the least and at the greatest offset that it might reach.
    least: u64,
    greatest: u64,
    /// All the cells from the one to the other.
    range: u64,
}

impl Slider {
    /// `along` has the cells of all the pieces that lie its way.
    fn new(piece: Piece, frame: u64, along: u64) -> Self {
        let (mask, stride) = (piece.mask(), piece.axis.stride());
        let lane = piece.axis.lane_mask(piece.lane) & !frame;
        let mate = along & lane & !mask;
        let extent_of_mate = mate
            .checked_ilog2()
            .map_or(0, |last| last - mate.trailing_zeros() + u32::from(stride));
        let room = if mate > mask {
            lane >> extent_of_mate
        } else {
            lane << extent_of_mate
        };
        Self {
            stride,
            extent: piece.length * stride,
            lane,
            room: room & lane,
            least: mask,
            greatest: mask,
            range: mask,
        }
    }

    /// Widens its range as far as the `fixed` cells allow, and gives the cells that it can then leave.
    fn stretch(&mut self, fixed: u64) -> u64 {
        let open = self.room & !fixed | self.range;
        let held = self.least & self.greatest;
        while self.greatest << self.stride & !open == 0 {
            self.greatest <<= self.stride;
            self.range |= self.greatest;
        }
        while self.least & !(open << self.stride) == 0 {
            self.least >>= self.stride;
            self.range |= self.least;
        }
        held & !(self.least & self.greatest)
    }

    /// The cells that it would lie on, just clear of any of `cells`.
    fn clear_of(&self, cells: u64) -> u64 {
        let (last, first) = (
            cells << self.extent & self.lane,
            cells >> self.extent & self.lane,
        );
        let across = self.extent - self.stride;
        let ahead = last | last >> self.stride | last >> across;
        let behind = first | first << self.stride | first << across;
        ahead | behind
    }
}

/// For each piece of a cluster, a range that it never leaves.
#[derive(Default)]
pub(super) struct Ranges {
    sliders: [Slider; MAX_PIECES],
    count: usize,
}

impl Ranges {
    /// Lets each piece slide over every cell that any piece could leave. The board has no walls but its frame, and at
    /// most two pieces in a lane.
    pub fn load(&mut self, board: &Board) {
        let horizontal = board.axis_mask(Axis::Horizontal);
        let along = [
            horizontal,
            board.occupied_mask() & !board.wall_mask() & !horizontal,
        ];
        self.count = board.pieces().len();
        let sliders = &mut self.sliders[..self.count];
        for (slider, &piece) in sliders.iter_mut().zip(board.pieces()) {
            *slider = Slider::new(piece, board.wall_mask(), along[piece.axis as usize]);
        }
        let mut fixed = board.occupied_mask();
        loop {
            let before = fixed;
            for slider in sliders.iter_mut() {
                fixed &= !slider.stretch(fixed);
            }
            if fixed == before {
                return;
            }
        }
    }

    /// Whether some piece is spare in every position of the cluster.
    pub fn always_have_a_spare(&self) -> bool {
        let primary = self.sliders[0];
        self.have_a_spare(primary.range & !primary.least, |index| {
            self.sliders[index].range
        })
    }

    /// Whether some piece is spare in one position of the cluster.
    pub fn have_a_spare_in(&self, board: &Board) -> bool {
        // If the primary piece backs up, it must cross its own cells again.
        let way_out = board.way_out() | board.pieces()[0].mask();
        self.have_a_spare(way_out, |index| board.pieces()[index].mask())
    }

    /// `start` gives the cells on which a piece may be at first.
    fn have_a_spare(&self, way_out: u64, start: impl Fn(usize) -> u64) -> bool {
        let mut needs = [0; MAX_PIECES];
        needs[0] = way_out;
        // The cells that at least one piece needs, and those that at least two do.
        let (mut once, mut twice) = (way_out, 0);
        let mut spare = (1_u32 << self.count) - 2;
        loop {
            let mut news = 0;
            for (index, slider) in self.sliders[..self.count].iter().enumerate() {
                let needed_by_others = once & !needs[index] | twice;
                let in_the_way = (start(index) | needs[index]) & slider.range & needed_by_others;
                let new = slider.clear_of(in_the_way) & !needs[index];
                needs[index] |= new;
                twice |= once & new;
                once |= new;
                news |= new;
                spare &= !(u32::from(in_the_way != 0) << index);
            }
            if spare == 0 || news == 0 {
                return spare != 0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cluster, Filter, Library};

    fn verdicts(board: &Board) -> (bool, bool) {
        let mut ranges = Ranges::default();
        ranges.load(board);
        (ranges.always_have_a_spare(), ranges.have_a_spare_in(board))
    }

    #[test]
    fn no_minimal_puzzle_is_said_to_have_a_spare_piece() {
        let puzzles = Library::embedded().matching(&Filter::new().walls(0..=0));
        for (index, puzzle) in puzzles.enumerate() {
            assert_eq!(verdicts(&puzzle.board), (false, false), "{}", puzzle.board);
            if index % 200 == 0 {
                let solved = Cluster::explore(&puzzle.board).boards_at(0).next().unwrap();
                assert!(!verdicts(&solved).0, "{solved}");
            }
        }
    }

    #[test]
    fn a_piece_is_spare_if_it_is_never_in_the_way_or_starts_out_of_it() {
        let verdicts = |text: &str| verdicts(&text.parse().unwrap());
        assert_eq!(
            verdicts("ooooCC ooooBo AAooBo ooooBo oooooo oooooo"),
            (true, true)
        );
        assert_eq!(
            verdicts("oooooo ooooBo AAooBo ooooBo oooooo CCoooo"),
            (false, true)
        );
        assert_eq!(
            verdicts("oooooo ooooBo AAooBo ooooBo oooooo ooooCC"),
            (false, false)
        );
    }
}
