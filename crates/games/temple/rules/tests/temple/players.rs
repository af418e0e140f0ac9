//! The lava against the models of players.

use engine::sim::{Tally, simulate};
use engine::{AnyGame, Options, Seed};
use temple::Temple;

use crate::support::GAME;

fn tally(bot: &str, difficulty: &str, runs: u64) -> Tally {
    let tally = simulate::<Temple>(
        bot,
        &Options::default().with("difficulty", difficulty),
        Seed(1),
        runs,
    )
    .unwrap();
    assert_eq!(tally.stuck, 0);
    tally
}

#[test]
fn a_novice_lasts_three_to_six_minutes() {
    let novice = tally("novice", "normal", 200);
    let minutes = novice.per_run(novice.millis as f64) / 60_000.0;
    assert!((3.0..=6.0).contains(&minutes), "{minutes}");
}

#[test]
fn careful_reaches_the_shop_within_each_band() {
    for (difficulty, band) in [
        ("easy", 0.70..=0.90),
        ("normal", 0.35..=0.55),
        ("hard", 0.08..=0.20),
    ] {
        let rate = tally("careful", difficulty, 200).win_rate();
        assert!(band.contains(&rate), "{difficulty}: {rate}");
    }
}

#[test]
fn an_expert_reaches_the_shop_but_always_falls() {
    let expert = tally("expert", "normal", 30);
    assert!(expert.win_rate() > 0.9);
    assert_eq!(expert.endings["caught by the lava"], expert.runs);
}

#[test]
fn aimless_differs_from_careful_only_in_the_shop() {
    let play = |bot, seed, until_depth| {
        let mut run = GAME.start(Seed(seed), &Options::default()).unwrap();
        assert!(!run.play_out(bot, Some(until_depth)).unwrap().stuck);
        run.record()
    };
    let agree = |seed, depth| play("aimless", seed, depth) == play("careful", seed, depth);
    assert!((0..4).all(|seed| agree(seed, 24)));
    assert!(!(0..20).all(|seed| agree(seed, 25)));
}

#[test]
fn random_never_reaches_the_shop() {
    assert_eq!(tally("random", "normal", 100).wins, 0);
}
