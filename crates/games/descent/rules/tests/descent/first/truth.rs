//! Sweeper's proofs and Doors' odds stay true with every relic, and with the health brought in.

use descent::{Action, Event, Kind};
use sweeper::{Deducer, planner};

use super::start;
use crate::plain_odds::plain_odds;
use crate::support::{DebugRun, game, relics};

/// Each relic alone, and then all of them at once; in turn in each act, at full health and at the last point.
fn every_relic_in(kind: Kind) -> impl Iterator<Item = (String, DebugRun)> {
    let outfits = relics(1)
        .into_iter()
        .map(String::from)
        .chain([relics(1).join(",")]);
    let cases = outfits.flat_map(|outfit| [(outfit.clone(), "1"), (outfit, "99")]);
    (0..).zip(cases).map(move |(seed, (outfit, health))| {
        let difficulty = ["easy", "normal", "hard"][seed as usize / 6 % 3];
        let mut run = start(seed, &[("relics", &outfit), ("difficulty", difficulty)]);
        if let Some(act) = ["cisterns", "furnace"].get(seed as usize % 3) {
            run.cheat("act", act);
        }
        run.cheat("health", health);
        run.cheat("stage", kind.about().id);
        // Any danger, and so any twist.
        let doors = run.doors();
        run.play(Action::Enter(doors[seed as usize % doors.len()].lane));
        (format!("{outfit} at {health} health"), run)
    })
}

#[test]
fn every_hall_is_cleared_alive_without_a_guess() {
    for (case, mut run) in every_relic_in(Kind::Sweeper) {
        let first = game!(run, Sweeper);
        let mut deducer = Deducer::new(first.sight.plan.clone(), first.depth);
        while run.stage().result.is_none() {
            let step = planner::next_step(&game!(run, Sweeper).sight, &mut deducer);
            run.play(Action::Sweeper(step.expect(&case).action()));
        }
        assert!(
            run.stage().result.unwrap().cleared && run.outcome().is_none(),
            "{case}"
        );
    }
}

#[test]
fn the_odds_on_a_door_are_those_of_the_fight_behind_it() {
    let mut fights = 0;
    for (case, mut run) in every_relic_in(Kind::Doors) {
        let view = game!(run, Doors);
        let Some((index, door)) = (0..)
            .zip(&view.room.doors)
            .find(|(_, door)| door.foe().is_some())
        else {
            continue;
        };
        let shown = view.hero.odds(door);
        run.play(Action::Doors(doors::Action::Open(index)));
        for event in run.events() {
            if let Event::Doors(doors::Event::Fought { fight, .. }) = event {
                let (win, loss) = plain_odds(&fight.matchup);
                assert!(
                    (shown.win - win).abs() < 1e-6 && (shown.loss - loss).abs() < 1e-6,
                    "{case}"
                );
                fights += 1;
            }
        }
    }
    assert!(fights >= 70, "only {fights} fights");
}
