use engine::sim::{Tally, play_out, simulate};
use engine::{Bot, BotSpec, Decision, Options, Run, Seat, Seed};

use crate::toy::{Action, GAME, Ladder, TOP};

#[test]
fn a_tally_sums_its_runs_across_the_end_of_the_seed_range() {
    let tally = simulate::<Ladder>("CAREFUL", &Options::default(), Seed(u64::MAX), 4).unwrap();
    assert_eq!((tally.runs, tally.wins, tally.stuck), (4, 4, 0));
    // Eleven climbs, and one candle burning out.
    assert_eq!(tally.actions, 4 * 12);
    assert_eq!(tally.endings["reached the top"], 4);
    assert_eq!(tally.depths[&TOP], 4);
    assert_eq!(tally.mean("candles"), 2.0);
}

#[test]
fn an_unknown_bot_gets_the_choices() {
    let error = simulate::<Ladder>("bold", &Options::default(), Seed(0), 1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "unknown bot `bold`; choose from: careful, random"
    );
}

/// Answers with the same thing for ever, and takes no time over it.
struct Stubborn(Option<Action>);

impl Bot<Ladder> for Stubborn {
    fn choose(&mut self, _: Seat<'_, Ladder>) -> Option<Decision<Action>> {
        self.0.clone().map(|action| Decision { delay: 0, action })
    }
}

#[test]
fn a_silent_refused_or_endless_bot_is_stuck() {
    type Make = fn(engine::Stream) -> Box<dyn Bot<Ladder>>;
    let makers: [Make; 3] = [
        |_| Box::new(Stubborn(None)),
        |_| Box::new(Stubborn(Some(Action::Climb(9)))),
        |_| Box::new(Stubborn(Some(Action::Rest))),
    ];
    for make in makers {
        let mut run = Run::new(Seed(0), &Options::default()).unwrap();
        let summary = play_out(
            &mut run,
            &BotSpec {
                name: "stubborn",
                text: "",
                make,
            },
            None,
        );
        assert_eq!((summary.stuck, summary.ending.as_str()), (true, "stuck"));
    }
}

#[test]
fn stopping_at_a_depth_is_not_being_stuck() {
    let mut run = GAME.start(Seed(0), &Options::default()).unwrap();
    let summary = run.play_out("careful", Some(5)).unwrap();
    assert_eq!((summary.depth, summary.stuck), (5, false));
}

#[test]
fn the_interval_is_wilsons() {
    for (wins, runs, low, high) in [
        (50, 100, 0.4038, 0.5962),
        (0, 10, 0.0, 0.2775),
        (10, 10, 0.7225, 1.0),
    ] {
        let found = Tally {
            wins,
            runs,
            ..Tally::default()
        }
        .win_interval();
        assert!(
            (found.0 - low).abs() < 1e-4 && (found.1 - high).abs() < 1e-4,
            "{found:?}"
        );
    }
}

#[test]
fn survival_counts_the_runs_that_got_at_least_so_far() {
    let depths = [(1, 1), (3, 2), (4, 1)].into();
    let tally = Tally {
        runs: 4,
        depths,
        ..Tally::default()
    };
    assert_eq!(
        tally.survival(),
        [(1, 1.0), (2, 0.75), (3, 0.75), (4, 0.25)]
    );
    assert_eq!(Tally::default().survival(), []);
}
