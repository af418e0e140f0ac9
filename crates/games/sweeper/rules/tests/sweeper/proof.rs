//! What is promised of a dealt board.

use std::sync::Arc;

use engine::sim::simulate;
use engine::{AnyGame, Difficulty, Game, Options, Seed, harness};
use sweeper::planner::next_step;
use sweeper::proof::{Terms, deal, prove};
use sweeper::{Action, DealError, Deducer, Depth, Sweeper};

use crate::checker::broken_rules;
use crate::support::{DIFFICULTIES, blueprint, drawn, great_hall, options, ruleset};

#[test]
fn careful_clears_every_board_for_the_top_score() {
    for (name, _) in DIFFICULTIES {
        let tally =
            simulate::<Sweeper>("careful", &options(name).with("hall", "great"), Seed(0), 40)
                .unwrap();
        assert_eq!(tally.endings.get("cleared the hall"), Some(&40), "{name}");
        assert_eq!(tally.score, 40 * 365);
    }
    assert_eq!(great_hall().top_score(), 365);
}

#[test]
fn random_play_loses_and_is_never_stuck() {
    let tally = simulate::<Sweeper>(
        "random",
        &options("easy").with("hall", "great"),
        Seed(0),
        30,
    )
    .unwrap();
    assert_eq!((tally.wins, tally.stuck), (0, 0));
}

#[test]
fn a_dealt_board_meets_the_terms_of_its_difficulty() {
    for (_, difficulty) in DIFFICULTIES {
        let terms = Terms::of(difficulty);
        for seed in (0..15).map(Seed) {
            let hall = deal(great_hall(), &terms, seed).unwrap().hall;
            assert_eq!(broken_rules(hall.layout()), [""; 0]);
            assert!(prove(&hall, terms.depth) >= Some(terms.spare));
            assert_eq!(terms.beyond.and_then(|depth| prove(&hall, depth)), None);
        }
    }
    assert_eq!(Terms::of(Difficulty::Easy).depth, Depth::Numbers);
}

#[test]
fn the_proof_never_presses_where_any_possible_occupant_could_kill() {
    for seed in (0..15).map(Seed) {
        let mut hall = deal(great_hall(), &Terms::of(Difficulty::Hard), seed)
            .unwrap()
            .hall;
        let mut deducer = Deducer::new(great_hall().clone(), Depth::Overlaps);
        while hall.ending().is_none() {
            let sight = hall.sight();
            let step = next_step(sight, &mut deducer).unwrap();
            if let Action::Press(tile) = step.action()
                && sight.is_in_doubt(tile)
            {
                let fights =
                    |kind: &sweeper::Kind| kind.id != "mimic" || !sight.hidden.contains(tile);
                let mut foes = sight.kinds().members(deducer.could(tile)).filter(fights);
                assert!(foes.all(|kind| kind.strength <= sight.hero.hearts));
            }
            step.take(&mut hall, &mut Vec::new()).unwrap();
        }
    }
}

#[test]
fn a_board_that_needs_a_guess_is_not_proved_even_if_the_guess_would_be_lucky() {
    let board = |ends| drawn(7, &format!("whelp orb . . {ends}"));
    assert!(prove(board("mine_scroll mine").hall(), Depth::Overlaps).is_some());
    // No number reaches past the scroll until it is pressed, and here nothing says which is which.
    let split = drawn(7, "whelp orb . . mine_scroll\n. . . . mine");
    assert_eq!(prove(split.hall(), Depth::Overlaps), None);
}

#[test]
fn terms_that_no_board_meets_give_an_error_and_never_a_board() {
    let plan = Arc::new(ruleset().plan(blueprint("cell")).unwrap());
    let terms = Terms {
        spare: 1_000,
        tries: 200,
        ..Terms::of(Difficulty::Easy)
    };
    assert!(matches!(
        deal(&plan, &terms, Seed(1)),
        Err(DealError::Unproved(_))
    ));
}

#[test]
fn the_teaching_board_keeps_the_engine_s_promises() {
    for edition in Sweeper::EDITIONS {
        let options = options("easy").with("lesson", "on");
        let record = harness::assert_finishes(edition, "careful", Seed(7), &options);
        harness::assert_accepts_only_listed_moves(edition, &record);
        harness::assert_resumes(edition, &record);
    }
}

#[test]
fn the_tables_are_sound() {
    for edition in Sweeper::EDITIONS {
        assert_eq!(edition.check_content(), Ok(Vec::new()));
    }
}

#[test]
fn show_gives_every_tile_row_by_row() {
    let json = Sweeper::show(ruleset(), Seed(1), &Options::default())
        .unwrap()
        .json;
    assert_eq!(
        [&json["width"], &json["height"], &json["top_score"]],
        [10, 13, 365]
    );
    assert_eq!(json["tiles"].as_array().unwrap().len(), 130);
    assert_eq!(
        json["tiles"][6 * 10 + 4],
        serde_json::json!({ "kind": "dragon", "strength": 13 })
    );
}

/// The placer, the deducer and the planner together decide these. A change is a change of rules.
#[test]
fn seed_catalogue() {
    let mut catalogue = String::new();
    for (name, _) in DIFFICULTIES {
        for seed in [0, 1, 2, u64::MAX] {
            let board = Sweeper::show(ruleset(), Seed(seed), &options(name))
                .unwrap()
                .text;
            catalogue += &format!("seed {seed}, {name}\n{board}\n\n");
        }
    }
    insta::assert_snapshot!(catalogue);
}
