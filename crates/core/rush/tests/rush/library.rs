use rush::{Filter, Library, LibraryError, Puzzle, Solver, Tag};

use crate::board;

const PACKED: &[u8] = include_bytes!("../../data/library.bin");

fn count(filter: Filter) -> u32 {
    Library::embedded().count(&filter)
}

#[test]
fn the_library_is_large_long_and_small() {
    assert!(Library::embedded().len() >= 128_000);
    assert!(PACKED.len() <= 800_000);
    assert!(count(Filter::new().moves(30..)) >= 1000);
    assert!((2..=45).all(|moves| count(Filter::new().moves(moves..=moves)) > 0));
    assert_eq!(count(Filter::new().moves(..2)), 0);
}

#[test]
fn middling_lengths_run_from_sparse_to_packed_with_any_walls() {
    for moves in 6..=20 {
        let length = Filter::new().moves(moves..=moves);
        assert!(count(length.filled(..18)) > 0, "{moves}");
        assert!(moves < 9 || count(length.filled(27..)) > 0, "{moves}");
        assert!(
            (0..=2).all(|walls| count(length.walls(walls..=walls)) > 0),
            "{moves}"
        );
    }
}

#[test]
fn a_filter_gives_exactly_the_puzzles_that_it_describes() {
    type Test = fn(&Puzzle) -> bool;
    let any = Filter::new();
    let cases: [(Filter, Test); 8] = [
        (any, |_| true),
        (any.moves(5..9).moves(7..), |puzzle| {
            (7..9).contains(&puzzle.moves)
        }),
        (any.moves(9..).moves(..5), |_| false),
        (any.walls(1..).blocks(..=6), |puzzle| {
            puzzle.board.wall_count() >= 1 && puzzle.board.block_count() <= 6
        }),
        (any.filled(27..=28), |puzzle| {
            (27..=28).contains(&puzzle.board.filled_cells())
        }),
        (any.chain(12..).without(Tag::Chain(13)), |puzzle| {
            matches!(puzzle.pattern.chain, 12 | 14..)
        }),
        (any.with(Tag::MoveTwice).without(Tag::BackUp), |puzzle| {
            puzzle.pattern.move_twice && !puzzle.pattern.back_up
        }),
        (
            any.with(Tag::TwoBlockers).without(Tag::BlockedBlocker),
            |puzzle| puzzle.pattern.two_blockers && puzzle.pattern.chain == 1,
        ),
    ];
    let library = Library::embedded();
    let all: Vec<Puzzle> = (0..).map_while(|id| library.get(id)).collect();
    for (filter, test) in cases {
        let expected: Vec<Puzzle> = all.iter().copied().filter(test).collect();
        let total = expected.len() as u32;
        assert!(
            library.matching(&filter).eq(expected.iter().copied()),
            "{filter:?}"
        );
        assert_eq!(library.count(&filter), total);
        for index in [0, total / 3, total.saturating_sub(1), total] {
            assert_eq!(
                library.nth(&filter, index),
                expected.get(index as usize).copied()
            );
        }
        let picked = u64::MAX
            .checked_rem(total.into())
            .map(|index| expected[index as usize]);
        assert_eq!(library.pick(&filter, u64::MAX), picked);
    }
}

#[test]
fn packing_the_library_again_gives_the_same_bytes() {
    let mut puzzles: Vec<Puzzle> = Library::embedded().matching(&Filter::new()).collect();
    puzzles.reverse();
    assert!(Library::pack(&puzzles).unwrap() == PACKED);
}

#[test]
fn a_puzzle_outside_the_format_is_refused() {
    let three_walls = board("xxxooo ooooBo AAooBo oooooo oooooo oooooo");
    let crowded_exit_row = board("oooooo ooooBo CCAABo oooooo oooooo oooooo");
    for unfit in [three_walls, crowded_exit_row] {
        let puzzle = Puzzle::analyse(&mut Solver::new(), &unfit).unwrap();
        assert_eq!(
            Library::pack(&[puzzle]),
            Err(LibraryError::Unfit(unfit.into()))
        );
    }
}

#[test]
fn damaged_bytes_are_refused_or_still_give_valid_boards() {
    let puzzles: Vec<Puzzle> = Library::embedded()
        .matching(&Filter::new())
        .step_by(5000)
        .collect();
    let bytes = Library::pack(&puzzles).unwrap();
    assert_eq!(
        Library::from_bytes(b"something else").err(),
        Some(LibraryError::NotALibrary)
    );
    assert!((0..bytes.len()).all(|length| Library::from_bytes(&bytes[..length]).is_err()));
    for bit in 0..bytes.len() * 8 {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let Ok(library) = Library::from_bytes(&damaged) else {
            continue;
        };
        for puzzle in library.matching(&Filter::new()) {
            assert_eq!(board(&puzzle.board.to_string()), puzzle.board);
        }
    }
}
