//! A board compiled for search, so that a position is one word and all its moves are another.
//!
//! A piece never leaves its lane or passes a wall or a lane-mate, so it has at most five *placements*. Each placement
//! gets one bit of a `u64`; a piece's bits are adjacent and form its *field*. A *state* sets one bit in each field. A
//! *move* is the bit of the placement that it ends on. Bits ascend with piece, then offset, as [`Move`]s do.

use crate::board::MAX_PIECES;
use crate::piece::{ALL_CELLS, Axis, Piece, bits};
use crate::{Board, CELLS, Move, SIZE};

const PLACEMENTS: usize = u64::BITS as usize;

/// With no more pieces than this, a layout depends only on the walls and on what each lane holds.
#[cfg(not(target_family = "wasm"))]
pub(crate) const MOST_PIECES_UNPINNED: u8 = 16;

/// What the search needs to know about a move that ends on one placement.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placement {
    /// All the placements of the same piece.
    pub field: u64,
    /// Those so far off that a slide from them crosses cells which it neither starts nor ends on.
    pub distant: u64,
    /// Other pieces' placements on the cells that such a slide crosses.
    pub crossed: u64,
}

#[derive(Clone)]
pub(crate) struct Layout {
    /// For each byte of a state, the other pieces' placements that the placements in that byte overlap.
    overlaps: Box<[[u64; 256]; 8]>,
    placements: [Placement; PLACEMENTS],
    /// The piece and offset of each placement.
    positions: [(u8, u8); PLACEMENTS],
    /// For each cell, the placements that cover it.
    covering: [u64; CELLS as usize],
    /// Every placement but the lowest of each field.
    above_lowest: u64,
    /// Every placement but the highest of each field.
    below_highest: u64,
    goal: u64,
    start: u64,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            overlaps: Box::new([[0; 256]; 8]),
            placements: [Placement::default(); PLACEMENTS],
            positions: [(0, 0); PLACEMENTS],
            covering: [0; CELLS as usize],
            above_lowest: 0,
            below_highest: 0,
            goal: 0,
            start: 0,
        }
    }
}

impl Layout {
    /// Compiles `board`, in place of the last one.
    pub fn load(&mut self, board: &Board) {
        (self.above_lowest, self.below_highest, self.goal, self.start) = (0, 0, 0, 0);
        let mut covering = [0_u64; CELLS as usize];
        let mut count = 0;
        for (index, (&piece, (least, greatest))) in
            (0..).zip(board.pieces().iter().zip(spans(board)))
        {
            let field = ((2 << (greatest - least)) - 1) << count;
            self.above_lowest |= field & (field << 1);
            self.below_highest |= field & (field >> 1);
            self.start |= 1 << (count + usize::from(piece.offset - least));
            if index == 0 && greatest + piece.length == SIZE {
                self.goal = 1 << (greatest - least);
            }
            for offset in least..=greatest {
                self.placements[count].field = field;
                self.positions[count] = (index, offset);
                for cell in piece.at(offset).cells() {
                    covering[usize::from(cell)] |= 1 << count;
                }
                count += 1;
            }
        }

        let mut overlaps = [0; PLACEMENTS];
        for (overlap, &(index, offset)) in overlaps.iter_mut().zip(&self.positions[..count]) {
            let cells = board.pieces()[usize::from(index)].at(offset).cells();
            *overlap = cells.fold(0, |all, cell| all | covering[usize::from(cell)]);
        }
        for (bit, placement) in self.placements[..count].iter_mut().enumerate() {
            overlaps[bit] &= !placement.field;
        }
        self.covering = covering;
        self.note_long_slides(board, &overlaps[..count]);
        self.tabulate(&overlaps[..count]);
    }

    /// Only a piece of length 2 can slide further than its length. It then passes the placement two short of its end.
    fn note_long_slides(&mut self, board: &Board, overlaps: &[u64]) {
        for (bit, placement) in self.placements[..overlaps.len()].iter_mut().enumerate() {
            (placement.distant, placement.crossed) = (0, 0);
            if board.pieces()[usize::from(self.positions[bit].0)].length > 2 {
                continue;
            }
            let here = 1_u64 << bit;
            let below = (here >> 3 | here >> 4) & placement.field;
            let above = (here << 3 | here << 4) & placement.field;
            if below != 0 {
                (placement.distant, placement.crossed) = (below, overlaps[bit - 2]);
            } else if above != 0 {
                (placement.distant, placement.crossed) = (above, overlaps[bit + 2]);
            }
        }
    }

