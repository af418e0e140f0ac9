//! Every board on which nothing can slide left or up.
//!
//! A cluster's least state is such a board, so they are the only candidates for its canonical state. Rows are filled
//! first. Each cell that a row's piece could slide into must then be covered by a wall or a column's piece, and each
//! column's piece must rest under something: two tests on bitboards, which cut off most of the tree.
//!
//! With the primary piece held at the exit, the same walk gives a candidate for every solvable cluster, and no other.

use std::collections::BTreeSet;

use crate::piece::{ALL_CELLS, Axis, Piece, bits};
use crate::{Board, EXIT_ROW, SIZE};

/// One way to fill a lane.
#[derive(Clone)]
struct Filling {
    pieces: Vec<Piece>,
    cells: u64,
    /// The cells that others must cover, or one of these pieces could slide left or up.
    stops: u64,
}

impl Filling {
    fn lengths(&self) -> Vec<u8> {
        self.pieces.iter().map(|piece| piece.length).collect()
    }
}

/// A square of cells that includes the exit. A smaller board is a 6×6 one with walls all around that square.
pub(super) struct Square {
    pub frame: u64,
    /// For each row and each column, the ways to fill it.
    rows: Vec<Vec<Filling>>,
    columns: Vec<Vec<Filling>>,
}

/// One of `of` even samples of the candidates that have exactly `walls` walls.
#[derive(Clone, Copy)]
pub(super) struct Shard {
    pub walls: u8,
    pub index: u32,
    pub of: u32,
}

impl Shard {
    /// All the candidates without walls.
    pub const WHOLE: Self = Self {
        walls: 0,
        index: 0,
        of: 1,
    };

    /// The shard to take at `turn`; `of` turns take each once, if `of` is prime. The lowest-numbered shards have nearly
    /// empty rows, and so far more candidates and few puzzles: a sample must not start with them.
    pub fn scattered(walls: u8, turn: u32, of: u32) -> Self {
        const STRIDE: u64 = 2_654_435_761;
        Self {
            walls,
            index: ((u64::from(turn) + 1) * STRIDE % u64::from(of)) as u32,
            of,
        }
    }
}

impl Square {
    pub fn new(size: u8) -> Self {
        let (top, left) = (EXIT_ROW - (size - 1) / 2, SIZE - size);
        let cells_of = |axis: Axis, first| {
            (first..first + size).fold(0, |all, lane| all | axis.lane_mask(lane))
        };
        let inside = cells_of(Axis::Horizontal, top) & cells_of(Axis::Vertical, left);

        let mut rows = Vec::new();
        for row in top..top + size {
            let mut ways = fillings(Piece::new(row, left, size, Axis::Horizontal));
            if row == EXIT_ROW {
                ways.retain(|way| matches!(way.pieces[..], [Piece { length: 2, .. }]));
                rows.insert(0, ways);
            } else {
                rows.push(ways);
            }
        }
        let columns = (left..SIZE)
            .map(|column| fillings(Piece::new(top, column, size, Axis::Vertical)))
            .collect();
        Self {
            frame: ALL_CELLS & !inside,
            rows,
            columns,
        }
    }

    /// The number of ways to say which pieces each row holds, in which order.
    pub fn stocks(&self) -> usize {
        self.rows.iter().map(|ways| stocks_of(ways).len()).product()
    }

    /// The square whose rows hold one such stock, and whose primary piece is held at the exit.
    pub fn solved_with(&self, mut stock: usize) -> Self {
        let mut rows = self.rows.clone();
        for ways in &mut rows {
            let stocks = stocks_of(ways);
            ways.retain(|way| way.lengths() == stocks[stock % stocks.len()]);
            stock /= stocks.len();
        }
        rows[0].retain(|way| way.pieces[0].offset + way.pieces[0].length == SIZE);
        rows[0][0].stops = 0;
        Self {
            frame: self.frame,
            rows,
            columns: self.columns.clone(),
        }
    }

