//! The packed form of a library.
//!
//! | bytes | content |
//! |---|---|
//! | 8 | the [`Format`]'s mark |
//! | varint | the number of shelves |
//! | 2 or 3 varints a shelf | the rise from the last label's key; the count; the bits in each code |
//! | the rest | every board's [code](super::codec), shelf by shelf, lowest bit first |

use std::collections::BTreeMap;

use super::Puzzle;
use super::codec::{self, Specials, Stock};
use super::filter::{self, Label};
use crate::{Board, Pattern};

/// How the index of a library is written.
#[derive(Clone, Copy)]
struct Format {
    mark: &'static [u8],
    /// The bits that each field of a label takes in its key, highest first.
    key_bits: [u32; 9],
    /// A shelf's count and the bits in its codes share a varint, which saves a byte if it holds only one or two.
    has_small_shelves: bool,
}

const PLAIN: Format = Format {
    mark: b"RUSHLIB1",
    key_bits: [8, 0, 2, 5, 4, 5, 1, 1, 1],
    has_small_shelves: false,
};
const SPECIAL: Format = Format {
    mark: b"RUSHLIB2",
    key_bits: [8, 4, 2, 5, 4, 5, 1, 1, 1],
    has_small_shelves: true,
};

impl Format {
    fn write_size(self, bytes: &mut Vec<u8>, count: u32, code_bits: u32) {
        if self.has_small_shelves {
            write_varint(bytes, (count - 1) * u64::BITS + code_bits - 1);
        } else {
            write_varint(bytes, count);
            write_varint(bytes, code_bits);
        }
    }

    /// A shelf's count, and the bits in each of its codes.
    fn read_size(self, bytes: &mut &[u8]) -> Option<(u32, u32)> {
        let first = read_varint(bytes)?;
        if self.has_small_shelves {
            return Some((first / u64::BITS + 1, first % u64::BITS + 1));
        }
        let code_bits = read_varint(bytes).filter(|bits| (1..=u64::BITS).contains(bits))?;
        Some((first, code_bits))
    }
}

/// Why a library cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LibraryError {
    /// The bytes do not start as a library does.
    #[error("not a library of boards")]
    NotALibrary,
    /// The index makes no sense, or does not agree with the length.
    #[error("the library is damaged or cut short")]
    Damaged,
    /// This board is outside the index's ranges, has a second piece along the exit row, or has too many special ones.
    #[error("a library cannot hold the board {0}")]
    Unfit(Box<Board>),
}

impl Label {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let moves = puzzle.moves.try_into().ok()?;
        let label = Self {
            moves,
            specials: Specials::of(&puzzle.board),
            stock: Stock::of(&puzzle.board),
            pattern: puzzle.pattern,
        };
        filter::can_index(label).then_some(label)
    }

    fn key(self, format: Format) -> u32 {
        let Stock { walls, short, long } = self.stock;
        let Pattern {
            chain,
            two_blockers,
            back_up,
            move_twice,
        } = self.pattern;
        let fields = [
            self.moves,
            self.specials.0,
            walls,
            short,
            long,
            chain,
            two_blockers.into(),
            back_up.into(),
            move_twice.into(),
        ];
        fields
            .into_iter()
            .zip(format.key_bits)
            .fold(0, |key, (field, bits)| key << bits | u32::from(field))
    }

    fn from_key(mut key: u32, format: Format) -> Option<Self> {
        let mut fields = format.key_bits.map(|_| 0);
        for (field, bits) in fields.iter_mut().zip(format.key_bits).rev() {
            *field = (key & ((1 << bits) - 1)) as u8;
            key >>= bits;
        }
        let [moves, specials, walls, short, long, chain, flags @ ..] = fields;
        let [two_blockers, back_up, move_twice] = flags.map(|flag| flag == 1);
        let pattern = Pattern {
            chain,
            two_blockers,
            back_up,
            move_twice,
        };
        let label = Self {
            moves,
            specials: Specials(specials),
            stock: Stock { walls, short, long },
            pattern,
        };
        (key == 0 && filter::can_index(label)).then_some(label)
    }
}

