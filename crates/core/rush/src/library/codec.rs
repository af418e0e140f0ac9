//! A board as one number of about 40 bits.
//!
//! The cells are read in order. At each one that is not yet covered, a few things could start, given the room and what
//! is left of the board's [`Stock`]. Which of them does is one digit of a mixed-radix number, lowest digit first.
//! Special pieces and plates follow as further digits: which of the possible ones to add, and whether another follows.

use crate::piece::{ALL_CELLS, Axis, Piece};
use crate::{Board, CELLS, EXIT_ROW, SIZE, Special};

/// What a board is made of. The index holds it, so the code need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stock {
    pub walls: u8,
    /// Pieces of length 2, besides the primary piece.
    pub short: u8,
    /// Pieces of length 3.
    pub long: u8,
}

impl Stock {
    pub fn of(board: &Board) -> Self {
        let long = board
            .pieces()
            .iter()
            .filter(|piece| piece.length == 3)
            .count() as u8;
        Self {
            walls: board.wall_count(),
            short: board.block_count() - 1 - long,
            long,
        }
    }

    pub fn blocks(self) -> u8 {
        1 + self.short + self.long
    }

    pub fn filled(self) -> u8 {
        self.walls + 2 * (1 + self.short) + 3 * self.long
    }
}

/// A board's special rules, a bit for each. The index holds these too.
#[derive(Clone, Copy, Debug)]
pub(super) struct Specials(pub u8);

impl Specials {
    pub fn of(board: &Board) -> Self {
        Self(board.specials().map(|special| 1 << special as u8).sum())
    }

    pub fn has(self, special: Special) -> bool {
        self.0 >> special as u8 & 1 == 1
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Gap,
    Wall,
    Piece(Piece),
}

/// A board being filled in reading order.
struct Filling {
    left: Stock,
    gaps_left: u8,
    covered: u64,
    walls: u64,
    placed: Board,
}

impl Filling {
    fn new(stock: Stock, primary_offset: u8) -> Self {
        let primary = Piece::new(EXIT_ROW, primary_offset, 2, Axis::Horizontal);
        let placed = Board::assemble(0, [primary]);
        Self {
            left: stock,
            gaps_left: CELLS - stock.filled(),
            covered: primary.mask(),
            walls: 0,
            placed,
        }
    }

    fn next_cell(&self) -> Option<u8> {
        (self.covered != ALL_CELLS).then(|| self.covered.trailing_ones() as u8)
    }

    fn choices(&self, cell: u8) -> impl Iterator<Item = Content> + Clone + use<> {
        let piece = |left: u8, length, axis| {
            let piece = Piece::new(cell / SIZE, cell % SIZE, length, axis);
            let fits = piece.is_on_board()
                && piece.mask() & self.covered == 0
                && !piece.lies_along_exit_row();
            (left > 0 && fits).then_some(Content::Piece(piece))
        };
        let choices = [
            (self.gaps_left > 0).then_some(Content::Gap),
            piece(self.left.short, 2, Axis::Horizontal),
            piece(self.left.short, 2, Axis::Vertical),
            piece(self.left.long, 3, Axis::Horizontal),
            piece(self.left.long, 3, Axis::Vertical),
            (self.left.walls > 0).then_some(Content::Wall),
        ];
        choices.into_iter().flatten()
    }

    fn put(&mut self, cell: u8, content: Content) {
        self.covered |= 1 << cell;
        match content {
            Content::Gap => self.gaps_left -= 1,
            Content::Wall => {
                self.left.walls -= 1;
                self.walls |= 1 << cell;
            }
            Content::Piece(piece) => {
                let left = if piece.length == 2 {
                    &mut self.left.short
                } else {
                    &mut self.left.long
                };
                *left -= 1;
                self.covered |= piece.mask();
                self.placed.push(piece);
            }
        }
    }
}

/// The offsets that the primary piece of an unsolved board can have.
const PRIMARY_OFFSETS: u64 = SIZE as u64 - 2;

/// The code of a board whose primary piece is short of the exit, with no second piece along that row.
pub(super) fn encode(board: &Board) -> Option<u64> {
    let primary_offset = board.pieces()[0].offset;
    if u64::from(primary_offset) >= PRIMARY_OFFSETS {
        return None;
    }
    let mut filling = Filling::new(Stock::of(board), primary_offset);
    let mut digits = vec![(usize::from(primary_offset), PRIMARY_OFFSETS as usize)];
    while let Some(cell) = filling.next_cell() {
        let content = match board
            .pieces()
            .iter()
            .find(|piece| piece.first_cell() == cell)
        {
            Some(&piece) => Content::Piece(piece),
            None if board.wall_mask() >> cell & 1 == 1 => Content::Wall,
            None => Content::Gap,
        };
        let choice = filling.choices(cell).position(|choice| choice == content)?;
        digits.push((choice, filling.choices(cell).count()));
        filling.put(cell, content);
    }
    digits.extend(special_digits(&board.relabelled()));
    digits
        .iter()
        .rev()
        .try_fold(0_u64, |code, &(digit, radix)| {
            code.checked_mul(radix as u64)?.checked_add(digit as u64)
        })
}

/// The digits, each with its radix, that add a board's special pieces and plates to its plain self.
fn special_digits(whole: &Board) -> Vec<(usize, usize)> {
    let mut digits = Vec::new();
    let mut board = whole.plain();
    for special in whole.specials() {
        let mut additions = board.additions(special);
        while let Some(choice) = additions.iter().position(|added| added.is_part_of(whole)) {
            digits.push((choice, additions.len()));
            board = additions[choice];
            additions = board.additions(special);
            let more = additions.iter().any(|added| added.is_part_of(whole));
            digits.push((more.into(), 2));
        }
    }
    digits
}

/// The board with this code. A number that is no board's code still gives a valid board.
pub(super) fn decode(stock: Stock, specials: Specials, mut code: u64) -> Board {
    let mut filling = Filling::new(stock, (code % PRIMARY_OFFSETS) as u8);
    code /= PRIMARY_OFFSETS;
    while let Some(cell) = filling.next_cell() {
        let mut choices = filling.choices(cell);
        let radix = (choices.clone().count() as u64).max(1);
        let Some(content) = choices.nth((code % radix) as usize) else {
            break;
        };
        filling.put(cell, content);
        code /= radix;
    }
    let mut board = filling.placed.with_walls(filling.walls);
    for special in Special::ALL {
        let mut more = specials.has(special);
        while more {
            let additions = board.additions(special);
            let radix = (additions.len() as u64).max(1);
            board = *additions.get((code % radix) as usize).unwrap_or(&board);
            more = code / radix % 2 == 1;
            code /= radix * 2;
        }
    }
    board
}
