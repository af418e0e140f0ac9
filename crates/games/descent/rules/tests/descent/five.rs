//! The Daily Five, and the prologue that is played through it.

use std::collections::{BTreeMap, BTreeSet};

use descent::five::calendar::{Standing, month};
use descent::five::{COURSE, DAY, LateDays, PROLOGUE};
use descent::{Action, Five, Kind};
use engine::{AnyGame, AnyRun, Edition, Game, Options, Run, SavedProgress, Seed, harness};

fn start(seed: u64, options: &Options) -> Run<Five> {
    Run::under(Edition::newest(), Seed(seed), options).unwrap()
}

fn played(seed: u64, options: &Options, bot: &str) -> Run<Five> {
    let mut run = start(seed, options);
    run.play_out(bot, None).unwrap();
    run
}

fn prologue() -> Options {
    Options::default().with(COURSE, PROLOGUE)
}

#[test]
fn a_day_has_one_stage_of_each_game_and_days_differ() {
    let mut twists = BTreeSet::new();
    for seed in 0..20 {
        let rooms = start(seed, &Options::default()).game().view().rooms;
        assert!(rooms.iter().map(|room| room.kind).eq(Kind::ALL));
        twists.insert(
            rooms
                .iter()
                .map(|room| room.twist.unwrap().0.id)
                .collect::<Vec<_>>(),
        );
    }
    assert!(twists.len() >= 19, "{twists:?}");
}

#[test]
fn a_lost_stage_costs_its_stars_and_the_run_goes_on() {
    let run = played(1, &Options::default(), "random");
    let view = run.game().view();
    let lost: Vec<_> = view
        .rooms
        .iter()
        .filter(|room| room.cleared == Some(false))
        .collect();
    assert!(view.rooms[0].cleared == Some(false) && view.rooms[4].cleared.is_some());
    assert!(
        lost.iter()
            .all(|room| room.stars == 0 && room.goals.iter().all(|goal| !goal.holds))
    );
    assert!(!run.outcome().unwrap().won);
}

#[test]
fn the_stars_are_those_that_the_goals_show_and_the_score_tells() {
    let mut earned = BTreeSet::new();
    for seed in 0..30 {
        let run = played(seed, &Options::default(), "hasty");
        let view = run.game().view();
        for room in &view.rooms {
            let holding = room.goals.iter().enumerate().filter(|(_, goal)| goal.holds);
            assert_eq!(holding.clone().count() as u32, room.stars);
            earned.extend(holding.map(|(place, _)| (room.kind, place)));
        }
        let ruleset = Edition::<Five>::newest().ruleset();
        assert_eq!(ruleset.stars_of(run.outcome().unwrap()), view.stars);
    }
    assert_eq!(
        earned.len(),
        15,
        "every star is earned on some day: {earned:?}"
    );
}

#[test]
fn the_second_star_follows_the_health_that_was_lost() {
    for seed in 0..8 {
        let mut lost = 0;
        harness::watch_bot(
            start(seed, &Options::default()),
            "hasty",
            60,
            |before, _, _, after| {
                let (before, after) = (before.view(), after.view());
                if before.playing().is_some_and(|stage| stage.room == 0) {
                    lost += before.health.saturating_sub(after.health);
                    assert_eq!(after.rooms[0].goals[1].text, "Lose at most 3 health.");
                    assert_eq!(after.rooms[0].goals[1].holds, lost <= 3);
                }
            },
        );
    }
}

#[test]
fn the_rows_give_each_game_and_its_count_and_nothing_else() {
    let run = played(1, &Options::default(), "careful");
    let rooms = run.game().view().rooms;
    let expected = rooms.iter().map(|room| {
        let goals = room.goals.iter().zip(["✅", "💚", "⭐"]);
        let symbols: String = goals
            .map(|(goal, symbol)| if goal.holds { symbol } else { "⬛" })
            .collect();
        format!("{symbols} {} {}/3", room.kind, room.stars)
    });
    assert!(run.result_rows().into_iter().eq(expected));
    assert_eq!(
        played(1, &Options::default(), "random").result_rows()[0],
        "⬛⬛⬛ Crypt 0/3"
    );
}

