use std::collections::HashMap;

use rush::{Board, Cluster, Filter, IllegalMove, Library, Move, Solver};

use crate::{board, naive, random};

/// Random boards, few of which are long, and the library's, which all are solvable; none too large for a naive search.
fn sample(seed: u64, count: usize, most_states: usize) -> impl Iterator<Item = Board> {
    let listed = Library::special().matching(&Filter::new());
    let listed = listed.skip(seed as usize).step_by(15_000 / count);
    let boards = random::special_boards(seed).take(2 * count);
    (boards.chain(listed.map(|puzzle| puzzle.board)))
        .filter(move |board| Cluster::explore(board).size() <= most_states)
}

fn after(mut board: Board, slide: Move) -> Board {
    board.apply(slide).unwrap();
    board
}

fn push(piece: u8, steps: i8) -> Move {
    Move { piece, steps }
}

#[test]
fn ice_slides_to_the_end_however_little_it_is_pushed() {
    let start = board("oBBoox oooooo AAoooo oooooo oooooo oooooo ice=B");
    assert_eq!(start.outcome(push(1, 1)), Ok(push(1, 2)));
    assert_eq!(start.outcome(push(1, 3)), Err(IllegalMove::Blocked));
    assert_eq!(after(start, push(1, 1)).pieces()[1].offset, 3);
}

#[test]
fn a_ratchet_goes_one_way_and_can_leave_no_solution() {
    let start = board("oooooo ooooBo AAooBo oooooo ooooxo oooooo ratchet=B-");
    assert_eq!(start.outcome(push(1, 1)), Err(IllegalMove::Blocked));
    assert_eq!(Solver::new().fewest_moves(&start), Some(2));
    let other_way = board(&start.to_string().replace('-', "+"));
    assert_eq!(Solver::new().solve(&other_way), None);
}

#[test]
fn either_yoked_piece_moves_both_as_far_as_both_can_go() {
    let start = board("BBoooo CCooxo AAoooo oooooo oooooo oooooo yoke=CB");
    assert_eq!([start.reach(1), start.reach(2)], [0..=2, 0..=2]);
    let both = board("ooBBoo ooCCxo AAoooo oooooo oooooo oooooo yoke=BC");
    assert_eq!([1, 2].map(|piece| after(start, push(piece, 2))), [both; 2]);
}

#[test]
fn a_plate_needs_another_piece_even_after_the_primary_one_has_passed() {
    let start = board("ooBooo ooBooo AAoooo oooooo oooooo oooooo plate=14");
    assert_eq!(start.exit_move(), None);
    assert!(!after(start, push(0, 2)).is_pressed(14));
    assert!(!after(start, push(0, 4)).is_solved());
    let solution = Solver::new().solve(&start);
    assert_eq!(solution, Some(vec![push(0, 4), push(1, 1)]));
}

#[test]
fn moves_are_those_of_the_naive_rules() {
    for start in random::special_boards(1).take(2000) {
        let (grid, rules) = naive::read(&start);
        let mut expected = rules.moves(&grid);
        let reached = start.moves().map(|slide| after(start, slide));
        let mut found: Vec<_> = reached.map(|board| naive::read(&board).0).collect();
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, expected, "{start}");
        assert_eq!(start.is_solved(), rules.is_solved(&grid), "{start}");
    }
}

#[test]
fn solutions_are_legal_and_as_short_as_the_naive_search_finds() {
    let mut solver = Solver::new();
    let (mut solved, mut unsolvable) = (0, 0);
    for start in sample(2, 300, 4000) {
        let (grid, rules) = naive::read(&start);
        let expected = rules.fewest_moves(&grid, None);
        assert_eq!(solver.fewest_moves(&start), expected, "{start}");
        let Some(solution) = solver.solve(&start) else {
            unsolvable += 1;
            continue;
        };
        solved += 1;
        let length = solution.len() as u32;
        assert_eq!(Some(length), expected);
        assert_eq!(solver.fewest_moves_within(&start, length), expected);
        assert!(length == 0 || solver.fewest_moves_within(&start, length - 1).is_none());
        assert!(
            solution.into_iter().fold(start, after).is_solved(),
            "{start}"
        );
    }
    assert!(solved > 300 && unsolvable > 100, "{solved} {unsolvable}");
}

#[test]
fn a_special_solution_is_the_least_of_the_shortest() {
    let mut solver = Solver::new();
    for mut board in sample(3, 100, 4000).filter(|board| !board.is_plain()) {
        let cluster = Cluster::explore(&board);
        for slide in solver.solve(&board).unwrap_or_default() {
            assert_eq!(cluster.best_move(&board), Some(slide), "{board}");
            board = after(board, slide);
        }
    }
}

/// Distances are right if solved positions have 0, and every other has one more than its best successor.
#[test]
fn a_cluster_has_every_distance_and_knows_its_dead_ends() {
    let mut dead_ends = 0;
    for start in sample(4, 100, 1500) {
        let (cluster, (_, rules)) = (Cluster::explore(&start), naive::read(&start));
        let grids = cluster
            .boards()
            .map(|(board, moves)| (naive::read(&board).0, moves));
        let distances: HashMap<_, _> = grids.collect();
        assert_eq!(distances.len(), cluster.size());
        for (grid, &distance) in &distances {
            let nearest = rules
                .moves(grid)
                .into_iter()
                .filter_map(|next| distances[&next])
                .min();
            let expected = match rules.is_solved(grid) {
                true => Some(0),
                false => nearest.map(|moves| moves + 1),
            };
            assert_eq!(distance, expected, "{start}");
            dead_ends += u32::from(distance.is_none() && cluster.is_solvable());
        }
        assert_eq!(cluster.contains(&start.plain()), start.is_plain());
    }
    assert!(dead_ends > 0);
}

#[test]
fn uncovering_a_cell_costs_what_the_naive_search_finds() {
    let mut solver = Solver::new();
    let mut detours = 0;
    let plain = crate::one_puzzle_of_each_length()
        .take(8)
        .map(|puzzle| puzzle.board);
    for start in sample(5, 30, 500).chain(plain) {
        let (grid, rules) = naive::read(&start);
        let par = solver.fewest_moves(&start);
        let limit = par.unwrap_or(0) + 2;
        let all = solver.uncovering_lengths(&start, u32::MAX);
        let near = all.map(|length| length.filter(|&length| length <= limit));
        assert_eq!(solver.uncovering_lengths(&start, limit), near, "{start}");
        for cell in 0..36 {
            let expected = rules.fewest_moves(&grid, Some(cell.into()));
            assert_eq!(all[usize::from(cell)], expected, "{start} {cell}");
            let solution = solver.solve_uncovering(&start, cell);
            assert_eq!(solution.as_ref().map(|moves| moves.len() as u32), expected);
            let Some(solution) = solution else { continue };
            let (mut board, mut has_shown) = (start, start.is_uncovered(cell));
            for slide in solution {
                board = after(board, slide);
                has_shown |= board.is_uncovered(cell);
            }
            assert!(has_shown && board.is_solved(), "{start} {cell}");
            detours += u32::from(expected > par);
        }
    }
    assert!(detours > 50, "{detours}");
}

#[test]
fn specials_matter_only_if_each_of_them_does() {
    let matter = |words| {
        let cells = "oooooo ooBCoo AABCoo oooooo oooooo DDoooo";
        Solver::new().specials_matter(&board(&format!("{cells} {words}")))
    };
    assert!(matter("yoke=BC") && matter("plate=35"));
    assert!(
        !matter("") && !matter("yoke=BC ice=D") && !matter("plate=30,3") && !matter("plate=17")
    );
}
