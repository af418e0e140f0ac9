//! The lava against the models of players.

use engine::sim::{Tally, play_out};
use engine::{BotSpec, Edition, Game, Options, Run, Seed};
use temple::Temple;

use crate::support::{FIRST, SECOND};

/// A run that has come so far is won, and need not be played on.
const PAST_THE_WIN: u32 = 25;

fn tally(edition: &Edition<Temple>, bot: &str, difficulty: &str, runs: u64) -> Tally {
    let options = Options::default().with("difficulty", difficulty);
    let mut tally = Tally::default();
    for seed in 1..=runs {
        let mut run = Run::under(edition, Seed(seed), &options).unwrap();
        let mut summary = play_out(&mut run, BotSpec::named(bot).unwrap(), Some(PAST_THE_WIN));
        summary.won = run.game().resign().won;
        tally.add(&summary);
    }
    assert_eq!(tally.stuck, 0);
    tally
}

#[test]
fn careful_wins_within_the_first_edition_s_band() {
    let rate = tally(FIRST, "careful", "normal", 200).win_rate();
    assert!((0.35..=0.55).contains(&rate), "{rate}");
}

#[test]
fn careful_wins_less_as_it_gets_harder() {
    let wins = ["easy", "hard"].map(|difficulty| tally(SECOND, "careful", difficulty, 30).wins);
    assert!(wins[0] >= 18 && (1..=9).contains(&wins[1]), "{wins:?}");
}

#[test]
fn choosing_a_gate_wins_more_than_keeping_to_either() {
    let rate = tally(SECOND, "careful", "normal", 60).win_rate();
    assert!((0.35..=0.55).contains(&rate), "{rate}");
    for bot in ["timid", "bold", "aimless"] {
        assert!(
            tally(SECOND, bot, "normal", 30).win_rate() < rate - 0.15,
            "{bot}"
        );
    }
}

#[test]
fn a_casual_player_reaches_the_first_shop_and_spends_what_it_earns() {
    let casual = tally(SECOND, "casual", "normal", 40);
    let (_, past_the_shop) = casual.survival()[6];
    assert!(past_the_shop >= 0.85);
    assert!(casual.mean("mana_left") < 6.0);
}

#[test]
fn an_expert_wins_but_always_falls() {
    let expert =
        engine::sim::simulate::<Temple>("expert", &Options::default(), Seed(1), 6).unwrap();
    assert_eq!((expert.wins, expert.endings["caught by the lava"]), (6, 6));
}

#[test]
fn neither_a_novice_nor_chance_wins() {
    for bot in ["novice", "random"] {
        assert_eq!(tally(SECOND, bot, "normal", 20).wins, 0);
    }
}