    /// Visits the candidates of one shard: those whose arrangement of rows has a number congruent to its index.
    pub fn visit(&self, shard: Shard, visitor: &mut impl FnMut(&Board)) {
        let arrangements: usize = self.rows.iter().map(Vec::len).product();
        for mut number in (shard.index as usize..arrangements).step_by(shard.of as usize) {
            let mut rows = Board::assemble(self.frame, []);
            let mut stops = 0;
            for ways in &self.rows {
                let way = &ways[number % ways.len()];
                number /= ways.len();
                for &piece in &way.pieces {
                    rows.push(piece);
                }
                stops |= way.stops;
            }
            let sites = ALL_CELLS & !rows.occupied_mask() & !rows.way_out();
            let mut walk = Walk {
                square: self,
                pieces: rows.pieces().to_vec(),
                stops,
                walls: self.frame,
                visitor,
            };
            walk.place_walls(shard.walls, sites, rows.occupied_mask());
        }
    }
}

fn stocks_of(ways: &[Filling]) -> Vec<Vec<u8>> {
    let distinct: BTreeSet<Vec<u8>> = ways.iter().map(Filling::lengths).collect();
    distinct.into_iter().collect()
}

/// Whether the enumeration leaves the board out, for a row full of its pieces and walls or a column full of its pieces.
pub(super) fn has_full_lane(board: &Board) -> bool {
    has_full(
        Axis::Horizontal,
        board.axis_mask(Axis::Horizontal) | board.wall_mask(),
        0,
    ) || has_full(Axis::Vertical, board.axis_mask(Axis::Vertical), 0)
}

fn has_full(axis: Axis, cells: u64, frame: u64) -> bool {
    let mut lanes = (0..SIZE).map(|lane| axis.lane_mask(lane) & !frame);
    lanes.any(|lane| lane != 0 && lane & !cells == 0)
}

/// The ways to put pieces on the cells of `lane` that leave at least one free.
fn fillings(lane: Piece) -> Vec<Filling> {
    let mut ways = vec![Vec::<Piece>::new()];
    let mut next = 0;
    while let Some(way) = ways.get(next).cloned() {
        let free_from = way
            .last()
            .map_or(lane.offset, |last| last.offset + last.length);
        for length in 2..=3 {
            for offset in free_from..=lane.offset + lane.length - length {
                ways.push(
                    [
                        &way[..],
                        &[Piece {
                            offset,
                            length,
                            ..lane
                        }],
                    ]
                    .concat(),
                );
            }
        }
        next += 1;
    }
    let filling = |pieces: Vec<Piece>| {
        let cells = pieces.iter().fold(0, |cells, piece| cells | piece.mask());
        Filling {
            pieces,
            cells,
            stops: (cells >> lane.axis.stride()) & lane.mask() & !cells,
        }
    };
    ways.into_iter()
        .map(filling)
        .filter(|way| way.cells != lane.mask())
        .collect()
}

/// The walk over the walls and columns that go with one arrangement of rows.
struct Walk<'a, V> {
    square: &'a Square,
    pieces: Vec<Piece>,
    stops: u64,
    walls: u64,
    visitor: &'a mut V,
}

impl<V: FnMut(&Board)> Walk<'_, V> {
    fn place_walls(&mut self, count: u8, sites: u64, occupied: u64) {
        if count == 0 {
            if !has_full(Axis::Horizontal, occupied, self.square.frame) {
                self.fill_columns(0, occupied);
            }
            return;
        }
        for cell in bits(sites) {
            let wall = 1 << cell;
            self.walls ^= wall;
            self.place_walls(count - 1, sites & (wall - 1), occupied | wall);
            self.walls ^= wall;
        }
    }

    fn fill_columns(&mut self, done: usize, occupied: u64) {
        let square = self.square;
        let Some(ways) = square.columns.get(done) else {
            return (self.visitor)(&Board::assemble(self.walls, self.pieces.iter().copied()));
        };
        let column = SIZE - (square.columns.len() - done) as u8;
        let to_cover = self.stops & Axis::Vertical.lane_mask(column) & !occupied;
        for way in ways {
            if way.cells & occupied == 0 && way.stops & !occupied == 0 && to_cover & !way.cells == 0
            {
                self.pieces.extend(&way.pieces);
                self.fill_columns(done + 1, occupied | way.cells);
                self.pieces.truncate(self.pieces.len() - way.pieces.len());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walls_add_as_many_candidates_as_in_foglemans_enumerator() {
        let square = Square::new(4);
        let mut total = 0;
        for (walls, with_up_to_that_many) in [(0, 1_349), (1, 9_804), (2, 33_953)] {
            for turn in 0..7 {
                square.visit(Shard::scattered(walls, turn, 7), &mut |_| total += 1);
            }
            assert_eq!(total, with_up_to_that_many);
        }
    }
}
