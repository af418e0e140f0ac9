//! Rough guards on a few runs. `benches/targets.rs` measures the bands themselves.

use doors::{Doors, Ending};
use engine::sim::{Tally, play_out, simulate};
use engine::{BotSpec, Game, Options, Run, Seed};

fn tally(bot: &str) -> Tally {
    let tally = simulate::<Doors>(bot, &Options::default(), Seed(1), 120).unwrap();
    assert_eq!(tally.stuck, 0);
    tally
}

#[test]
fn weighing_risk_beats_playing_safe() {
    let (careful, timid) = (tally("careful"), tally("timid"));
    assert!(
        (0.3..0.6).contains(&careful.win_rate()),
        "{}",
        careful.win_rate()
    );
    assert!(careful.win_rate() - timid.win_rate() >= 0.1);
    let risky_rooms = |tally| Doors::sim_figures(tally)[0].value;
    assert!(risky_rooms(&careful) >= 0.25);
    assert_eq!(risky_rooms(&timid), 0.0);
    assert!(careful.win_rate() - tally("aimless").win_rate() >= 0.15);
    assert_eq!(tally("random").wins, 0);
}

#[test]
fn only_a_death_in_a_fight_is_put_down_to_luck_or_to_the_doors() {
    let aimless = BotSpec::named("aimless").unwrap();
    let mut slain = 0;
    for seed in (1..=20).map(Seed) {
        let mut run = Run::<Doors>::new(seed, &Options::default()).unwrap();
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
