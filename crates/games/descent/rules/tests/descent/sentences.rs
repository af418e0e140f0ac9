//! What a relic's sentence says is what happens. The figures here are read from the words, and not from the tables.

use std::collections::BTreeMap;

use descent::{Action, Event, Kind, RelicView};

use crate::support::{DebugRun, NEWEST, relics};

/// Those that only bend a stage, or act between stages. Other tests hold them to their words.
const STILL: [&str; 4] = ["old_boots", "early_bird", "last_match", "mirror"];

/// A relic that gives this one something to answer.
fn partner(rule: &str) -> &'static str {
    let partners = [
        ("a relic reveals", "lantern"),
        ("a relic stalls", "watch"),
        ("a ward cancels", "hourglass"),
        // A bot goes for a gem only with time to spare.
        ("feat", "watch,slippers"),
        ("its mark", "lava,stalker"),
    ];
    let found = partners.iter().find(|(words, _)| rule.contains(words));
    found.map_or("", |(_, id)| id)
}

fn has_acted(run: &DebugRun, id: &str, by_hand: bool) -> bool {
    run.events().iter().any(|event| match event {
        Event::Used(relic) => relic.id == id,
        Event::Triggered(relic) => relic.id == id && !by_hand,
        _ => false,
    })
}

/// Plays stage after stage of one game, until the relic acts or the journey runs out of them.
fn acts_within_a_journey(relic: &RelicView, game: Kind, seed: u64, bot: &str) -> bool {
    let id = relic.badge.id;
    let mut run = DebugRun::new(seed, &[("relics", id)]);
    let needs_a_boss = relic.rule.contains("guardian");
    for _ in 0..if needs_a_boss { 3 } else { 8 } {
        if run.outcome().is_some() {
            run.cheat("revive", "");
        }
        run.cheat("gold", "");
        run.cheat(
            "health",
            if relic.rule.contains("heal") && id != "drum" {
                "14"
            } else {
                "99"
            },
        );
        for partner in partner(relic.rule).split_terminator(',') {
            run.cheat("relic", partner);
        }
        if needs_a_boss {
            run.cheat("guardian", "");
            let mut doors = run.doors().into_iter();
            let Some(door) = doors.find(|door| door.node.kind.game() == Some(game)) else {
                return false;
            };
            run.play(Action::Enter(door.lane));
        } else {
            run.enter_stage(game);
        }
        let mut bot = run.bot(bot);
        while !has_acted(&run, id, relic.by_hand) && !run.has_just_ended_a_stage() {
            run.step(&mut *bot);
        }
        if has_acted(&run, id, relic.by_hand) {
            return true;
        }
    }
    false
}

#[test]
fn every_relic_acts_in_each_game_that_it_names() {
    let mut idle = Vec::new();
    for id in relics(NEWEST).into_iter().filter(|id| !STILL.contains(id)) {
        let relic = DebugRun::new(1, &[("relics", id)]).held(id).unwrap();
        let bots = match relic.rule.contains("harm") {
            true => ["random", "hasty", "careful"],
            false => ["hasty", "careful", "random"],
        };
        for game in &relic.games {
            let mut tries = (0..8).zip(bots.into_iter().cycle());
            if !tries.any(|(seed, bot)| acts_within_a_journey(&relic, *game, seed, bot)) {
                idle.push((id, *game));
            }
        }
    }
    assert_eq!(idle, []);
}

#[test]
fn a_relic_that_bends_stages_bends_just_the_games_that_it_names() {
    for id in ["old_boots", "early_bird"] {
        for game in Kind::ALL {
            let plain = DebugRun::in_stage(game, &[]).stage().briefing.modifiers;
            let run = DebugRun::in_stage(game, &[("relics", id)]);
            let relic = run.held(id).unwrap();
            let is_bent = run.stage().briefing.modifiers != plain;
            assert_eq!([relic.games.contains(&game), relic.active], [is_bent; 2]);
        }
    }
}

