//! Choosing among the library's puzzles.
//!
//! Each value of each property but length has one bit. A shelf sets the bits of its values and a filter those of the
//! values that it refuses, so that a match is one AND.

use std::ops::{Bound, RangeBounds, RangeInclusive};

use super::codec::{Specials, Stock};
use crate::{Pattern, Special, Tag};

/// How many bits the index has for all properties together.
pub(super) const TRAIT_BITS: u8 = 96;

/// What all the puzzles on a shelf have in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub moves: u8,
    pub specials: Specials,
    pub stock: Stock,
    pub pattern: Pattern,
}

/// The values that a property can have in a library, and the first of their bits.
struct Property {
    values: RangeInclusive<u8>,
    first_bit: u8,
}

impl Property {
    const fn after(previous: &Self, values: RangeInclusive<u8>) -> Self {
        let first_bit = previous.first_bit + *previous.values.end() - *previous.values.start() + 1;
        assert!(first_bit + *values.end() - *values.start() < TRAIT_BITS);
        Self { values, first_bit }
    }

    fn bit(&self, value: u8) -> u128 {
        1 << (self.first_bit + value - self.values.start())
    }

    fn bits_where(&self, test: impl Fn(u8) -> bool) -> u128 {
        self.values
            .clone()
            .filter(|&value| test(value))
            .fold(0, |bits, value| bits | self.bit(value))
    }
}

const WALLS: Property = Property {
    values: 0..=2,
    first_bit: 0,
};
const BLOCKS: Property = Property::after(&WALLS, 2..=17);
const FILLED: Property = Property::after(&BLOCKS, 4..=35);
const CHAIN: Property = Property::after(&FILLED, 0..=30);
const TWO_BLOCKERS: Property = Property::after(&CHAIN, 0..=1);
const BACK_UP: Property = Property::after(&TWO_BLOCKERS, 0..=1);
const MOVE_TWICE: Property = Property::after(&BACK_UP, 0..=1);
const ICE: Property = Property::after(&MOVE_TWICE, 0..=1);
const RATCHET: Property = Property::after(&ICE, 0..=1);
const YOKE: Property = Property::after(&RATCHET, 0..=1);
const PLATE: Property = Property::after(&YOKE, 0..=1);

const fn property_of(special: Special) -> Property {
    match special {
        Special::Ice => ICE,
        Special::Ratchet => RATCHET,
        Special::Yoke => YOKE,
        Special::Plate => PLATE,
    }
}

fn properties(label: Label) -> [(Property, u8); 11] {
    let rule = |special| (property_of(special), label.specials.has(special).into());
    [
        (WALLS, label.stock.walls),
        (BLOCKS, label.stock.blocks()),
        (FILLED, label.stock.filled()),
        (CHAIN, label.pattern.chain),
        (TWO_BLOCKERS, label.pattern.two_blockers.into()),
        (BACK_UP, label.pattern.back_up.into()),
        (MOVE_TWICE, label.pattern.move_twice.into()),
        rule(Special::Ice),
        rule(Special::Ratchet),
        rule(Special::Yoke),
        rule(Special::Plate),
    ]
}

/// Whether each of the label's values has a bit.
pub(super) fn can_index(label: Label) -> bool {
    properties(label)
        .iter()
        .all(|(property, value)| property.values.contains(value))
}

/// The bits of a label that [`can_index`] accepts.
pub(super) fn traits(label: Label) -> u128 {
    properties(label)
        .iter()
        .fold(0, |traits, (property, value)| traits | property.bit(*value))
}

/// Conditions on a puzzle, all of which must hold. Each method adds one.
///
/// ```
/// use rush::{Filter, Tag};
///
/// let crowded_but_simple = Filter::new().moves(8..=10).filled(24..).without(Tag::BackUp);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Filter {
    pub(super) fewest_moves: u32,
    pub(super) most_moves: u32,
    pub(super) refused: u128,
}

impl Default for Filter {
    fn default() -> Self {
        Self::new()
    }
}

impl Filter {
    /// The filter that every puzzle passes.
    pub const fn new() -> Self {
        Self {
            fewest_moves: 0,
            most_moves: u32::MAX,
            refused: 0,
        }
    }

    /// The length of a shortest solution is in `range`.
    pub fn moves(self, range: impl RangeBounds<u32>) -> Self {
        let fewest = match range.start_bound() {
            Bound::Included(&moves) => moves,
            Bound::Excluded(&moves) => moves.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let most = match range.end_bound() {
            Bound::Included(&moves) => moves,
            Bound::Excluded(&moves) => moves.saturating_sub(1),
            Bound::Unbounded => u32::MAX,
        };
        Self {
            fewest_moves: self.fewest_moves.max(fewest),
            most_moves: self.most_moves.min(most),
            ..self
        }
    }

    /// The number of walls is in `range`.
    pub fn walls(self, range: impl RangeBounds<u8>) -> Self {
        self.require(&WALLS, |walls| range.contains(&walls))
    }

    /// The number of pieces, the primary piece included, is in `range`.
    pub fn blocks(self, range: impl RangeBounds<u8>) -> Self {
        self.require(&BLOCKS, |blocks| range.contains(&blocks))
    }

    /// The number of cells under pieces and walls is in `range`.
    pub fn filled(self, range: impl RangeBounds<u8>) -> Self {
        self.require(&FILLED, |cells| range.contains(&cells))
    }

    /// The depth of the [chain](crate::Pattern::chain) is in `range`.
    pub fn chain(self, range: impl RangeBounds<u8>) -> Self {
        self.require(&CHAIN, |depth| range.contains(&depth))
    }

    /// The puzzle has `tag`.
    pub fn with(self, tag: Tag) -> Self {
        self.tagged(tag, true)
    }

    /// The puzzle lacks `tag`.
    pub fn without(self, tag: Tag) -> Self {
        self.tagged(tag, false)
    }

    /// The board has a special rule, as only those of [`Library::special`](crate::Library::special) do.
    pub fn with_special(self, special: Special) -> Self {
        self.require(&property_of(special), |value| value == 1)
    }

    /// The board lacks a special rule.
    pub fn without_special(self, special: Special) -> Self {
        self.require(&property_of(special), |value| value == 0)
    }

    /// The board has these special rules, and no others.
    pub fn specials(self, exactly: &[Special]) -> Self {
        Special::ALL.into_iter().fold(self, |filter, special| {
            let wanted = u8::from(exactly.contains(&special));
            filter.require(&property_of(special), |value| value == wanted)
        })
    }

    fn tagged(self, tag: Tag, wanted: bool) -> Self {
        let flag = |value| (value == 1) == wanted;
        match tag {
            Tag::TwoBlockers => self.require(&TWO_BLOCKERS, flag),
            Tag::BlockedBlocker => self.require(&CHAIN, |depth| (depth >= 2) == wanted),
            Tag::Chain(exact) => self.require(&CHAIN, |depth| (depth == exact) == wanted),
            Tag::BackUp => self.require(&BACK_UP, flag),
            Tag::MoveTwice => self.require(&MOVE_TWICE, flag),
        }
    }

    fn require(self, property: &Property, test: impl Fn(u8) -> bool) -> Self {
        Self {
            refused: self.refused | property.bits_where(|value| !test(value)),
            ..self
        }
    }
}
