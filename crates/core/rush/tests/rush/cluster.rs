use std::collections::{HashMap, HashSet};

use rush::{Board, Cluster};

use crate::{board, plain, random, shared};

fn plain_cluster_size(start: &Board) -> usize {
    let mut waiting = vec![plain::grid(start)];
    let mut seen = HashSet::new();
    while let Some(grid) = waiting.pop() {
        if seen.insert(grid) {
            waiting.extend(plain::moves(&grid).into_iter().map(|(.., next)| next));
        }
    }
    seen.len()
}

#[test]
fn clusters_have_the_sizes_that_plain_moves_reach_and_any_published_ones() {
    for puzzle in crate::one_puzzle_of_each_length().step_by(4) {
        let start = puzzle.board;
        let cluster = Cluster::explore(&start);
        assert_eq!(cluster.size(), plain_cluster_size(&start), "{start}");
        assert_eq!(cluster.distance(&start), Some(puzzle.moves), "{start}");
        let farthest = cluster.boards().filter_map(|(_, moves)| moves).max();
        assert_eq!(cluster.distance(&cluster.hardest().unwrap()), farthest);
    }
    for row in shared::rows("rush-published.txt").unwrap_or_default() {
        let start = board(&row[1]);
        let cluster = Cluster::explore(&start);
        assert_eq!(cluster.size().to_string(), row[2], "{start}");
        assert_eq!(cluster.distance(&start), row[0].parse().ok(), "{start}");
        assert_eq!(cluster.hardest(), Some(start));
    }
}

#[test]
fn the_largest_known_cluster_has_its_known_size() {
    let start = board("BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo");
    let cluster = Cluster::explore(&start);
    assert_eq!(
        (cluster.size(), cluster.distance(&start)),
        (541_934, Some(15))
    );
}

/// Distances are right if solved positions have 0, and every other has one more than its best neighbour.
#[test]
fn every_distance_and_hint_fits_the_plain_moves() {
    let brim_full = random::brim_full_boards().into_iter().step_by(10);
    let clusters = random::boards(3)
        .take(300)
        .chain(brim_full)
        .map(|start| Cluster::explore(&start));
    for cluster in clusters.filter(|cluster| cluster.size() < 3000) {
        let distances: HashMap<_, _> = cluster
            .boards()
            .map(|(board, moves)| (plain::grid(&board), moves))
            .collect();
        assert_eq!(distances.len(), cluster.size());
        for (mut board, distance) in cluster.boards() {
            let neighbours = plain::moves(&plain::grid(&board));
            let nearest = neighbours
                .iter()
                .filter_map(|(.., grid)| distances[grid])
                .min();
            let expected = if board.is_solved() {
                Some(0)
            } else {
                nearest.map(|moves| moves + 1)
            };
            assert_eq!(
                (distance, cluster.distance(&board)),
                (expected, expected),
                "{board}"
            );

            let hinted = cluster
                .best_move(&board)
                .map(|hint| board.apply(hint).map(|()| cluster.distance(&board)));
            assert_eq!(hinted, (distance > Some(0)).then_some(Ok(nearest)));
        }
    }
}

#[test]
fn positions_are_grouped_by_distance() {
    let cluster = Cluster::explore(&board("oooooo ooooBo AAooBo oooooo oooooo oooooo"));
    assert_eq!(
        [0, 1, 2, 3].map(|distance| cluster.boards_at(distance).len()),
        [3, 12, 6, 0]
    );
    assert!(
        cluster
            .boards_at(2)
            .all(|board| cluster.distance(&board) == Some(2))
    );
    assert_eq!(cluster.greatest_distance(), Some(2));
}

#[test]
fn a_stranger_is_not_in_the_cluster() {
    let start = board("oooooo oooooo AAoxoo oooooo oooooo BBoooo");
    let cluster = Cluster::explore(&start);
    assert!(cluster.contains(&start) && !cluster.is_solvable());
    assert_eq!((cluster.distance(&start), cluster.hardest()), (None, None));
    for stranger in [
        "oooooo oooooo oooxAA oooooo oooooo BBoooo",
        "oooooo oooooo AAoooo oooooo oooooo BBoooo",
        "oooooo oooooo AAoxoo oooooo BBoooo oooooo",
        "oooooo oooooo AAoxoo oooooo oooooo oooooo",
    ] {
        assert!(!cluster.contains(&board(stranger)), "{stranger}");
    }
}
