//! Which stone an arrow key chooses.

use crate::Stone;

/// Being off to the side counts for more than being far, so that the choice keeps to its row or column.
const SIDEWAYS_COST: i32 = 4;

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

#[cfg(test)]
mod tests {
    use engine::{Game, Options, Seed};

    use super::*;
    use crate::{SARCOPHAGUS, Temple, custom};

    #[test]
    fn arrows_reach_every_stone() {
        for seed in 0..20 {
            let shown = Temple::show(1, Seed(seed), &Options::default())
                .unwrap()
                .json;
            for chamber in shown["chambers"].as_array().unwrap() {
                let stones = Stone::all(&custom::read(chamber["board"].as_str().unwrap()).unwrap());
                let mut reached = vec![SARCOPHAGUS];
                for _ in &stones {
                    let from = stones
                        .iter()
                        .filter(|stone| reached.contains(&stone.letter));
                    let arrows = [(0, -1), (0, 1), (-1, 0), (1, 0)];
                    let next: Vec<_> = from
                        .flat_map(|stone| arrows.map(|arrow| neighbour(&stones, stone, arrow)))
                        .collect();
                    reached.extend(next.into_iter().flatten());
                }
                assert!(
                    stones.iter().all(|stone| reached.contains(&stone.letter)),
                    "{chamber}"
                );
            }
        }
    }
}
