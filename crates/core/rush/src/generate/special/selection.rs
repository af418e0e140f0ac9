//! Choosing among the special boards found: evenly by length and crowding, and so that they pack tightly.

use std::collections::BTreeMap;

use crate::Puzzle;

/// Lengths up to this one get equal shares. Longer ones share by fives.
const LONGEST_EVEN: u32 = 20;
const MOST_ON_A_SHELF: usize = 8;

/// Up to `wanted` puzzles, dealt from each length in turn.
pub(super) fn select(puzzles: impl Iterator<Item = Puzzle>, wanted: usize) -> Vec<Puzzle> {
    let by_length = grouped(puzzles, |puzzle| match puzzle.moves {
        ..=LONGEST_EVEN => puzzle.moves,
        moves => moves.next_multiple_of(5),
    });
    let mut chosen = in_turn(by_length.into_iter().map(best_first).collect());
    chosen.truncate(wanted);
    chosen
}

/// Puzzles of one length, dealt from each degree of crowding in turn. Those that share a shelf come first, as they
/// share its bytes in the index.
fn best_first(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let by_shelf = |puzzles: Vec<Puzzle>| {
        let mut shelves = grouped(
            puzzles.into_iter(),
            |Puzzle {
                 board,
                 moves,
                 pattern,
             }| {
                let stock = (
                    board.wall_count(),
                    board.block_count(),
                    board.filled_cells(),
                );
                (*moves, *pattern, stock)
            },
        );
        shelves.sort_by_key(|shelf| std::cmp::Reverse(shelf.len()));
        let spare: Vec<Vec<Puzzle>> = (shelves.iter_mut())
            .map(|shelf| shelf.split_off(shelf.len().min(MOST_ON_A_SHELF)))
            .collect();
        [shelves, spare].concat().concat()
    };
    let by_crowding = grouped(puzzles.into_iter(), |puzzle| {
        puzzle.board.filled_cells() / 4
    });
    in_turn(by_crowding.into_iter().map(by_shelf).collect())
}

fn grouped<K: Ord>(
    puzzles: impl Iterator<Item = Puzzle>,
    key: impl Fn(&Puzzle) -> K,
) -> Vec<Vec<Puzzle>> {
    let mut groups = BTreeMap::<K, Vec<Puzzle>>::new();
    for puzzle in puzzles {
        groups.entry(key(&puzzle)).or_default().push(puzzle);
    }
    groups.into_values().collect()
}

/// The first of each group, then the second of each, and so on.
fn in_turn(groups: Vec<Vec<Puzzle>>) -> Vec<Puzzle> {
    let longest = groups.iter().map(Vec::len).max().unwrap_or(0);
    let round = |index| groups.iter().filter_map(move |group| group.get(index));
    (0..longest).flat_map(round).copied().collect()
}
