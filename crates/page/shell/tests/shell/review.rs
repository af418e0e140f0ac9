//! Trying a moment again, the timeline, habits, and which replays are closed.

use engine::review::{Kind, Moment, Review, Vitals};
use engine::{Options, Record, Seed, Waypoint};
use profile::Profile;
use shell::timeline::Timeline;
use shell::transport::Transport;
use shell::trial::{Step, Trial};
use shell::{daily, habits};

use crate::fixtures::{self, TODAY};
use crate::toy::FIRST;

fn mistake(topic: &str, action: usize, weight: u32) -> Moment {
    Moment {
        action,
        place: "Floor 1".to_owned(),
        kind: Kind::Mistake,
        topic: topic.to_owned(),
        weight,
        text: "The secret.".to_owned(),
        played: "You slipped.".to_owned(),
        better: Vec::new(),
    }
}

#[test]
fn a_trial_keeps_its_secret_until_a_move_that_is_as_good() {
    let record = fixtures::played(fixtures::own(FIRST, 1)).run.record();
    let mut transport = Transport::new(FIRST, record).unwrap();
    let choices = transport.run().choices();
    let (right, wrong) = (&choices[0].encoded, &choices[1].encoded);
    let moment = Moment {
        better: vec![right.clone()],
        ..mistake("Slips", 0, 1)
    };
    let mut trial = Trial::open(&mut transport, moment).unwrap();
    assert!(trial.answer(right).is_err(), "nothing is played unasked");

    trial.try_again();
    trial.answer(wrong).unwrap();
    assert_eq!(trial.step(), Step::Missed);
    assert!(!trial.words().contains("secret") && trial.answer(right).is_err());

    trial.try_again();
    trial.answer(right).unwrap();
    assert_eq!((trial.step(), trial.run().log().len()), (Step::Found, 1));
    assert!(trial.words().contains("secret"));
}

#[test]
fn a_timeline_keeps_a_dip_of_one_move_and_marks_a_boss_once() {
    let point = |position: u32| Waypoint {
        depth: 1 + position / 1000,
        vitals: Vitals::health(
            if position == 777 { 1 } else { 10 },
            [1000, 1002].contains(&position),
        ),
    };
    let timeline = Timeline::of(&(0..2001).map(point).collect::<Vec<_>>());
    assert!(timeline.area.contains("V90"), "{}", timeline.area);
    assert_eq!(timeline.bosses, [50.0]);
    assert_eq!(timeline.depths.matches('M').count(), 2);
    assert_eq!(Timeline::of(&[point(0)]).percent(0), 0.0);
}

#[test]
fn the_commonest_mistake_is_practised_from_each_run_in_turn() {
    let runs = [
        vec![
            mistake("Slips", 1, 9),
            mistake("Slips", 2, 8),
            mistake("Falls", 3, 99),
        ],
        vec![mistake("Slips", 4, 1)],
    ];
    let reviews = runs.map(|moments| Review { moments });
    let habit = habits::commonest(&reviews).unwrap();
    let positions = habit
        .positions
        .iter()
        .map(|(run, moment)| (*run, moment.action));
    assert_eq!(
        (habit.topic, &*habit.frequency),
        ("Slips", "3 times in your last 2 runs")
    );
    assert!(positions.eq([(0, 1), (1, 4), (0, 2)]));
    assert_eq!(habits::commonest(&[Review::default()]), None);
}

#[test]
fn todays_daily_is_closed_until_the_players_try_is_over() {
    let record = fixtures::daily(FIRST).run.record();
    let tried = fixtures::after(fixtures::given_up(fixtures::played(fixtures::daily(FIRST))));
    assert!(daily::is_closed(&record, &Profile::default(), TODAY));
    assert!(!daily::is_closed(&record, &tried, TODAY));
    assert!(!daily::is_closed(
        &record,
        &Profile::default(),
        "2026-03-02"
    ));

    let by_date = Record {
        game: daily::DAILY_GAME.to_owned(),
        seed: Seed(1),
        options: Options::default().with("day", TODAY),
        ..record
    };
    assert!(daily::is_closed(&by_date, &tried, TODAY));
}