#[test]
fn what_a_relic_says_of_the_time_between_stages_is_true() {
    let after_a_stage = |ids| {
        let mut run = DebugRun::new(1, &[("relics", ids)]);
        run.cheat("health", "10");
        run.enter_stage(Kind::Temple);
        let picks = run.stage().briefing.picks;
        run.cheat("clear", "");
        let (health, gold) = (run.health(), run.gold());
        run.cheat("halt", "camp");
        run.play(run.choice("Sleep"));
        (picks, health, gold, run.health() - health)
    };
    let (picks, health, gold, sleep) = after_a_stage("");
    assert_eq!(after_a_stage("mirror").0, picks + 1);
    assert_eq!(after_a_stage("hungry_knife").1, health - 2);
    assert_eq!(after_a_stage("lead_crown").1, health - 3);
    assert_eq!(after_a_stage("magpie,burial_club,die").2, gold + 15);
    assert_eq!(after_a_stage("corpse_candle").3, sleep / 2);
}

/// How often a sentence lets its relic act in one stage.
fn stated_limit(rule: &str) -> Option<u32> {
    let limits = [
        ("three times a stage", 3),
        ("twice a stage", 2),
        ("once a stage", 1),
        ("first", 1),
    ];
    let rule = rule.to_lowercase();
    let found = limits.iter().find(|(words, _)| rule.contains(words));
    found.map(|(_, limit)| *limit)
}

/// The number after the first of these words that has one.
fn stated_amount(rule: &str, verbs: &[&str]) -> Option<i32> {
    let words: Vec<&str> = rule.split([' ', ',', '.']).collect();
    let mut pairs = words.windows(2).filter(|pair| verbs.contains(&pair[0]));
    pairs.find_map(|pair| pair[1].parse().ok())
}

/// Holds the gold of one move against what the relics that acted in it state.
fn assert_gold_is_as_stated(events: &[Event], rules: &BTreeMap<&str, &str>) {
    for pair in events.windows(2) {
        match pair {
            [Event::Triggered(relic), Event::Gold(gold)] => {
                assert_eq!(
                    stated_amount(rules[relic.id], &["pays", "gain"]),
                    Some(*gold)
                );
            }
            [Event::Used(relic), Event::Gold(gold)] => {
                assert_eq!(stated_amount(rules[relic.id], &["Pay"]), Some(-gold));
            }
            _ => {}
        }
    }
}

#[test]
fn in_any_build_relics_keep_to_the_limits_and_amounts_that_they_state() {
    let (mut firings, mut healings) = (0, 0);
    for (seed, game) in (0..200).zip(Kind::ALL.into_iter().cycle()) {
        let mut run = DebugRun::with_a_full_pack(seed, &[]);
        run.cheat("health", "15");
        run.cheat("gold", "");
        run.enter_stage(game);
        let held = run.view().relics;
        let rules = held.iter().map(|relic| (relic.badge.id, relic.rule));
        let rules: BTreeMap<&str, &str> = rules.collect();
        let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
        let mut bot = run.bot(["hasty", "random", "careful"][seed as usize % 3]);
        while !run.has_just_ended_a_stage() {
            let triggered = run.triggered();
            assert!(triggered.len() <= 12, "{triggered:?}");
            assert_gold_is_as_stated(run.events(), &rules);
            for id in triggered {
                *counts.entry(id).or_default() += 1;
                firings += 1;
            }
            let before = run.health().cast_signed();
            run.step(&mut *bot);
            // In a move that a relic began, no game's own rule heals or hurts.
            if let Some(Event::Used(used)) = run.events().first()
                && !run.has_just_ended_a_stage()
                && run.health() < run.view().hero.max_health
            {
                let answers = run.triggered().into_iter().filter(|id| *id != used.id);
                let actors = answers.chain([used.id]);
                let stated = actors.filter_map(|id| stated_amount(rules[id], &["heal", "heals"]));
                let (stated, healed) = (stated.sum::<i32>(), run.health().cast_signed() - before);
                let is_banned = rules
                    .values()
                    .any(|rule| rule.contains("no relic can heal"));
                assert_eq!(healed, stated * i32::from(!is_banned), "{:?}", run.events());
                healings += healed;
            }
        }
        for (id, count) in counts {
            // A relic that does two things may show itself for each.
            let deeds = 1 + u32::from(rules[id].contains(" and "));
            let limit = stated_limit(rules[id]).unwrap_or(u32::MAX / 4);
            let lenders = rules.values().filter(|rule| rule.contains("one more use"));
            let is_by_hand = held
                .iter()
                .any(|relic| relic.badge.id == id && relic.by_hand);
            let limit = limit + lenders.count() as u32 * u32::from(is_by_hand);
            assert!(count <= limit * deeds, "{id} acted {count} times in {game}");
        }
    }
    assert!(firings > 300 && healings > 30, "{firings} {healings}");
}
