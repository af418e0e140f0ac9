//! Nothing that the deducer claims is false, however the position was reached.

use std::sync::Arc;

use engine::{Difficulty, Seed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sweeper::planner::next_step;
use sweeper::proof::{Terms, lay_out};
use sweeper::{Action, Deducer, Depth, Hall, Hint, Sweeper};

use crate::audit::assert_hint_is_true;
use crate::support::{Play, blueprint, drawn, great_hall, kind, ruleset, tile};

const DEPTHS: [Depth; 3] = [Depth::Numbers, Depth::Tells, Depth::Overlaps];

/// Any survivable press, with no thought for what it wastes. Says whether there was one.
pub fn blunder(hall: &mut Hall, stream: &mut engine::Stream) -> bool {
    let sight = hall.sight();
    let survivable =
        |tile| hall.check_press(tile).is_ok() && hall.true_cost(tile) <= sight.hero.hearts;
    let presses: Vec<_> = sight.shape().tiles.filter(survivable).iter().collect();
    let levels = sight.hero.can_level_up() && (presses.is_empty() || stream.percent(15));
    match stream.pick(&presses) {
        _ if levels => hall.level_up(&mut Vec::new()).is_ok(),
        Some(tile) => hall.press(*tile, &mut Vec::new()).is_ok(),
        None => false,
    }
}

pub fn assert_true_of(hall: &Hall, deducer: &Deducer) {
    for tile in hall.sight().shape().tiles.iter() {
        let (truth, could) = (
            hall.sight().kinds().as_deduced(hall.layout()[tile]),
            deducer.could(tile),
        );
        assert!(
            could.contains(truth),
            "{tile} is {truth:?}, not one of {could:?}"
        );
        if hall.sight().is_in_doubt(tile) {
            let costs = deducer.costs(hall.sight(), tile);
            assert!((costs.best()..=costs.worst()).contains(&hall.true_cost(tile)));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The boards are unproved, and the play runs from careful to wholly foolish.
    #[test]
    fn nothing_claimed_is_false_on_any_reachable_position(
        seed: u64,
        hall in prop::sample::select(&["great", "great", "great", "cell", "chamber", "vault"][..]),
        depth in prop::sample::select(&DEPTHS[..]),
        hearts in 4u8..=20,
        lit in 0u8..8,
        folly in prop::sample::select(&[0, 5, 30, 100][..]),
    ) {
        let plan = match hall {
            "great" => great_hall().clone(),
            _ => Arc::new(ruleset().plan(blueprint(hall)).unwrap()),
        };
        let terms = Terms { hearts, lit, ..Terms::of(Difficulty::Hard) };
        let mut hall = lay_out(&plan, &plan, &terms, Seed(seed), 0).unwrap();
        let mut stream = Seed(seed).stream("folly", 0);
        let mut follower = Deducer::new(plan.clone(), depth);
        while hall.ending().is_none() {
            follower.study(hall.sight());
            assert_true_of(&hall, &follower);
            let newcomer = Deducer::traced(hall.sight(), depth);
            for tile in plan.shape.tiles.iter() {
                prop_assert_eq!(newcomer.could(tile), follower.could(tile), "at {}", tile);
            }
            assert_hint_is_true(&hall, &Hint::new(hall.sight(), depth));
            if let Some(step) = next_step(hall.sight(), &mut follower)
                && !stream.percent(folly)
            {
                step.take(&mut hall, &mut Vec::new()).unwrap();
            } else if !blunder(&mut hall, &mut stream) {
                break;
            }
        }
    }
}

/// What each depth makes of a tile: its kind, if it is sure.
fn findings(game: &Sweeper, name: &str) -> [Option<&'static str>; 3] {
    DEPTHS.map(|depth| {
        Deducer::traced(game.hall().sight(), depth)
            .known(tile(name))
            .map(|kind| kind.get().id.as_str())
    })
}

#[test]
fn one_number_settles_its_last_hidden_neighbour() {
    let mut game = drawn(5, "moth . spider imp imp");
    game.press("a1 b1");
    assert_eq!(findings(&game, "c1"), [Some("spider"); 3]);
}

#[test]
fn a_gargoyle_s_gaze_is_a_tell() {
    let mut game = drawn(5, "imp gargoyle gargoyle");
    game.press("b1");
    assert_eq!(
        findings(&game, "c1"),
        [None, Some("gargoyle"), Some("gargoyle")]
    );
}

#[test]
fn fog_with_one_possible_source_finds_the_fogcap() {
    let mut game = drawn(5, ". . fogcap imp ooze");
    game.press("a1 b1");
    assert_eq!(
        findings(&game, "c1"),
        [None, Some("fogcap"), Some("fogcap")]
    );
}

#[test]
fn two_numbers_settle_the_tile_that_they_do_not_share() {
    let mut game = drawn(5, ". . imp moth\nimp moth spider .\n. spider imp moth");
    game.press("a1 b1 c1");
    assert_eq!(findings(&game, "c2"), [None, None, Some("spider")]);
}

#[test]
fn a_chest_is_in_doubt_until_a_number_clears_it() {
    let mut game = drawn(5, ". chest imp mimic");
    game.press("b1");
    assert_eq!(
        Deducer::traced(game.hall().sight(), Depth::Overlaps)
            .costs(game.hall().sight(), tile("b1"))
            .worst(),
        11
    );
    game.attempt(Action::Press(tile("a1"))).unwrap();
    assert_eq!(
        Deducer::traced(game.hall().sight(), Depth::Numbers).known(tile("b1")),
        Some(kind("chest"))
    );
}
