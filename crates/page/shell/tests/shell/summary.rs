use engine::Options;
use profile::{Gains, Profile};
use shell::summary::{Summary, caption};
use shell::{Opened, statistics};

use crate::fixtures::{TODAY, daily, given_up, options, own};
use crate::toy::{FIRST, SECOND, ended};

fn in_words(figures: &[(String, String)]) -> Vec<String> {
    let words = |(label, value): &(String, String)| format!("{label}: {value}");
    figures.iter().map(words).collect()
}

#[test]
fn the_bar_names_an_edition_only_if_it_is_old() {
    assert_eq!(caption(SECOND, &own(SECOND, 7)), "Normal · Keep · The Goat");
    assert_eq!(caption(FIRST, &own(FIRST, 7)), "Edition 1 · Normal");
    assert_eq!(caption(SECOND, &daily(SECOND)), "Daily 2026-03-01");
}

#[test]
fn the_end_screen_gives_the_runs_figures() {
    let opened = Opened::new(ended(SECOND, 0, &Options::default(), 3), 0);
    let first = Summary::of(SECOND, &opened, &Gains::default()).unwrap();
    assert_eq!(
        (first.won, &*first.cause, first.score),
        (false, "Gave up", 30)
    );
    assert_eq!(
        in_words(&first.figures),
        ["Floor: 3", "Time: 0:03", "Stairs climbed: 3"]
    );
    assert_eq!(first.footnote, "Seed BBB-BBB-BBB");
    assert!(Summary::of(SECOND, &own(SECOND, 0), &Gains::default()).is_none());
}

#[test]
fn a_best_is_announced_only_if_it_is_kept_and_still_is_after_later_runs() {
    let (usual, practice) = (Options::default(), options(&[("map", "7")]));
    let plays = [
        (&practice, 1),
        (&usual, 3),
        (&practice, 9),
        (&usual, 10),
        (&usual, 4),
    ];
    let runs = plays.map(|(options, steps)| Opened::new(ended(FIRST, 0, options, steps), 0));
    let mut profile = Profile::default();
    for opened in &runs {
        profile.settle(&*opened.run, None, TODAY);
    }
    let summaries = runs.map(|opened| {
        let gains = profile.gains_of(&*opened.run).unwrap();
        Summary::of(FIRST, &opened, gains).unwrap()
    });
    assert_eq!(
        summaries.each_ref().map(|summary| &*summary.standing),
        [
            "Practice sets no best",
            "Score",
            "Practice sets no best",
            "A new best",
            "Your best is 100"
        ]
    );
    assert_eq!(
        summaries.map(|summary| summary.earned.len()),
        [0, 0, 0, 1, 0]
    );
}

#[test]
fn a_run_that_went_on_after_its_win_gives_both_times() {
    let run = ended(SECOND, 0, &options(&[("climber", "ghost")]), 20);
    let summary = Summary::of(SECOND, &Opened::new(run, 0), &Gains::default()).unwrap();
    assert_eq!(
        in_words(&summary.figures)[1..3],
        ["Time: 0:20", "Won in: 0:12"]
    );
}

#[test]
fn the_footnote_says_what_sets_a_run_apart() {
    let footnote = |opened| {
        Summary::of(FIRST, &opened, &Gains::default())
            .unwrap()
            .footnote
    };
    assert!(footnote(given_up(daily(FIRST))).ends_with(" · edition 1 · daily of 2026-03-01"));
    let cheated = ended(FIRST, 0, &Options::default().with_debug(), 0);
    assert!(footnote(Opened::new(cheated, 0)).ends_with(" · debug: unranked"));
}

#[test]
fn statistics_count_every_run_and_give_the_bests_of_one_edition_and_variant() {
    let mut profile = Profile::default();
    profile.settle(&*ended(FIRST, 0, &Options::default(), 10), None, TODAY);
    profile.settle(
        &*ended(SECOND, 0, &options(&[("wing", "frost")]), 4),
        None,
        TODAY,
    );
    let career = &profile.games["tower"];
    let totals = in_words(&statistics::totals(SECOND, career, Some("frost")));
    assert_eq!(totals[..2], ["Runs: 2", "Wins: 1"]);
    assert_eq!(
        totals[3..6],
        [
            "Best score: 40",
            "Furthest floor: 4",
            "Fastest win: None yet"
        ]
    );
    let most = |game| in_words(&statistics::most_in_one_run(game, career, None));
    assert_eq!(most(FIRST), ["Stairs climbed: 10"]);
    assert!(most(SECOND).is_empty());
    assert_eq!(
        statistics::record_line(FIRST, career),
        "Won 1 of 2 · best 100"
    );
}

#[test]
fn a_statistic_that_the_game_has_dropped_goes_by_its_id() {
    let stored = r#"{"version": 1, "games": {"tower": {"bests": {"Ropes cut": 2}}}}"#;
    let career = &Profile::from_json(stored).unwrap().games["tower"];
    let most = statistics::most_in_one_run(FIRST, career, None);
    assert_eq!(in_words(&most), ["Ropes cut: 2"]);
}
