//! What the engine does for every game: options, time, cheats, progress and playback.

use engine::record::MAX_ACTIONS;
use engine::{
    AnyRun, GAVE_UP, Move, Options, Playback, Refused, Run, SavedProgress, Seed, TerminalRun,
    UnreadableProgress, harness,
};

use crate::toy::{Action, CANDLE, GAME, Ladder};

fn start(options: &Options) -> Run<Ladder> {
    Run::new(Seed(1), options).unwrap()
}

fn cheat(id: &str) -> Move<Action> {
    Move::Cheat {
        id: id.to_owned(),
        argument: String::new(),
    }
}

#[test]
fn the_toy_keeps_the_promises() {
    harness::assert_keeps_promises(GAME, &Options::default());
}

#[test]
fn options_ignore_case_and_get_their_defaults() {
    let run = start(
        &Options::default()
            .with(" Difficulty", "HARD ")
            .with("debug", "off"),
    );
    let options: Vec<_> = run.options().iter().collect();
    assert_eq!(options, [("difficulty", "hard"), ("spare", "0")]);
    assert_eq!(
        run.options().changed(GAME.edition()),
        Options::default().with("difficulty", "hard")
    );
}

#[test]
fn bad_options_get_the_choices() {
    let error = |key, value| {
        GAME.show(Seed(0), &Options::default().with(key, value))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        error("size", "big"),
        "unknown option `size`; choose from: difficulty, spare"
    );
    assert_eq!(
        error("difficulty", "x"),
        "unknown difficulty `x`; choose from: easy, normal, hard"
    );
    assert!(error("spare", "many").starts_with("bad value for `spare`"));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut run = start(&Options::default());
    run.play(100, Action::Climb(1)).unwrap();
    let before = run.record();
    for (at, next, why) in [
        (
            100,
            Move::Play(Action::Climb(3)),
            Refused::Rule("That is too far.".to_owned()),
        ),
        (
            99,
            Move::Play(Action::Rest),
            Refused::Backwards { now: 100 },
        ),
        (
            CANDLE,
            Move::Play(Action::Rest),
            Refused::Late { deadline: CANDLE },
        ),
        (CANDLE - 1, Move::Deadline, Refused::NotDue),
        (CANDLE + 1, Move::Deadline, Refused::NotDue),
        (100, cheat("candle"), Refused::NotDebug),
    ] {
        assert_eq!(run.act(at, next), Err(why));
    }
    assert_eq!(run.act_encoded(100, &[0, 0, 0]), Err(Refused::Unknown));
    assert_eq!(run.record(), before);
    assert_eq!(run.events(), ["You climb."]);
}

#[test]
fn time_acts_exactly_at_each_deadline() {
    let mut run = start(&Options::default());
    assert!(!run.pass_time(CANDLE - 1));
    while run.pass_time(u32::MAX) {}
    let times: Vec<_> = run.log().iter().map(|(at, _)| at).collect();
    assert_eq!(times, [CANDLE, 2 * CANDLE, 3 * CANDLE]);
    assert_eq!(run.outcome().unwrap().cause, "lost in the dark");
    assert_eq!(run.deadline(), None);
}

#[test]
fn giving_up_ends_the_run() {
    let mut run = start(&Options::default());
    run.give_up(5).unwrap();
    assert_eq!(run.outcome().unwrap().cause, GAVE_UP);
    assert_eq!(run.play(5, Action::Rest), Err(Refused::Ended));
    assert_eq!(run.give_up(5), Err(Refused::Ended));
    assert_eq!(run.choices(), []);
}

#[test]
fn a_debug_run_can_be_revived_and_still_replays() {
    let mut run = start(&Options::default().with_debug());
    while run.pass_time(3 * CANDLE) {}
    assert_eq!(run.act(3 * CANDLE, cheat("wings")), Err(Refused::BadCheat));
    run.act(3 * CANDLE, cheat("candle")).unwrap();
    assert_eq!(run.outcome(), None);
    harness::assert_replays(GAME, &run.record());
}

#[test]
fn the_longest_run_can_still_be_given_up_and_replayed() {
    let mut run = start(&Options::default());
    while run.play(0, Action::Rest).is_ok() {}
    assert_eq!(run.play(0, Action::Rest), Err(Refused::Full));
    assert!(
        !run.pass_time(CANDLE),
        "a deadline must not take the last place"
    );
    run.give_up(CANDLE).unwrap();
    assert_eq!(run.log().len(), MAX_ACTIONS);
    harness::assert_replays(GAME, &run.record());
}

#[test]
fn progress_goes_from_an_ended_run_into_the_next_options() {
    let spare_after = |run: &dyn AnyRun| {
        let mut options = Options::default();
        GAME.begin(
            &run.settle(&SavedProgress::default()).unwrap(),
            &mut options,
        )
        .unwrap();
        options.get("spare").to_owned()
    };
    let mut run = start(&Options::default());
    assert_eq!(spare_after(&run), "0");
    run.play_out("careful", None).unwrap();
    assert_eq!(spare_after(&run), "1");
}

#[test]
fn newer_or_damaged_progress_is_refused() {
    let begin = |json| {
        GAME.begin(
            &serde_json::from_str(json).unwrap(),
            &mut Options::default(),
        )
    };
    assert!(matches!(
        begin(r#"{"version":2,"data":1}"#),
        Err(UnreadableProgress::Newer(2))
    ));
    assert!(matches!(
        begin(r#"{"version":1,"data":"x"}"#),
        Err(UnreadableProgress::Damaged(_))
    ));
}

#[test]
fn playback_seeks_both_ways() {
    let mut run = start(&Options::default());
    run.play_out("careful", None).unwrap();
    let mut playback = Playback::new(GAME, run.record()).unwrap();
    playback.seek(usize::MAX);
    assert_eq!(
        (playback.run().record(), playback.step()),
        (run.record(), false)
    );
    playback.seek(2);
    assert_eq!((playback.run().depth(), playback.next_at()), (3, Some(900)));
}
