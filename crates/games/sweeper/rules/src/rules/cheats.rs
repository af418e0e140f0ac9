//! The debug panel's commands.

use engine::Cheat;

use super::action::Action;
use super::deduce::{Deducer, Depth};
use super::event::Event;
use super::hall::Hall;
use super::planner::{Step, next_step};
use super::proof;
use super::state::Sweeper;
use crate::content::{Effect, MAX_HEARTS, Ruleset};

pub fn list(ruleset: &Ruleset) -> Vec<Cheat> {
    let listed = |words: &[&str]| words.iter().map(ToString::to_string).collect::<Vec<_>>();
    let mut faces = listed(&["everything"]);
    let roster = &ruleset.great_hall.blueprint.roster;
    faces.extend(roster.iter().map(|(kind, _)| kind.id.clone()));
    let mut cheats = vec![
        Cheat::new("refill", "Refill hearts", Vec::new()),
        Cheat::new(
            "experience",
            "Grant experience",
            listed(&["5", "25", "100"]),
        ),
        Cheat::new(
            "hearts",
            "Set most hearts",
            listed(&["1", "5", "10", "13", "20"]),
        ),
        Cheat::new("revive", "Revive", Vec::new()),
        Cheat::new("deal", "Deal again", Vec::new()),
        Cheat::new("face", "Turn up", faces),
        Cheat::new(
            "scenario",
            "Scenario",
            listed(&["lich", "dragon", "last press", "stalled"]),
        ),
    ];
    if let Some(tables) = &ruleset.delve {
        cheats.push(Cheat::new("tool", "Carry a tool", tables.tools.ids()));
        cheats.push(Cheat::new("win", "Win this hall", Vec::new()));
    }
    cheats
}

/// `None` if the cheat is unknown or does nothing here.
pub fn apply(game: &mut Sweeper, id: &str, argument: &str, events: &mut Vec<Event>) -> Option<()> {
    let mut hall = game.hall.clone();
    // A delve's hall is sure to yield only to the reasoning that proved it.
    let depth = game.delve().map_or(Depth::Overlaps, |_| game.terms.depth);
    let hero = &mut hall.sight.hero;
    match (id, argument) {
        ("revive", _) => {
            hall.ending.take()?;
            hero.refill();
        }
        ("deal", _) if !game.in_lesson() && !hall.sight.plan.blueprint.brisk => {
            let seed = game.seed.plus(1);
            game.enter(proof::deal(&hall.sight.plan, &game.terms, seed).ok()?.hall);
            game.seed = seed;
            events.push(Event::Entered);
            return Some(());
        }
        _ if hall.ending.is_some() => return None,
        ("tool", _) => {
            let delve = game.delve.as_mut()?;
            return delve.carry(delve.tables.tools.named(argument)?);
        }
        ("win", _) => {
            play_until(&mut hall, depth, |_, step| matches!(step, Step::Win(_)))?;
            let prize = hall.sight.item(&Effect::Win)?;
            game.hall = hall;
            return game
                .play(game.deeds.latest, Action::Press(prize), events)
                .ok();
        }
        ("refill", _) => hero.refill(),
        ("experience", _) => hero.gain(argument.parse().ok()?),
        ("hearts", _) => {
            hero.max_hearts = argument
                .parse()
                .ok()
                .filter(|most| (1..=MAX_HEARTS).contains(most))?;
            hero.grows_next &= hero.max_hearts < MAX_HEARTS;
            hero.refill();
        }
        ("face", "everything") => {
            hall.turn_up_all(hall.sight.hidden);
        }
        ("face", _) => {
            let kind = game.ruleset.kinds.named(argument)?;
            hall.turn_up_all(hall.sight.hidden.filter(|tile| hall.layout()[tile] == kind));
        }
        ("scenario", "last press") => {
            play_until(&mut hall, depth, |_, step| matches!(step, Step::Win(_)))?
        }
        ("scenario", "stalled") => squander(&mut hall),
        ("scenario", _) => {
            let foe = game.ruleset.kinds.named(argument)?;
            let meets =
                |hall: &Hall, step| matches!(step, Step::Press(tile) if hall.layout()[tile] == foe);
            play_until(&mut hall, depth, meets)?;
        }
        _ => return None,
    }
    game.hall = hall;
    game.last_sight = None;
    game.tidy();
    Some(())
}

/// Plays carefully, and stops just before the step that `arrived` looks for.
fn play_until(hall: &mut Hall, depth: Depth, arrived: impl Fn(&Hall, Step) -> bool) -> Option<()> {
    let mut deducer = Deducer::new(hall.sight.plan.clone(), depth);
    while hall.ending.is_none() {
        let step = next_step(&hall.sight, &mut deducer)?;
        if arrived(hall, step) {
            return Some(());
        }
        step.take(hall, &mut Vec::new()).ok()?;
    }
    None
}

/// Takes every safe step with no hearts and no experience, until none is left.
fn squander(hall: &mut Hall) {
    let mut deducer = Deducer::new(hall.sight.plan.clone(), Depth::Overlaps);
    loop {
        (hall.sight.hero.hearts, hall.sight.hero.xp) = (0, 0);
        match next_step(&hall.sight, &mut deducer) {
            Some(Step::Win(_)) | None => break,
            Some(step) => drop(step.take(hall, &mut Vec::new())),
        }
    }
}
