//! Sweeper's proofs, Doors' odds and Temple's pars stay true in any build, under any twist.

use descent::{Action, Event, Kind};
use engine::Game;

use crate::plain_odds::plain_odds;
use crate::support::{DebugRun, game};

/// In turn in each act, on each difficulty, and behind each door.
fn builds_in(kind: Kind, count: u64) -> impl Iterator<Item = DebugRun> {
    (0..count).map(move |seed| {
        let difficulty = ["easy", "normal", "hard"][seed as usize / 3 % 3];
        let options = [("difficulty", difficulty), ("lava", "moves")];
        let mut run = DebugRun::with_a_full_pack(seed, &options);
        if let Some(act) = ["cisterns", "furnace"].get(seed as usize % 3) {
            run.cheat("act", act);
        }
        run.cheat(
            "relic",
            ["stalker", "lava", "frenzy", "foresight"][seed as usize % 4],
        );
        run.cheat("gold", "");
        run.cheat("stage", kind.about().id);
        let doors = run.doors();
        run.play(Action::Enter(doors[seed as usize % doors.len()].lane));
        run
    })
}

#[test]
fn every_hall_is_won_without_a_toll() {
    for mut run in builds_in(Kind::Sweeper, 60) {
        let events = run.finish_stage("careful");
        let is_toll = |event: &Event| {
            matches!(
                event,
                Event::Sweeper(sweeper::Event::Paid { .. } | sweeper::Event::Warded)
            )
        };
        assert!(!events.iter().any(is_toll), "seed {}", run.seed());
        assert!(run.stage().result.unwrap().cleared);
    }
}

#[test]
fn the_odds_on_a_door_are_those_of_the_fight_behind_it() {
    let mut fights = 0;
    for mut run in builds_in(Kind::Doors, 30) {
        let mut bot = run.bot("careful");
        while !run.has_just_ended_a_stage() {
            let view = game!(run, Doors);
            for action in run.game().actions() {
                let Action::Doors(doors::Action::Open(index)) = action else {
                    continue;
                };
                let mut tried = run.clone();
                tried.play(action);
                for event in tried.events() {
                    if let Event::Doors(doors::Event::Fought { fight, .. }) = event {
                        let shown = view.hero.odds(&view.room.doors[usize::from(index)]).win;
                        let (win, _) = plain_odds(&fight.matchup);
                        let is_revealed = shown == 0.0 || shown == 1.0;
                        assert!(
                            is_revealed || (shown - win).abs() < 1e-6,
                            "seed {}",
                            run.seed()
                        );
                        fights += 1;
                    }
                }
            }
            run.step(&mut *bot);
        }
    }
    assert!(fights >= 100, "only {fights} fights");
}
