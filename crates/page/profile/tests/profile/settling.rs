//! What an ended run leaves in the profile.

use engine::{AnyGame, Options, SavedProgress, Seed};
use profile::{Best, Category, Profile};

use crate::toy::{FIRST, PACE, SECOND, climbed, ended};

const DAY: &str = "2026-01-02";

fn settle(profile: &mut Profile, game: &dyn AnyGame, options: &[(&str, &str)], steps: u32) {
    let run = ended(game, 1, &options.iter().copied().collect(), steps);
    profile.settle(&*run, None, DAY);
}

fn best_scores(profile: &Profile, category: &Category, difficulty: &str, by: Best) -> Vec<u32> {
    let runs = profile.best_runs("tower", category, difficulty, by);
    runs.iter().map(|run| run.outcome.score).collect()
}

#[test]
fn runs_wins_and_streaks_are_counted_across_editions() {
    let mut profile = Profile::default();
    for (game, steps) in [(FIRST, 10), (SECOND, 12), (FIRST, 3)] {
        settle(&mut profile, game, &[], steps);
    }
    let career = &profile.games["tower"];
    let counts = (career.runs, career.wins, career.streak, career.best_streak);
    assert_eq!(counts, (3, 2, 0, 2));
    assert_eq!(career.seconds_played, 25);
    assert!(career.achievements.contains("summit"));
    assert_eq!(profile.history[0].outcome.cause, "gave up");
}

#[test]
fn bests_are_kept_by_edition_and_variant() {
    let mut profile = Profile::default();
    settle(&mut profile, FIRST, &[], 10);
    settle(&mut profile, FIRST, &[], 2);
    settle(&mut profile, SECOND, &[("wing", "keep")], 4);
    settle(&mut profile, SECOND, &[("wing", "frost")], 7);
    let frost = Category::new(SECOND.edition(), &Options::default().with("wing", "frost"));
    for (category, scores, fastest_win) in [
        (Category::usual(1), vec![100, 20], Some(10 * PACE)),
        (Category::usual(2), vec![40], None),
        (frost, vec![70], None),
    ] {
        let bests = profile.games["tower"].bests(&category).unwrap();
        let steps = scores[0] / 10;
        assert_eq!((bests.score, bests.depth), (scores[0], steps));
        assert_eq!(bests.fastest_win, fastest_win);
        assert_eq!(bests.stats["steps"], i64::from(steps));
        assert_eq!(
            best_scores(&profile, &category, "normal", Best::Score),
            scores
        );
    }
    assert_eq!(profile.games["tower"].bests(&Category::usual(3)), None);
}

#[test]
fn a_run_in_progress_is_not_settled() {
    let mut profile = Profile::default();
    profile.settle(&*climbed(FIRST, 1, &Options::default(), 1), None, DAY);
    assert_eq!(profile, Profile::default());
}

#[test]
fn each_edition_keeps_the_first_try_at_its_own_daily() {
    let mut profile = Profile::default();
    for (game, steps) in [(FIRST, 1), (FIRST, 10), (SECOND, 5)] {
        profile.settle(&*ended(game, 1, &Options::default(), steps), Some(DAY), DAY);
    }
    let career = &profile.games["tower"];
    let scores = [1, 2, 3].map(|rules| career.daily(rules, DAY).map(|outcome| outcome.score));
    assert_eq!(scores, [Some(10), Some(50), None]);
    assert_eq!(career.dailies_tried(), 2);
}

#[test]
fn an_edition_starts_from_the_options_of_the_one_before_and_then_keeps_its_own() {
    let mut profile = Profile::default();
    let career = profile.career_mut("tower");
    let [hard, easy] = ["hard", "easy"].map(|value| Options::default().with("difficulty", value));
    career.set_options(2, hard.clone());
    assert_eq!(career.options(1), Options::default());
    assert_eq!(career.options(3), hard);
    career.set_options(3, easy.clone());
    assert_eq!([career.options(2), career.options(3)], [hard, easy]);
}