/// The puzzles with one label. Their codes are equally wide, so that any one can be read alone.
pub(super) struct Shelf {
    pub label: Label,
    pub count: u32,
    pub first_id: u32,
    first_bit: u32,
    code_bits: u32,
}

impl Shelf {
    pub fn puzzle(&self, codes: &[u8], index: u32) -> Puzzle {
        let start = self.first_bit + index * self.code_bits;
        let bytes = &codes[(start / 8) as usize..(start + self.code_bits).div_ceil(8) as usize];
        let window = bytes
            .iter()
            .rev()
            .fold(0, |window, &byte| window << 8 | u128::from(byte));
        let code = (window >> (start % 8)) & ((1 << self.code_bits) - 1);
        let Label {
            moves,
            specials,
            stock,
            pattern,
        } = self.label;
        Puzzle {
            board: codec::decode(stock, specials, code as u64),
            moves: moves.into(),
            pattern,
        }
    }
}

/// Splits a library into its index and its codes.
pub(super) fn read(bytes: &[u8]) -> Result<(Vec<Shelf>, &[u8]), LibraryError> {
    let unmarked = |format: Format| Some((format, bytes.strip_prefix(format.mark)?));
    let known = unmarked(PLAIN).or_else(|| unmarked(SPECIAL));
    let (format, mut rest) = known.ok_or(LibraryError::NotALibrary)?;
    let shelves = read_index(&mut rest, format).ok_or(LibraryError::Damaged)?;
    Ok((shelves, rest))
}

fn read_index(bytes: &mut &[u8], format: Format) -> Option<Vec<Shelf>> {
    let mut shelves = Vec::new();
    let (mut key, mut first_id, mut first_bit) = (0_u32, 0_u32, 0_u32);
    for _ in 0..read_varint(bytes)? {
        key = key.checked_add(read_varint(bytes)?)?;
        let (count, code_bits) = format.read_size(bytes)?;
        shelves.push(Shelf {
            label: Label::from_key(key, format)?,
            count,
            first_id,
            first_bit,
            code_bits,
        });
        first_id = first_id.checked_add(count)?;
        first_bit = first_bit.checked_add(count.checked_mul(code_bits)?)?;
    }
    (first_bit.div_ceil(8) as usize == bytes.len()).then_some(shelves)
}

pub(super) fn write(puzzles: &[Puzzle]) -> Result<Vec<u8>, LibraryError> {
    let is_plain = puzzles.iter().all(|puzzle| puzzle.board.is_plain());
    let format = if is_plain { PLAIN } else { SPECIAL };
    let mut shelves = BTreeMap::<u32, Vec<u64>>::new();
    for puzzle in puzzles {
        let packed = Label::of(puzzle).zip(codec::encode(&puzzle.board));
        let (label, code) = packed.ok_or_else(|| LibraryError::Unfit(puzzle.board.into()))?;
        shelves.entry(label.key(format)).or_default().push(code);
    }

    let mut bytes = format.mark.to_vec();
    write_varint(&mut bytes, shelves.len() as u32);
    let mut bits = Vec::new();
    let mut last_key = 0;
    for (key, mut codes) in shelves {
        codes.sort_unstable();
        let code_bits = codes.iter().fold(1, |all, code| all | code).ilog2() + 1;
        write_varint(&mut bytes, key - last_key);
        format.write_size(&mut bytes, codes.len() as u32, code_bits);
        bits.extend(
            codes
                .iter()
                .flat_map(|code| (0..code_bits).map(move |bit| (code >> bit & 1) as u8)),
        );
        last_key = key;
    }
    bytes.extend(
        bits.chunks(8)
            .map(|byte| byte.iter().rev().fold(0, |byte, bit| byte << 1 | bit)),
    );
    Ok(bytes)
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
fn write_varint(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_varint(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in (0..u32::BITS).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u32::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
