//! Rough guards on a few runs. `benches/targets.rs` measures the bands themselves.

use doors::Doors;
use engine::sim::{Tally, simulate};
use engine::{Game, Options, Seed};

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
