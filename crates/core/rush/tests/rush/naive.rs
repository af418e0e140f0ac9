//! The special rules on 36 characters and the words of a puzzle line, sharing nothing with the crate.

use std::collections::{HashSet, VecDeque};

use crate::plain::{Grid, step};

const EXIT: usize = 17;

#[derive(Default)]
pub struct Rules {
    ice: Vec<u8>,
    /// A letter, and whether it goes left or up.
    ratchets: Vec<(u8, bool)>,
    yokes: Vec<Vec<u8>>,
    plates: Vec<usize>,
}

pub fn read(board: &rush::Board) -> (Grid, Rules) {
    let line = board.to_string();
    let mut rules = Rules::default();
    for word in line.split(' ').skip(1) {
        let (name, values) = word.split_once('=').unwrap();
        for value in values.split(',') {
            match name {
                "ice" => rules.ice.extend(value.bytes()),
                "ratchet" => (rules.ratchets).push((value.as_bytes()[0], value.ends_with('-'))),
                "yoke" => rules.yokes.push(value.into()),
                _ => rules.plates.push(value.parse().unwrap()),
            }
        }
    }
    (line.as_bytes()[..36].try_into().unwrap(), rules)
}

impl Rules {
    pub fn is_solved(&self, grid: &Grid) -> bool {
        let is_pressed = |&cell: &usize| matches!(grid[cell], b'B'..=b'Z');
        grid[EXIT] == b'A' && self.plates.iter().all(is_pressed)
    }

    pub fn moves(&self, grid: &Grid) -> Vec<Grid> {
        let mut grids = Vec::new();
        for letter in (b'A'..=b'Z').filter(|letter| grid.contains(letter)) {
            let alone = vec![letter];
            let yoke = self.yokes.iter().find(|yoke| yoke.contains(&letter));
            let together = yoke.unwrap_or(&alone);
            for backwards in [true, false] {
                if together[0] != letter || self.ratchets.contains(&(letter, !backwards)) {
                    continue;
                }
                let (mut slid, mut stops) = (*grid, Vec::new());
                while (together.iter()).all(|&each| step(&mut slid, each, backwards).is_some()) {
                    stops.push(slid);
                }
                if self.ice.contains(&letter) {
                    grids.extend(stops.last());
                } else {
                    grids.extend(stops);
                }
            }
        }
        grids
    }

    /// The fewest moves, by way of a grid on which `gem` is empty if there is one.
    pub fn fewest_moves(&self, start: &Grid, gem: Option<usize>) -> Option<u32> {
        let shows_gem = |grid: &Grid| gem.is_none_or(|cell| grid[cell] == b'o');
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(*start, shows_gem(start), 0)]);
        while let Some((grid, has_gem, distance)) = queue.pop_front() {
            if self.is_solved(&grid) {
                if has_gem {
                    return Some(distance);
                }
                continue;
            }
            let mut moves = self.moves(&grid);
            if grid[EXIT] != b'A' && moves.iter().any(|next| self.is_solved(next)) {
                moves.retain(|next| self.is_solved(next));
            }
            for next in moves {
                let has_gem = has_gem || shows_gem(&next);
                if seen.insert((next, has_gem)) {
                    queue.push_back((next, has_gem, distance + 1));
                }
            }
        }
        None
    }
}
