use std::fs;

use rush::generate::{Census, Flaw, GenerateError, Rigour, Store, audit, count, count_interesting};
use rush::{Filter, Library, Pattern, Puzzle, Solver};

use crate::board;

fn census(size: u8, store: &Store) -> Result<Census, GenerateError> {
    count(size, store, &|_, _| {})
}

fn flaws(puzzles: &[Puzzle], rigour: Rigour) -> Vec<Flaw> {
    let bytes = Library::pack(puzzles).unwrap();
    let found = audit(&Library::from_bytes(&bytes).unwrap(), rigour, || {});
    found.into_iter().map(|(_, flaw)| flaw).collect()
}

#[test]
fn small_boards_have_the_counts_that_foglemans_enumerator_gives() {
    let four = census(4, &Store::NONE).unwrap();
    assert_eq!(
        (four.candidates, four.clusters, four.solvable),
        (1349, 880, 493)
    );
    assert_eq!(four.by_length, [1, 2, 7, 8, 5, 6, 3]);

    let five = census(5, &Store::NONE).unwrap();
    assert_eq!(
        (five.candidates, five.clusters, five.solvable),
        (268_109, 130_299, 62_106)
    );
    assert_eq!(
        five.by_length,
        [
            1, 3, 46, 165, 339, 340, 296, 196, 139, 83, 32, 12, 26, 22, 14, 12, 0, 2, 0, 2
        ]
    );
    assert_eq!(five.interesting(), 1730);

    assert!(matches!(
        census(7, &Store::NONE),
        Err(GenerateError::UnsupportedSize(7))
    ));
}

#[test]
fn the_quick_count_agrees_with_the_whole_census() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let quickly = |size| count_interesting(size, &store, &|_, _| {});
    for size in 3..=5 {
        let whole = census(size, &Store::NONE).unwrap().by_length;
        assert_eq!(quickly(size).unwrap(), whole);
        assert_eq!(quickly(size).unwrap(), whole, "from the saved shards");
    }
    assert!(matches!(quickly(7), Err(GenerateError::UnsupportedSize(7))));
}

#[test]
fn a_stopped_count_does_only_the_shards_that_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let whole = census(4, &store).unwrap();
    let shards: Vec<_> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    for shard in shards.iter().step_by(2) {
        fs::remove_file(shard).unwrap();
    }
    assert_eq!(census(4, &store).unwrap(), whole);

    fs::write(&shards[0], "1000000 0 0 0\n").unwrap();
    assert!(census(4, &store).unwrap().candidates > 1_000_000);
    fs::write(&shards[0], "cut sh").unwrap();
    assert!(matches!(
        census(4, &store),
        Err(GenerateError::DamagedShard(_))
    ));
}

#[test]
fn a_sample_of_the_library_is_minimal_and_hardest() {
    let sample: Vec<Puzzle> = Library::embedded()
        .matching(&Filter::new())
        .step_by(100)
        .collect();
    assert_eq!(flaws(&sample, Rigour::Clusters), []);
}

#[test]
fn the_audit_finds_each_kind_of_flaw() {
    let puzzle = |text| Puzzle::analyse(&mut Solver::new(), &board(text)).unwrap();
    let right = puzzle("oooooo ooooBo AAooBo oooooo oooooo oooooo");
    let walled_in = board("oooooo ooooBo AAoxBo oooooo oooooo oooooo");
    let backing_up = Pattern {
        back_up: true,
        ..right.pattern
    };
    for (puzzles, flaw) in [
        (
            vec![Puzzle {
                board: walled_in,
                ..right
            }],
            Flaw::Unsolvable,
        ),
        (vec![Puzzle { moves: 3, ..right }], Flaw::Length(2)),
        (
            vec![Puzzle {
                pattern: backing_up,
                ..right
            }],
            Flaw::Tags(right.pattern),
        ),
        (vec![right, right], Flaw::Repeated),
        (
            vec![puzzle("oooooo ooooBo oAAoBo oooooo oooooo oooooo")],
            Flaw::NotHardest,
        ),
        (
            vec![puzzle("xooooo ooooBo AAooBo oooooo oooooo oooooo")],
            Flaw::NotMinimal,
        ),
    ] {
        assert_eq!(flaws(&puzzles, Rigour::Clusters), [flaw]);
    }
}
