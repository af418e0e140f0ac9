use rush::{Board, Filter, Library, Solver};

use crate::{board, plain, random, shared};

/// Also proves, by playing it, that the solution is legal and ends at the exit.
#[track_caller]
fn assert_needs(solver: &mut Solver, start: &Board, moves: Option<u32>) {
    assert_eq!(solver.fewest_moves(start), moves, "{start}");
    let solution = solver.solve(start);
    assert_eq!(
        solution.as_ref().map(|solution| solution.len() as u32),
        moves,
        "{start}"
    );
    let mut played = *start;
    for slide in solution.into_iter().flatten() {
        played.apply(slide).unwrap();
    }
    assert_eq!(played.is_solved(), moves.is_some(), "{start}");
}

#[test]
fn boards_get_the_labels_of_the_plain_solver_and_any_published_ones() {
    let mut solver = Solver::new();
    for puzzle in crate::one_puzzle_of_each_length() {
        let moves = plain::fewest_moves(&plain::grid(&puzzle.board));
        assert_eq!(moves, Some(puzzle.moves), "{}", puzzle.board);
        assert_needs(&mut solver, &puzzle.board, moves);
    }
    for name in ["rush-published.txt", "rush-labelled.txt"] {
        for row in shared::rows(name).unwrap_or_default() {
            assert_needs(&mut solver, &board(&row[1]), row[0].parse().ok());
        }
    }
}

#[test]
fn the_hardest_known_boards_take_their_known_lengths() {
    for (text, moves) in [
        ("GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo", 51),
        ("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", 60),
        ("BBoKMxDDDKMoIAALooIoJLEEooJFFNoGGoxN", 58),
    ] {
        let mut solver = Solver::new();
        assert_needs(&mut solver, &board(text), Some(moves));
        assert_eq!(solver.fewest_moves_within(&board(text), moves), Some(moves));
        assert_eq!(solver.fewest_moves_within(&board(text), moves - 1), None);
    }
}

#[test]
fn the_plain_solver_agrees_on_random_boards() {
    let mut solver = Solver::new();
    let (mut unsolvable, mut long) = (0, 0);
    for start in random::boards(2).take(1500) {
        let moves = plain::fewest_moves(&plain::grid(&start));
        assert_needs(&mut solver, &start, moves);
        unsolvable += u32::from(moves.is_none());
        long += u32::from(moves >= Some(6));
    }
    assert!(unsolvable > 100 && long > 20, "{unsolvable} and {long}");
}

/// These are the only boards whose pieces could have more placements than a word has bits.
#[test]
fn the_plain_solver_agrees_on_brim_full_boards() {
    let mut solver = Solver::new();
    for start in random::brim_full_boards() {
        assert_needs(
            &mut solver,
            &start,
            plain::fewest_moves(&plain::grid(&start)),
        );
    }
}

/// Hints are part of recorded games, so the choice among equally short solutions must never change.
#[test]
fn the_choice_among_shortest_solutions_is_fixed() {
    let mut solver = Solver::new();
    let mut digest = 0_u64;
    for puzzle in Library::embedded().matching(&Filter::new()).step_by(100) {
        let solution = solver.solve(&puzzle.board).unwrap();
        assert_eq!(Solver::new().best_move(&puzzle.board), Some(solution[0]));
        for slide in solution {
            let code = u16::from_le_bytes([slide.piece, slide.steps.cast_unsigned()]);
            digest = digest.wrapping_mul(1_000_003) ^ u64::from(code);
        }
    }
    assert_eq!(digest, 11_264_162_281_476_756_293);
}
