//! Boards that nobody chose.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use rush::{Board, Direction, Kind};

use crate::plain::Grid;

/// Seeded boards of every sort: solved, unsolvable, with many walls, with other pieces along the exit row.
pub fn boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut random = Pcg32::new(seed, 0);
    let mut below = move |bound: usize| random.next_u32() as usize % bound;
    std::iter::repeat_with(move || {
        let mut grid = [b'o'; 36];
        place(
            &mut grid,
            b'A',
            12 + [0, 0, 0, 1, 1, 1, 2, 2, 3, 4][below(10)],
            1,
            2,
        );
        for _ in 0..[0, 0, 1, 2, 4][below(5)] {
            place(&mut grid, b'x', below(36), 1, 1);
        }
        let mut letter = b'B';
        for _ in 0..5 + below(60) {
            letter += u8::from(place(
                &mut grid,
                letter,
                below(36),
                [1, 6][below(2)],
                [2, 2, 3][below(3)],
            ));
        }
        parse(&grid)
    })
}

/// The same, with up to four special pieces or plates of any kinds.
pub fn special_boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut random = Pcg32::new(seed, 1);
    let mut below = move |bound: u8| (random.next_u32() % u32::from(bound)) as u8;
    boards(seed).map(move |mut board| {
        for _ in 0..1 + below(4) {
            let (piece, partner) = (below(board.block_count()), below(board.block_count()));
            let changed = match below(8) {
                0 => board.with_plate(below(36)),
                1 | 2 => board.with_kind(piece, Kind::Ice),
                3 => board.with_kind(piece, Kind::Ratchet(Direction::Forwards)),
                4 => board.with_kind(piece, Kind::Ratchet(Direction::Backwards)),
                _ => board.with_kind(piece, Kind::Yoke(partner)),
            };
            board = changed.unwrap_or(board);
        }
        board
    })
}

/// Every board of pieces of length 2 with at most two gaps, and with `A` at the left edge.
pub fn brim_full_boards() -> Vec<Board> {
    fn fill(grid: Grid, from: usize, letter: u8, gaps: u8, boards: &mut Vec<Board>) {
        let Some(cell) = (from..36).find(|&cell| grid[cell] == b'o') else {
            return boards.push(parse(&grid));
        };
        if gaps > 0 {
            fill(grid, cell + 1, letter, gaps - 1, boards);
        }
        for stride in [1, 6] {
            let mut grid = grid;
            if place(&mut grid, letter, cell, stride, 2) {
                fill(grid, cell + 1, letter + 1, gaps, boards);
            }
        }
    }
    let mut grid = [b'o'; 36];
    place(&mut grid, b'A', 12, 1, 2);
    let mut boards = Vec::new();
    fill(grid, 0, b'B', 2, &mut boards);
    boards
}

fn place(grid: &mut Grid, letter: u8, first: usize, stride: usize, length: usize) -> bool {
    let cells = (0..length).map(|index| first + index * stride);
    let in_lane = |cell: usize| stride == 6 || cell / 6 == first / 6;
    let fits = cells
        .clone()
        .all(|cell| in_lane(cell) && grid.get(cell) == Some(&b'o'));
    if fits {
        for cell in cells {
            grid[cell] = letter;
        }
    }
    fits
}

fn parse(grid: &Grid) -> Board {
    crate::board(str::from_utf8(grid).unwrap())
}
