//! `replay --actions | play --json` gives the same record, in every game and edition.

use std::fs;

use engine::{AnyGame, AnyRun, Options, Playback, Seed};
use tempfile::tempdir;

use crate::support::{editions, path_in, played, undercroft_with_input};

/// Enough of a run to hold all its kinds of action. A random one may be far longer.
const OPENING_MOVES: usize = 200;

#[track_caller]
fn assert_reproduced(run: &dyn AnyRun) {
    let (id, code) = (run.about().id, run.record().to_code());
    let (rules, seed) = (run.rules().to_string(), run.seed().to_string());
    let folder = tempdir().unwrap();
    let file = path_in(&folder, "again.txt");
    let options = run.options().iter();
    let settings: Vec<_> = options
        .map(|(key, value)| format!("--set={key}={value}"))
        .collect();
    let mut arguments = vec![
        "play", id, "--rules", &rules, "--seed", &seed, "--json", "--record", &file,
    ];
    arguments.extend(settings.iter().map(String::as_str));

    let listed = undercroft_with_input(&["replay", "-", "--actions"], &code).ok();
    let turns = undercroft_with_input(&arguments, listed).ok();
    let error = turns.lines().find(|line| line.starts_with(r#"{"error""#));
    assert_eq!(error, None, "{id}, rules {rules}");
    let again = fs::read_to_string(&file).unwrap();
    assert!(
        again.trim() == code,
        "{id}, rules {rules}: the records differ"
    );
}

/// The run as it stood when `is_far_enough` first held, or else at its end.
fn cut(
    game: &dyn AnyGame,
    run: &dyn AnyRun,
    is_far_enough: impl Fn(&dyn AnyRun) -> bool,
) -> Box<dyn AnyRun> {
    let mut playback = Playback::new(game, run.record()).unwrap();
    while !is_far_enough(playback.run()) && playback.step() {}
    playback.run().duplicate()
}

#[test]
fn a_whole_run() {
    for (.., game) in editions() {
        assert_reproduced(&*played(game, "careful", 1));
    }
}

#[test]
fn a_random_run_that_is_left_open_and_then_given_up() {
    for (.., game) in editions() {
        let hard = game
            .edition()
            .option("difficulty")
            .map(|spec| (spec.key, "hard"));
        let mut whole = game
            .start(Seed(u64::MAX), &hard.into_iter().collect::<Options>())
            .unwrap();
        whole.play_out("random", None).unwrap();
        let moves = OPENING_MOVES.min(whole.log().len() - 1);
        let mut run = cut(game, &*whole, |run| run.log().len() == moves);
        assert_reproduced(&*run);
        run.give_up(run.log().millis()).unwrap();
        assert_reproduced(&*run);
    }
}

#[test]
fn a_run_that_stops_at_a_deadline_and_one_that_goes_on_from_there() {
    let mut timed = Vec::new();
    for (.., game) in editions() {
        let whole = played(game, "careful", 1);
        let mut run = cut(game, &*whole, |run| run.deadline().is_some());
        let Some(deadline) = run.deadline() else {
            continue;
        };
        assert!(run.pass_time(deadline));
        assert_reproduced(&*run);
        if run.outcome().is_none() {
            run.play_out("careful", Some(run.depth() + 1)).unwrap();
            assert_reproduced(&*run);
        }
        timed.push((game.about().id, game.rules()));
    }
    for id in ["temple", "descent"] {
        assert!(timed.contains(&(id, 1)), "no deadline was met in {id}");
    }
}