#[test]
fn the_history_keeps_the_newest_twenty() {
    let mut profile = Profile::default();
    for seed in 0..25 {
        profile.settle(&*ended(FIRST, seed, &Options::default(), 0), None, DAY);
    }
    let seeds: Vec<u64> = profile.history.iter().map(|run| run.seed.0).collect();
    assert_eq!(seeds, (5..25).rev().collect::<Vec<_>>());
    assert_eq!(profile.games["tower"].runs, 25);
}

#[test]
fn an_achievement_is_new_only_once() {
    let report = climbed(FIRST, 1, &Options::default(), 10).report();
    let mut profile = Profile::default();
    let career = profile.career_mut("tower");
    assert!(career.is_news(&report));
    assert_eq!(career.discover(&report, Seed(1)), ["summit"]);
    assert!(!career.is_news(&report));
    assert!(career.discover(&report, Seed(1)).is_empty());
}

#[test]
fn an_achievement_stays_with_the_run_that_first_earned_it_over_a_reload() {
    let ghost = Options::default().with("climber", "ghost");
    let mut profile = Profile::default();
    let open = climbed(SECOND, 1, &ghost, 12);
    let career = profile.career_mut("tower");
    career.discover(&open.report(), open.seed());

    let stored = serde_json::to_string(&profile).unwrap();
    let mut profile = Profile::from_json(&stored).unwrap();
    let [other, first] = [2, 1].map(|seed| ended(SECOND, seed, &ghost, 13));
    for run in [&other, &first] {
        profile.settle(&**run, None, DAY);
    }
    assert_eq!(profile.gains_of(&*first).unwrap().achievements, ["summit"]);
    assert!(profile.gains_of(&*other).unwrap().achievements.is_empty());
}

#[test]
fn an_open_run_hands_over_what_it_has_earned_once() {
    let ghost = Options::default().with("climber", "ghost");
    let fresh = SavedProgress::default();
    assert_eq!(climbed(SECOND, 1, &ghost, 11).keep_earnings(&fresh), None);
    let past_the_top = climbed(SECOND, 1, &ghost, 13);
    let kept = past_the_top.keep_earnings(&fresh).unwrap();
    assert_eq!(past_the_top.keep_earnings(&kept), None);
    let mut next = Options::default();
    SECOND.begin(&kept, &mut next).unwrap();
    assert_eq!(next.get("rope"), "own");
}

#[test]
fn a_win_is_timed_as_it_is_won_and_play_to_its_end() {
    let mut profile = Profile::default();
    settle(&mut profile, SECOND, &[("climber", "ghost")], 30);
    let (career, category) = (&profile.games["tower"], Category::usual(2));
    assert_eq!(
        career.bests(&category).unwrap().fastest_win,
        Some(12 * PACE)
    );
    assert_eq!(career.seconds_played, 30);
    let fastest = profile.best_runs("tower", &category, "normal", Best::Time);
    assert_eq!(fastest[0].millis, 12 * PACE);
}

#[test]
fn practice_sets_no_bests() {
    let mut profile = Profile::default();
    settle(&mut profile, FIRST, &[("map", "7")], 3);
    let (career, category) = (&profile.games["tower"], Category::usual(1));
    assert_eq!((career.runs, career.bests(&category)), (1, None));
    assert!(best_scores(&profile, &category, "normal", Best::Score).is_empty());
}

#[test]
fn the_best_runs_outlast_the_history_and_a_better_edition() {
    let mut profile = Profile::default();
    for steps in [3, 8, 1, 6, 2, 7, 4, 5] {
        settle(&mut profile, FIRST, &[], steps);
    }
    for _ in 0..25 {
        settle(&mut profile, SECOND, &[], 11);
    }
    let scores = |difficulty, by| best_scores(&profile, &Category::usual(1), difficulty, by);
    assert_eq!(scores("normal", Best::Score), [80, 70, 60, 50, 40]);
    assert!(scores("normal", Best::Time).is_empty());
    assert!(scores("hard", Best::Score).is_empty());
}

#[test]
fn calm_temple_and_an_armed_descent_are_practice() {
    for (id, key, value) in [("temple", "mode", "calm"), ("descent", "relics", "lantern")] {
        let game = catalog::find(id).unwrap().under(1).unwrap();
        let run = game.start(Seed(1), &Options::default().with(key, value));
        assert!(run.unwrap().is_practice(), "{id}");
    }
}
