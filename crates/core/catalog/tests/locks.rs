//! Every game's ladder of locks, its challenges, and how much of its achievements one win takes.

use std::thread;

use catalog::GAMES;
use engine::{AnyGame, CHALLENGE, CodexEntry, LOCKS, MOST_LOCKS, Options, Seed, harness};

/// Each game that has a ladder, on a thread with its name.
fn for_each_game(check: fn(&dyn AnyGame)) {
    let games = GAMES
        .iter()
        .filter(|game| game.edition().option(LOCKS).is_some());
    assert_eq!(games.clone().count(), 6);
    thread::scope(|scope| {
        for game in games {
            let named = thread::Builder::new().name(game.about().id.to_owned());
            named.spawn_scoped(scope, move || check(*game)).unwrap();
        }
    });
}

fn locked(count: u8) -> Options {
    Options::default().with(LOCKS, &count.to_string())
}

/// All that the reference bot could do at first, what it did, and how that ended.
fn course_of(game: &dyn AnyGame, seed: u64, options: &Options) -> impl PartialEq + use<> {
    let mut run = game.start(Seed(seed), options).unwrap();
    let at_first = run.choices().len();
    run.play_out(game.reference_bot(), None).unwrap();
    let outcome = run.outcome().cloned().expect("the bot is not stuck");
    (at_first, run.log().clone(), outcome, run.report().stats)
}

#[test]
fn every_lock_changes_how_some_run_goes() {
    for_each_game(|game| {
        for count in 1..=MOST_LOCKS {
            let differs = |seed| {
                course_of(game, seed, &locked(count)) != course_of(game, seed, &locked(count - 1))
            };
            assert!((0..40).any(differs), "lock {count} changes nothing");
        }
    });
}

#[test]
fn every_bot_finishes_under_all_ten_locks_and_the_record_holds() {
    for_each_game(|game| {
        for (bot, _) in game.bots() {
            let record = harness::assert_finishes(game, bot, Seed(3), &locked(MOST_LOCKS));
            harness::assert_replays(game, &record);
            harness::assert_accepts_only_listed_moves(game, &record);
        }
    });
}

#[test]
fn a_win_under_ten_locks_can_be_had_and_earns_their_achievements() {
    for_each_game(|game| {
        let mut runs = (0..200).map(|seed| {
            let mut run = game.start(Seed(seed), &locked(MOST_LOCKS)).unwrap();
            run.play_out("careful", None).unwrap();
            run
        });
        let win = runs.find(|run| run.outcome().unwrap().won).unwrap();
        let mut earned = win.report().achievements;
        earned.retain(|id| id.starts_with("lock_"));
        assert_eq!(earned, ["lock_1", "lock_5", "lock_10"]);
    });
}

#[test]
fn each_challenge_can_be_won_and_is_practice() {
    for_each_game(|game| {
        let ids = &game.edition().option(CHALLENGE).unwrap().kind.choices()[1..];
        assert_eq!(ids.len(), 2);
        for id in ids {
            let options = Options::default().with(CHALLENGE, id);
            assert!(
                course_of(game, 0, &options) != course_of(game, 0, &locked(0)),
                "{id}"
            );
            let mut records =
                (0..40).map(|seed| harness::assert_finishes(game, "careful", Seed(seed), &options));
            let win = records.find(|record| record.outcome.as_ref().unwrap().won);
            let run = game
                .resume(&win.unwrap_or_else(|| panic!("{id} is never won")))
                .unwrap();
            assert!(run.is_practice());
            assert!(ranking::Attempt::of(game, &*run).boards().is_err());
        }
    });
}

#[test]
fn locks_out_of_range_or_off_normal_are_refused_with_the_cause() {
    for_each_game(|game| {
        let refusal = |options: Options| game.start(Seed(0), &options).err().unwrap().to_string();
        for bad in ["11", "-1", "two", "1.5"] {
            let cause = format!("bad value for `locks`: `{bad}` is not a number from 0 to 10");
            assert_eq!(refusal(Options::default().with(LOCKS, bad)), cause);
        }
        let cause = "bad value for `locks`: it needs `difficulty=normal`";
        assert_eq!(refusal(locked(3).with("difficulty", "easy")), cause);
        assert!(
            game.start(Seed(0), &locked(0).with("difficulty", "easy"))
                .is_ok()
        );
        assert!(game.under(1).unwrap().start(Seed(0), &locked(1)).is_err());
    });
}

#[test]
fn each_lock_has_a_board_and_a_name_of_its_own() {
    for_each_game(|game| {
        for count in 1..=MOST_LOCKS {
            let options = locked(count);
            let attempt = ranking::Attempt {
                ticket: true,
                ..ranking::Attempt::planned(game, &options)
            };
            let key = format!("{}/2/normal/{count}/score/all", game.about().id);
            assert_eq!(attempt.boards().unwrap()[0].to_string(), key);
            let in_force = CodexEntry::in_force(game.codex(), &options);
            assert_eq!(in_force.len(), usize::from(count));
            assert_eq!(in_force.last().unwrap().facts, format!("Lock {count}"));
        }
    });
}

#[test]
fn sweeper_deals_and_proves_every_hall_under_all_ten_locks() {
    let sweeper = catalog::find("sweeper").unwrap();
    for seed in 0..60 {
        let record = harness::assert_finishes(sweeper, "careful", Seed(seed), &locked(MOST_LOCKS));
        assert!(record.outcome.unwrap().won, "seed {seed}");
    }
}

#[test]
fn a_first_win_earns_at_most_a_third_of_the_achievements() {
    for_each_game(|game| {
        let runs = (0..).map(|seed| {
            let mut run = game.start(Seed(seed), &Options::default()).unwrap();
            run.play_out(game.reference_bot(), None).unwrap();
            run
        });
        for win in runs.filter(|run| run.outcome().unwrap().won).take(12) {
            let (earned, all) = (win.report().achievements, game.about().achievements.len());
            assert!(3 * earned.len() <= all, "{earned:?} of {all}");
        }
    });
}
