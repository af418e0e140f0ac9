//! Walls that join. Each picture of a set declares which of its eight neighbours must be wall, must be
//! empty, or may be either; the patterns expand into a table of all 256 masks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Bitmap, Fault, Sheet};

/// The neighbours in the order of a mask's bits, from the lowest: clockwise from the north.
const AROUND: [(i32, i32); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];
const SAMPLES_A_ROW: usize = 12;
const SAMPLE_GAP: usize = 8;

/// Which neighbours of a tile are wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mask(pub u8);

impl Mask {
    /// `is_wall` is asked about each offset, with `y` growing to the south.
    pub fn of(is_wall: impl Fn(i32, i32) -> bool) -> Self {
        let bits = AROUND.iter().zip(0..);
        Self(bits.fold(0, |mask, (&(x, y), bit)| {
            mask | u8::from(is_wall(x, y)) << bit
        }))
    }

    /// The 47 shapes that a wall can have: a corner counts only between two walls.
    pub fn shapes() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|mask| {
            *mask
                == Self::of(|x, y| {
                    mask.has_wall(x, y) && mask.has_wall(x, 0) && mask.has_wall(0, y)
                })
        })
    }

    /// The tile itself is wall, and anything beyond its neighbours is empty.
    fn has_wall(self, x: i32, y: i32) -> bool {
        let bit = AROUND.iter().position(|offset| *offset == (x, y));
        bit.map_or((x, y) == (0, 0), |bit| self.0 >> bit & 1 == 1)
    }
}

/// Its number, and its three rows as a pattern would have them.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |x, y| match (x, y) {
            (0, 0) => 'o',
            _ if self.has_wall(x, y) => '#',
            _ => '.',
        };
        let rows = [-1, 0, 1].map(|y| String::from_iter([-1, 0, 1].map(|x| cell(x, y))));
        write!(f, "{} ({})", self.0, rows.join(" "))
    }
}

/// Written as three rows round an `o`, with `#` for wall, `.` for empty and `?` for either: `?.? #o# ?.?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pattern {
    wall: Mask,
    empty: Mask,
}

impl Pattern {
    fn matches(self, mask: Mask) -> bool {
        mask.0 & self.wall.0 == self.wall.0 && mask.0 & self.empty.0 == 0
    }
}

impl FromStr for Pattern {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let cells: Vec<char> = text.split_whitespace().flat_map(str::chars).collect();
        let is_fit = |(cell, place): (&char, usize)| match place {
            4 => *cell == 'o',
            _ => "#.?".contains(*cell),
        };
        if cells.len() != 9 || !cells.iter().zip(0..).all(is_fit) {
            return Err(Fault::BadPattern(text.to_owned()));
        }
        let marked = |mark| Mask::of(|x, y| cells[(4 + x + 3 * y) as usize] == mark);
        Ok(Self {
            wall: marked('#'),
            empty: marked('.'),
        })
    }
}

/// One picture's claim to a place in a set of walls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Join {
    pub set: String,
    pub sprite: String,
    pub pattern: Pattern,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TilingError {
    #[error("walls {set}: no picture fits mask {mask}")]
    Gap { set: String, mask: Mask },
    #[error("walls {set}: {first} and {second} both fit mask {mask}")]
    Conflict {
        set: String,
        mask: Mask,
        first: String,
        second: String,
    },
}

/// The sprite for each of the 256 masks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Autotiler(Vec<String>);

impl Autotiler {
    pub(crate) fn expand(set: &str, joins: &[Join]) -> Result<Self, TilingError> {
        let pick = |mask: Mask| {
            let fits = |join: &&Join| join.set == set && join.pattern.matches(mask);
            let mut sprites = joins.iter().filter(fits).map(|join| join.sprite.clone());
            let set = set.to_owned();
            match (sprites.next(), sprites.next()) {
                (Some(only), None) => Ok(only),
                (Some(first), Some(second)) => Err(TilingError::Conflict {
                    set,
                    mask,
                    first,
                    second,
                }),
                (None, _) => Err(TilingError::Gap { set, mask }),
            }
        };
        let table: Result<_, _> = (0..=u8::MAX).map(Mask).map(pick).collect();
        table.map(Self)
    }

    pub fn sprite(&self, mask: Mask) -> &str {
        &self.0[usize::from(mask.0)]
    }

    /// Each of the 47 shapes among its neighbours, so that every join can be seen.
    pub(crate) fn sampler(&self, sheet: &Sheet) -> Bitmap {
        let picture = |mask| sheet.get(self.sprite(mask)).map(|sprite| sprite.bitmap(0));
        let side = picture(Mask(0)).map_or(1, Bitmap::width);
        let pitch = 3 * side + SAMPLE_GAP;
        let shapes: Vec<Mask> = Mask::shapes().collect();
        let rows = shapes.len().div_ceil(SAMPLES_A_ROW);
        let mut sampler = Bitmap::from_fn(SAMPLES_A_ROW * pitch, rows * pitch, |_, _| None);
        for (place, shape) in shapes.into_iter().enumerate() {
            let tiles = AROUND.into_iter().chain([(0, 0)]);
            for (x, y) in tiles.filter(|(x, y)| shape.has_wall(*x, *y)) {
                let left = place % SAMPLES_A_ROW * pitch + (x + 1) as usize * side;
                let top = place / SAMPLES_A_ROW * pitch + (y + 1) as usize * side;
                let tile = picture(Mask::of(|dx, dy| shape.has_wall(x + dx, y + dy)));
                for (dx, dy, paint) in tile.into_iter().flat_map(Bitmap::painted) {
                    sampler.set(left + dx, top + dy, Some(paint));
                }
            }
        }
        sampler
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(patterns: &[&str]) -> Result<Sheet, crate::ArtError> {
        let entry = |(pattern, number)| {
            format!(r#"(id: "w{number}", grid: "k", joins: ("w", "{pattern}")),"#)
        };
        let entries: String = patterns.iter().zip(0..).map(entry).collect();
        Sheet::parse(&[&format!("[{entries}]")])
    }

    #[test]
    fn there_are_47_shapes() {
        assert_eq!(Mask::shapes().count(), 47);
    }

    #[test]
    fn patterns_expand_to_every_mask() {
        let sheet = sheet(&["??? ?o? ?#?", "??? ?o? ?.?"]).unwrap();
        let walls = sheet.autotiler("w").unwrap();
        for mask in (0..=u8::MAX).map(Mask) {
            let expected = if mask.0 & 0b1_0000 == 0 { "w1" } else { "w0" };
            assert_eq!(walls.sprite(mask), expected);
        }
        assert_eq!(Mask::of(|x, y| (x, y) == (0, 1)), Mask(0b1_0000));
    }

    #[test]
    fn a_gap_names_its_mask() {
        let faults = sheet(&["?.? ?o? ???", "?#? ?o. ???"]).unwrap().check();
        assert_eq!(faults, ["walls w: no picture fits mask 5 (.#. .o# ...)"]);
    }

    #[test]
    fn a_conflict_names_its_mask_and_both_pictures() {
        let faults = sheet(&["??? ?o? ???", "??? #o? ???"]).unwrap().check();
        assert_eq!(
            faults,
            ["walls w: w0 and w1 both fit mask 64 (... #o. ...)"]
        );
    }

    #[test]
    fn a_malformed_pattern_is_refused() {
        for pattern in ["??? ?o?", "??? ??? ???", "?x? ?o? ???"] {
            let error = sheet(&[pattern]).unwrap_err().to_string();
            assert!(
                error.starts_with(&format!("sprite w0: {pattern:?} is not")),
                "{error}"
            );
        }
    }
}
