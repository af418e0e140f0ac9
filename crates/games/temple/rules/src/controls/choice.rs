//! The stone that the keys act on, and which one an arrow chooses next.

use crate::rules::stone::Stone;

/// Being off to the side counts for more than being far, so that the choice keeps to its row or column.
const SIDEWAYS_COST: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub letter: char,
    /// Arrows along its length slide it.
    pub is_held: bool,
}

impl Choice {
    pub fn loose(letter: char) -> Self {
        let is_held = false;
        Self { letter, is_held }
    }

    pub fn held(letter: char) -> Self {
        let is_held = true;
        Self { letter, is_held }
    }
}

/// The nearest stone whose middle lies that way.
pub fn neighbour(stones: &[Stone], from: &Stone, (across, down): (i32, i32)) -> Option<char> {
    // In half cells, so that middles are whole numbers.
    let middle = |stone: &Stone| {
        (
            i32::from(2 * stone.x + stone.size().0),
            i32::from(2 * stone.y + stone.size().1),
        )
    };
    let (x, y) = middle(from);
    let cost = |stone: &Stone| {
        let (east, south) = (middle(stone).0 - x, middle(stone).1 - y);
        let (ahead, aside) = (
            east * across + south * down,
            (east * down + south * across).abs(),
        );
        let breadth = |stone: &Stone| {
            i32::from(if across == 0 {
                stone.size().0
            } else {
                stone.size().1
            })
        };
        let missed = (aside + 2 - breadth(stone) - breadth(from)).max(0);
        (ahead > 0).then_some((ahead + SIDEWAYS_COST * missed + aside, stone.letter))
    };
    stones
        .iter()
        .filter_map(cost)
        .min()
        .map(|(_, letter)| letter)
}