    /// Entries for bits past the last placement go stale, but no state sets those bits.
    fn tabulate(&mut self, overlaps: &[u64]) {
        for (table, byte) in self.overlaps.iter_mut().zip(overlaps.chunks(8)) {
            for (bit, &overlap) in byte.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                for (entry, &rest) in with.iter_mut().zip(without.iter()) {
                    *entry = rest | overlap;
                }
            }
        }
    }

    /// Every legal move from `state`.
    #[inline]
    pub fn moves(&self, state: u64) -> u64 {
        let (forwards, backwards) = self.slides(state);
        forwards | backwards
    }

    /// The moves forwards, and those backwards: each piece floods outwards through the placements that nothing overlaps.
    #[inline]
    pub fn slides(&self, state: u64) -> (u64, u64) {
        let bytes = self.overlaps.iter().zip(state.to_le_bytes());
        let free = !bytes.fold(0, |blocked, (table, byte)| {
            blocked | table[usize::from(byte)]
        });

        // Upwards, a carry runs through the free placements.
        let open = free & self.above_lowest;
        let forwards = open & !open.wrapping_add((state << 1) & open);

        // Downwards there is no carry: spread by one, one more, then two.
        let open = free & self.below_highest;
        let mut backwards = (state >> 1) & open;
        backwards |= (backwards >> 1) & open;
        backwards |= (backwards >> 2) & open & (open >> 1);
        (forwards, backwards)
    }

    /// The placements that cover a cell.
    pub fn covering(&self, cell: u8) -> u64 {
        self.covering[usize::from(cell)]
    }

    #[inline]
    pub fn placement(&self, bit: u32) -> &Placement {
        &self.placements[bit as usize % PLACEMENTS]
    }

    /// The placements worth stopping on. One is *dominated* if a neighbour in its field overlaps nothing that it does
    /// not: the piece can then always go to that neighbour instead, where it is in nobody's way. Of two equal
    /// neighbours, the lower stays.
    pub fn worthwhile(&self) -> u64 {
        let overlaps = |bit: u8| self.overlaps[usize::from(bit / 8)][1 << (bit % 8)];
        let mut dominated = 0;
        for upper in bits(self.above_lowest) {
            let (below, above) = (overlaps(upper - 1), overlaps(upper));
            let lower_will_do = below & !above == 0;
            let upper_is_better = above & !below == 0 && !lower_will_do;
            dominated |=
                u64::from(lower_will_do) << upper | u64::from(upper_is_better) << (upper - 1);
        }
        !dominated | self.goal
    }

    /// The field of the primary piece.
    pub fn primary(&self) -> u64 {
        self.placements[0].field
    }

    /// The state of the loaded board.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The placement of the primary piece at the exit, or 0 if a wall or a lane-mate keeps it away.
    pub fn goal(&self) -> u64 {
        self.goal
    }

    /// The state after the move that ends on `bit`.
    #[inline]
    pub fn after(&self, state: u64, bit: u32) -> u64 {
        state & !self.placement(bit).field | 1 << bit
    }

    /// The move between two neighbouring states.
    pub fn move_between(&self, from: u64, to: u64) -> Move {
        let (left, entered) = ((from & !to).trailing_zeros(), (to & !from).trailing_zeros());
        Move {
            piece: self.positions[entered as usize].0,
            steps: entered as i8 - left as i8,
        }
    }

    /// Each piece's offset in `state`.
    pub fn offsets(&self, state: u64) -> impl Iterator<Item = u8> {
        bits(state).map(|bit| self.positions[usize::from(bit)].1)
    }

    /// The state with the pieces at `offsets`, if each of them has such a placement.
    pub fn state(&self, offsets: impl Iterator<Item = u8>) -> Option<u64> {
        bits(self.start)
            .zip(offsets)
            .try_fold(0, |state, (bit, offset)| {
                let wanted = bit
                    .checked_add(offset)?
                    .checked_sub(self.positions[usize::from(bit)].1)?;
                let placement =
                    1_u64.checked_shl(wanted.into())? & self.placement(bit.into()).field;
                (placement != 0).then_some(state | placement)
            })
    }
}

/// The least and greatest offset that walls and lane-mates leave to each piece: 64 placements at most in all.
pub(crate) fn spans(board: &Board) -> [(u8, u8); MAX_PIECES] {
    let along = [Axis::Horizontal, Axis::Vertical].map(|axis| board.axis_mask(axis));
    let mut spans = [(0, 0); MAX_PIECES];
    let mut placements = 0;
    for (span, &piece) in spans.iter_mut().zip(board.pieces()) {
        let (least, greatest) = piece.span(board.wall_mask());
        let stretch = Piece {
            offset: least,
            length: greatest - least + piece.length,
            ..piece
        };
        let mates = along[piece.axis as usize] & stretch.mask() & !piece.mask();
        let behind = (mates & ((1 << piece.first_cell()) - 1)).count_ones() as u8;
        let ahead = mates.count_ones() as u8 - behind;
        *span = (least + behind, greatest - ahead);
        placements += usize::from(span.1 - span.0) + 1;
    }
    if placements > PLACEMENTS {
        pin_frozen_lanes(board, &mut spans);
    }
    spans
}

/// Only 17 or 18 pieces of length 2, spread over all twelve lanes, have more than 64 placements. There a gap always
/// hops two cells, so a lane is frozen unless some gap shares its parity. Two gaps lie on opposite chequerboard
/// colours and so agree in row parity or in column parity, which freezes at least three lanes.
fn pin_frozen_lanes(board: &Board, spans: &mut [(u8, u8)]) {
    let gaps = ALL_CELLS & !board.occupied_mask();
    for (span, piece) in spans.iter_mut().zip(board.pieces()) {
        let mut same_parity = (piece.lane % 2..SIZE).step_by(2);
        if same_parity.all(|lane| piece.axis.lane_mask(lane) & gaps == 0) {
            *span = (piece.offset, piece.offset);
        }
    }
}