#[test]
fn a_forfeit_costs_one_stage_of_a_day_and_is_refused_elsewhere() {
    let mut day = start(1, &Options::default());
    assert!(day.play(0, Action::Forfeit).is_err());
    day.play(0, Action::Onward).unwrap();
    day.play(0, Action::Forfeit).unwrap();
    let view = day.game().view();
    assert_eq!((view.present, view.rooms[0].cleared), (1, Some(false)));
    day.play_out("careful", None).unwrap();
    assert!(day.game().view().stars > 0);

    let mut lesson = start(1, &prologue());
    lesson.play(0, Action::Onward).unwrap();
    assert!(lesson.play(0, Action::Forfeit).is_err());
}

#[test]
fn a_past_day_is_that_day_whatever_the_seed_and_is_kept_apart() {
    let past = Options::default().with(DAY, "2026-12-30");
    let own = played(
        Seed::daily("five", 1, "2026-12-30").0,
        &Options::default(),
        "careful",
    );
    let [mut first, mut second] = [start(1, &past), start(2, &past)];
    for (at, encoded) in own.log().iter() {
        first.act_encoded(at, encoded).unwrap();
        second.act_encoded(at, encoded).unwrap();
    }
    assert_eq!(
        (first.outcome(), second.outcome()),
        (own.outcome(), own.outcome())
    );
    assert!(first.is_practice() && !own.is_practice());

    let kept = |run: &Run<Five>| -> LateDays {
        run.settle(&SavedProgress::default())
            .unwrap()
            .read::<Five>()
            .unwrap()
    };
    assert_eq!(kept(&first).stars["2026-12-30"], own.game().view().stars);
    assert!(kept(&own).stars.is_empty());

    let refusal =
        Edition::<Five>::newest().start(Seed(0), &Options::default().with(DAY, "2026-02-30"));
    assert!(
        refusal
            .err()
            .unwrap()
            .to_string()
            .ends_with("is no date of the form YYYY-MM-DD")
    );
}

#[test]
fn nothing_hidden_shows_in_any_stage() {
    harness::watch_bot(
        start(4, &Options::default()),
        "careful",
        400,
        |_, action, _, after| {
            if *action == Action::Onward {
                harness::assert_redaction_keeps_the_view(after);
            }
        },
    );
}

#[test]
fn the_prologue_is_short_the_same_for_everyone_and_earns_nothing() {
    let mut told = BTreeSet::new();
    harness::watch_bot(start(0, &prologue()), "hasty", 200, |before, _, _, _| {
        let view = before.view();
        let room = &view.rooms[view.present];
        told.extend(room.story.into_iter().chain(room.task));
    });
    let words: usize = told
        .iter()
        .map(|text| text.split_whitespace().count())
        .sum();
    assert!((120..=165).contains(&words), "{words}");

    for seed in 0..10 {
        let run = played(seed, &prologue(), "hasty");
        assert!(
            run.outcome().unwrap().won && run.log().len() <= 45,
            "{}",
            run.log().len()
        );
        assert!(run.report().achievements.is_empty() && run.is_practice());
    }
    assert!(played(0, &prologue(), "random").outcome().is_some());
}

#[test]
fn a_month_marks_each_day_by_when_it_was_played() {
    let stars = |days: &[(&str, u32)]| -> BTreeMap<_, _> {
        days.iter()
            .map(|(day, stars)| (day.to_string(), *stars))
            .collect()
    };
    let on_time = stars(&[("2028-02-01", 12), ("2028-03-09", 9)]);
    let late = stars(&[("2028-02-01", 15), ("2028-02-29", 7)]);

    let february = month("2028-03-02", 1, &on_time, &late).unwrap();
    assert_eq!(
        (
            &*february.title,
            february.first_weekday,
            february.days.len()
        ),
        ("February 2028", 1, 29)
    );
    let standings = [0, 1, 28].map(|index| february.days[index].standing);
    assert_eq!(
        standings,
        [Standing::Played(12), Standing::Unplayed, Standing::Late(7)]
    );

    let march = month("2028-03-02", 0, &on_time, &late).unwrap();
    assert!(march.days[1].is_today && march.days[8].standing == Standing::ToCome);
}
