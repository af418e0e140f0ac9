//! Which boards a run of the first edition meets.

use std::collections::BTreeSet;
use std::fmt::Write;

use engine::{AnyGame, Game, Options, Seed};
use rush::{Filter, Library, Puzzle, Solver, Tag};
use temple::{Action, ChamberView, Temple};

use crate::support::{chamber, cheat, endless, ruleset};

const SEEDS: u64 = 25;

fn chambers(seed: u64, count: usize) -> Vec<ChamberView> {
    let mut run = endless(seed);
    let mut met = Vec::new();
    for _ in 0..count {
        _ = run.play(0, Action::Leave);
        met.push(chamber(run.game()));
        cheat(&mut run, "clear", "");
    }
    met
}

#[test]
fn the_content_is_sound() {
    for edition in Temple::EDITIONS {
        assert_eq!(edition.check_content(), Ok(Vec::new()));
    }
}

#[test]
fn a_cycle_climbs_from_sparse_and_short_to_packed_and_long() {
    for seed in 0..SEEDS {
        let run = chambers(seed, 49);
        let filled = |index: usize| run[index].board.filled_cells();
        assert!(run[..3].iter().all(|first| (2..=4).contains(&first.par)));
        assert!((15..=16).contains(&run[23].par) && run[..24].iter().all(|any| any.par <= 16));
        assert!(
            run[..24]
                .windows(2)
                .filter(|pair| pair[1].par < pair[0].par)
                .count()
                >= 3,
            "no breathers"
        );
        assert!(filled(0) < 18 && filled(24) < 18 && filled(48) < 18);
        assert!(filled(23) >= 27 && filled(47) >= 27);
        assert!(run[47].par > run[23].par);
    }
}

#[test]
fn no_board_repeats_and_every_par_is_true() {
    let mut solver = Solver::new();
    for seed in 0..5 {
        let run = chambers(seed, 200);
        let distinct: BTreeSet<_> = run.iter().map(|met| met.board.relabelled()).collect();
        assert_eq!(distinct.len(), run.len());
        assert!(
            run.iter()
                .all(|met| solver.fewest_moves(&met.board) == Some(met.par))
        );
    }
}

#[test]
fn fresh_boards_are_the_library_s() {
    for met in chambers(1, 24).iter().filter(|met| !met.variation) {
        let filled = met.board.filled_cells();
        let shelf = Filter::new()
            .moves(met.par..=met.par)
            .filled(filled..=filled);
        assert!(
            Library::embedded()
                .matching(&shelf)
                .any(|puzzle| puzzle.board == met.board)
        );
    }
}

#[test]
fn several_variations_a_cycle_keep_the_sarcophagus_and_slide_other_stones() {
    for seed in 0..SEEDS {
        let run = chambers(seed, 24);
        let pairs: Vec<_> = run.windows(2).filter(|pair| pair[1].variation).collect();
        assert!(pairs.len() >= 3, "seed {seed} has {}", pairs.len());
        for pair in pairs {
            let (source, varied) = (pair[0].board, pair[1].board);
            assert_eq!(source.pieces()[0], varied.pieces()[0]);
            assert!(source != varied && rush::Cluster::explore(&source).contains(&varied));
        }
    }
}

#[test]
fn an_idea_is_met_where_it_is_taught_and_the_hard_ones_no_sooner() {
    let mut solver = Solver::new();
    let lessons = [
        ("two_blockers", Tag::TwoBlockers),
        ("blocked_blocker", Tag::BlockedBlocker),
        ("chain", Tag::Chain(3)),
        ("move_twice", Tag::MoveTwice),
        ("back_up", Tag::BackUp),
    ];
    for seed in 0..SEEDS {
        let run = chambers(seed, 24);
        for (id, tag) in lessons {
            let mut has_it = |met: &ChamberView| {
                Puzzle::analyse(&mut solver, &met.board)
                    .unwrap()
                    .pattern
                    .has(tag)
            };
            let taught = run
                .iter()
                .position(|met| met.idea.is_some_and(|idea| idea.id == id))
                .unwrap();
            assert_eq!(
                run.iter().position(|met| !met.variation && has_it(met)),
                Some(taught),
                "{id}"
            );
        }
    }
}

#[test]
fn show_lists_the_chambers_that_are_played() {
    let shown = Temple::show(ruleset(), Seed(3), &Options::default())
        .unwrap()
        .json;
    let played = chambers(3, 24).into_iter().map(|met| {
        serde_json::json!({"board": met.board.to_string(), "par": met.par, "variation": met.variation})
    });
    assert_eq!(
        shown,
        serde_json::json!({"chambers": played.collect::<Vec<_>>()})
    );
}

#[test]
fn seed_catalogue() {
    let mut catalogue = String::new();
    for seed in [0, 1, u64::MAX] {
        writeln!(catalogue, "seed {seed}").unwrap();
        for (number, met) in (1..).zip(chambers(seed, 48)) {
            let kind = if met.variation { " variation" } else { "" };
            writeln!(catalogue, "{number:4} {} par {}{kind}", met.board, met.par).unwrap();
        }
    }
    insta::assert_snapshot!(catalogue);
}
