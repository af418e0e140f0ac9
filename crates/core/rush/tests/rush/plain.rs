//! A plain solver that shares nothing with the crate: breadth-first search on 36 characters.

use std::collections::{HashSet, VecDeque};

pub type Grid = [u8; 36];

const EXIT: usize = 17;

pub fn grid(board: &rush::Board) -> Grid {
    board.to_string().into_bytes().try_into().unwrap()
}

/// Every move, as the piece's letter, whether it goes left or up, and the grid that results.
pub fn moves(grid: &Grid) -> Vec<(u8, bool, Grid)> {
    let mut moves = Vec::new();
    for letter in b'A'..=b'Z' {
        for backwards in [true, false] {
            let mut slid = *grid;
            while step(&mut slid, letter, backwards).is_some() {
                moves.push((letter, backwards, slid));
            }
        }
    }
    moves
}

/// Slides a piece by one cell, if it can.
pub fn step(grid: &mut Grid, letter: u8, backwards: bool) -> Option<()> {
    let first = grid.iter().position(|&cell| cell == letter)?;
    let last = grid.iter().rposition(|&cell| cell == letter)?;
    let stride = if last - first < 6 { 1 } else { 6 };
    let (left, entered) = if backwards {
        (last, first.checked_sub(stride)?)
    } else {
        (first, last + stride)
    };
    let leaves_its_row = stride == 1 && entered / 6 != first / 6;
    (!leaves_its_row && grid.get(entered) == Some(&b'o')).then(|| grid.swap(left, entered))
}

pub fn fewest_moves(start: &Grid) -> Option<u32> {
    fewest_moves_if(start, |_, _, _| true)
}

/// The fewest moves, making only those that `allowed` accepts, given the grid, the letter and the direction.
pub fn fewest_moves_if(start: &Grid, allowed: impl Fn(&Grid, u8, bool) -> bool) -> Option<u32> {
    let mut seen = HashSet::from([*start]);
    let mut queue = VecDeque::from([(*start, 0)]);
    while let Some((grid, distance)) = queue.pop_front() {
        if grid[EXIT] == b'A' {
            return Some(distance);
        }
        for (letter, backwards, next) in moves(&grid) {
            if allowed(&grid, letter, backwards) && seen.insert(next) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    None
}
