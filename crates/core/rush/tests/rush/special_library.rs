use rush::generate::{Flaw, Rigour, SpecialPlan, Store, audit, build_special};
use rush::{Filter, Library, Puzzle, Solver, Special};

use crate::board;

const PACKED: &[u8] = include_bytes!("../../data/special.bin");

fn flaws(bytes: &[u8], rigour: Rigour) -> Vec<Flaw> {
    let found = audit(&Library::from_bytes(bytes).unwrap(), rigour, || {});
    found.into_iter().map(|(_, flaw)| flaw).collect()
}

#[test]
fn each_rule_has_3000_boards_of_every_length_that_it_can_change_and_so_have_pairs() {
    let library = Library::special();
    for (special, shortest) in Special::ALL.into_iter().zip([5, 3, 2, 2]) {
        let alone = Filter::new().specials(&[special]);
        assert_eq!(library.count(&alone), 3000);
        for moves in shortest..=24 {
            assert!(
                library.count(&alone.moves(moves..=moves)) > 0,
                "{special} {moves}"
            );
        }
    }
    let all = library.matching(&Filter::new());
    assert_eq!(
        all.filter(|puzzle| puzzle.board.specials().count() == 2)
            .count(),
        3000
    );
    assert!(PACKED.len() < 100_000);
}

#[test]
fn a_filter_tells_the_rules_apart() {
    let library = Library::special();
    let all: Vec<Puzzle> = library.matching(&Filter::new()).collect();
    let filter = Filter::new()
        .with_special(Special::Yoke)
        .without_special(Special::Ice);
    let passes =
        |puzzle: &Puzzle| puzzle.board.has(Special::Yoke) && !puzzle.board.has(Special::Ice);
    assert!(library.matching(&filter).eq(all.into_iter().filter(passes)));
    assert_eq!(library.count(&filter), 4000);
    assert_eq!(Library::embedded().count(&filter), 0);
}

#[test]
fn every_label_is_right_and_every_special_matters() {
    assert_eq!(flaws(PACKED, Rigour::Labels), []);
}

#[test]
fn packing_it_again_gives_the_same_bytes() {
    let mut puzzles: Vec<Puzzle> = Library::special().matching(&Filter::new()).collect();
    puzzles.reverse();
    assert!(Library::pack(&puzzles).unwrap() == PACKED);
}

#[test]
fn the_audit_finds_a_special_piece_that_does_not_matter() {
    let idle = board("oooooo ooooBo AAooBo oooooo oooooo oooooo ice=B");
    let bytes = Library::pack(&[Puzzle::analyse(&mut Solver::new(), &idle).unwrap()]).unwrap();
    assert_eq!(flaws(&bytes, Rigour::Labels), [Flaw::IdleSpecial]);
}

#[test]
fn damaged_bytes_are_refused_or_still_give_valid_boards() {
    let puzzles: Vec<Puzzle> = Library::special()
        .matching(&Filter::new())
        .step_by(1000)
        .collect();
    let bytes = Library::pack(&puzzles).unwrap();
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

#[test]
fn a_small_build_is_sound_and_resumes_from_its_shards() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let build = || build_special(SpecialPlan { seed: 2, boards: 6 }, &store, &|_, _| {}).unwrap();
    let built = build();
    assert_eq!(Library::from_bytes(&built.bytes).unwrap().len(), 30);
    assert_eq!(flaws(&built.bytes, Rigour::Clusters), []);
    assert_eq!(build(), built);
}
