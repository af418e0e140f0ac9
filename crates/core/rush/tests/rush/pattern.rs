use rush::{Filter, Library, Puzzle, Solver, Tag};

use crate::{board, plain};

#[test]
fn drawn_boards_get_their_tags() {
    for (text, tags) in [
        ("oooooo oooooo AAoooo oooooo oooooo oooooo", "chain-0"),
        ("oooooo ooooBo AAooBo oooooo oooooo oooooo", "chain-1"),
        (
            "oooooo oooCBo AAoCBo oooooo oooooo oooooo",
            "two-blockers,chain-1",
        ),
        // B can only leave downwards, where C lies.
        (
            "ooooBo ooooBo AAooBo oooCCo oooooo oooooo",
            "blocked-blocker,chain-2",
        ),
        // C is held in turn by D.
        (
            "oooooB oooooB AAoooB oooDCC oooDoo oooooo",
            "blocked-blocker,chain-3",
        ),
        // D can only leave upwards, through the cell that A is on.
        (
            "oooooB oooooB ooAAoB oooDCC oooDoo oooxoo",
            "blocked-blocker,chain-4,back-up,move-twice",
        ),
    ] {
        let pattern = Puzzle::analyse(&mut Solver::new(), &board(text))
            .unwrap()
            .pattern;
        assert_eq!(pattern.to_string(), tags, "{text}");
        assert!(
            tags.split(',')
                .all(|name| pattern.has(name.parse().unwrap()))
        );
    }
    assert!("chain-".parse::<Tag>().is_err());
}

#[test]
fn a_move_is_a_must_only_if_the_plain_solver_loses_time_without_it() {
    let mut seen = std::collections::BTreeSet::new();
    for puzzle in Library::embedded()
        .matching(&Filter::new().moves(..=10).blocks(..=9))
        .step_by(100)
    {
        let start = plain::grid(&puzzle.board);
        let cells = |grid: &plain::Grid, letter| grid.map(|cell| cell == letter);
        let onwards = plain::fewest_moves_if(&start, |_, letter, backwards| {
            !(letter == b'A' && backwards)
        });
        let once_each = plain::fewest_moves_if(&start, |grid, letter, _| {
            cells(grid, letter) == cells(&start, letter)
        });
        let musts = [onwards, once_each].map(|moves| moves != Some(puzzle.moves));
        assert_eq!(
            [puzzle.pattern.back_up, puzzle.pattern.move_twice],
            musts,
            "{}",
            puzzle.board
        );
        seen.insert(musts);
    }
    assert_eq!(
        seen.len(),
        3,
        "to back up is to move twice, and the other mixes all occur"
    );
}
