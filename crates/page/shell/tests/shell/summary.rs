use engine::Options;
use profile::Profile;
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
    assert_eq!(caption(SECOND, &own(SECOND, 7)), "Normal · Keep");
    assert_eq!(caption(FIRST, &own(FIRST, 7)), "Edition 1 · Normal");
    assert_eq!(caption(SECOND, &daily(SECOND)), "Daily 2026-03-01");
}

#[test]
fn the_end_screen_gives_the_runs_figures_and_sets_its_score_by_the_best() {
    let opened = Opened::new(ended(SECOND, 0, &Options::default(), 3), 0);
    let summary = |best| Summary::of(SECOND, &opened, best).unwrap();
    let first = summary(None);
    assert_eq!(
        (first.won, &*first.cause, first.score),
        (false, "Gave up", 30)
    );
    assert_eq!(
        in_words(&first.figures),
        ["Floor: 3", "Time: 0:03", "Stairs climbed: 3"]
    );
    assert_eq!(first.footnote, "Seed BBB-BBB-BBB");
    let standings = [None, Some(29), Some(30)].map(|best| summary(best).standing);
    assert_eq!(standings, ["Score", "A new best", "Your best is 30"]);
    assert_eq!(Summary::of(SECOND, &own(SECOND, 0), None), None);
}

#[test]
fn the_footnote_says_what_sets_a_run_apart() {
    let footnote = |opened| Summary::of(FIRST, &opened, None).unwrap().footnote;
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
