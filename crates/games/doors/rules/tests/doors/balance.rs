//! Rough guards on a few runs. `benches/targets.rs` measures the bands themselves.

use doors::{Doors, Ending};
use engine::sim::{Tally, play_out};
use engine::{BotSpec, Game, Rules};

use crate::support::run;

fn tally(rules: Rules, bot: &str, runs: u64, options: &[(&str, &str)]) -> Tally {
    let (bot, mut tally) = (BotSpec::named(bot).unwrap(), Tally::default());
    for seed in 1..=runs {
        tally.add(&play_out(&mut run(rules, seed, options), bot, None));
    }
    assert_eq!(tally.stuck, 0);
    tally
}

fn figure(tally: &Tally, key: &str) -> f64 {
    let figures = Doors::sim_figures(tally);
    figures
        .iter()
        .find(|figure| figure.key == key)
        .unwrap()
        .value
}

#[test]
fn without_stakes_weighing_risk_beats_playing_safe() {
    let [careful, timid, random] = ["careful", "timid", "random"].map(|bot| tally(1, bot, 50, &[]));
    assert!(
        (0.3..0.7).contains(&careful.win_rate()),
        "{}",
        careful.win_rate()
    );
    assert!(careful.wins > timid.wins && random.wins == 0);
    assert!(figure(&careful, "risky_rooms") >= 0.25);
    assert_eq!(figure(&timid, "risky_rooms"), 0.0);
}

#[test]
fn with_stakes_the_careful_take_real_risks_and_neither_extreme_pays() {
    let careful = tally(2, "careful", 50, &[]);
    assert!(
        (0.25..0.65).contains(&careful.win_rate()),
        "{}",
        careful.win_rate()
    );
    for (key, least) in [("under_90", 0.4), ("under_75", 0.2), ("wide_rooms", 0.7)] {
        assert!(figure(&careful, key) >= least, "{key}");
    }
    assert!((60.0..=120.0).contains(&figure(&careful, "actions_in_a_win")));
    for bot in ["timid", "greedy", "aimless", "random"] {
        assert!(
            careful.win_rate() - tally(2, bot, 25, &[]).win_rate() >= 0.2,
            "{bot}"
        );
    }
    assert!(tally(2, "simple", 20, &[("difficulty", "easy")]).win_rate() >= 0.15);
}

#[test]
fn only_a_death_in_a_fight_is_put_down_to_luck_or_to_the_doors() {
    let aimless = BotSpec::named("aimless").unwrap();
    let mut slain = 0;
    for seed in 1..=20 {
        let mut run = run(1, seed, &[]);
        let heading = play_out(&mut run, aimless, None).ending;
        if let Some(Ending::Slain(_)) = run.game().view().ending {
            assert!(heading == "unlucky" || heading == "too hard", "{heading}");
            slain += 1;
        } else {
            assert_eq!(heading, run.outcome().unwrap().cause);
        }
    }
    assert!(slain > 0);
}
