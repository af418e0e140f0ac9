//! What a door or a halt shows is what happens, and owes nothing to what is hidden.

use std::collections::BTreeSet;

use descent::{
    Action, Descent, Event, HaltKind, Kind, NodeKind, RelicClass, RelicView, Scene, View,
};
use engine::harness::{assert_redaction_keeps_the_view, watch_bot};
use engine::{Game, Options, Rules, Run, Seed};

use crate::support::{DebugRun, NEWEST, relics, sites};

/// Of a stage's own moves, one in so many is examined. Its game's tests examine them all.
const STAGE_SAMPLE: usize = 23;

/// What words promise, or what two views of a hero show to have happened.
#[derive(Debug, Default, PartialEq)]
struct Change {
    health: i32,
    max_health: i32,
    gold: i32,
    gained: BTreeSet<String>,
    lost: BTreeSet<String>,
    /// Relics that are given, or laid out to choose from, and not named beforehand.
    plain: usize,
    cursed: usize,
    picks: u32,
    strikes: usize,
    /// The names of events that are new on the map.
    sequels: BTreeSet<String>,
}

impl Change {
    /// `wounds` are those that a healing of "up to" so much meets.
    fn promised(line: &str, wounds: i32, most: i32) -> Self {
        let line = line.rsplit("%: ").next().unwrap().to_lowercase();
        let mut change = Self::default();
        for clause in clauses(line.trim_end_matches('.')) {
            let number = |word: &str| word.trim_end_matches('%').parse::<i32>().unwrap();
            match clause.split(' ').collect::<Vec<_>>()[..] {
                ["no", "change"] => {}
                [amount, "health"] => change.health += number(amount),
                ["up", "to", amount, "health"] => change.health += number(amount).min(wounds),
                ["heal", share] => change.health += ((number(share) * most + 50) / 100).min(wounds),
                [amount, "maximum", "health"] => {
                    change.max_health += number(amount);
                    change.health += number(amount).max(0);
                }
                [amount, "gold"] => change.gold += number(amount),
                ["gain", "a", "relic"] => change.plain += 1,
                ["gain", "a", "cursed", "relic"] => change.cursed += 1,
                ["a", "choice", "of", count, "relics"] => change.plain += number(count) as usize,
                ["a", "choice", "of", count, "cursed", _] => {
                    change.cursed += number(count) as usize;
                }
                ["a", "pick", ..] => change.picks += 1,
                [count, "picks", ..] => change.picks += number(count) as u32,
                ["strike", "out", ..] => change.strikes += 1,
                ["a", "new", "halt", "further", "down", ref name @ ..] => {
                    change
                        .sequels
                        .insert(name.join(" ").replace(['(', ')'], ""));
                }
                ["lose", ref name @ ..] => _ = change.lost.insert(name.join(" ")),
                ["a", "better", "weapon", ref name @ ..] => {
                    change.gained.insert(name.join(" ").replace(['(', ')'], ""));
                }
                _ => {
                    let (gift, _gist) = clause.split_once(" (").expect(&clause);
                    change.gained.insert(gift.to_owned());
                }
            }
        }
        change
    }

    fn between(before: &View, run: &Descent) -> Self {
        let after = run.view();
        let difference = |now: u32, then: u32| now.cast_signed() - then.cast_signed();
        let mut change = Self {
            health: difference(after.hero.health, before.hero.health),
            max_health: difference(after.hero.max_health, before.hero.max_health),
            gold: difference(after.hero.gold, before.hero.gold),
            picks: after.hero.picks.saturating_sub(before.hero.picks),
            sequels: &later_halts(&after) - &later_halts(before),
            ..Self::default()
        };
        let (offered, strikes) = still_to_come(run);
        change.strikes = strikes;
        for relic in missing_from(before, &after).chain(&offered) {
            match relic.class {
                RelicClass::Relic => change.plain += 1,
                RelicClass::Cursed => change.cursed += 1,
                RelicClass::Find => _ = change.gained.insert(relic.badge.name.to_lowercase()),
                // Only a relic that was not named can have completed it.
                RelicClass::Creed | RelicClass::Leak => {}
            }
        }
        // A find goes only to make way for a better weapon.
        let lost = missing_from(&after, before).filter(|relic| relic.class != RelicClass::Find);
        change.lost = lost.map(|relic| relic.badge.name.to_lowercase()).collect();
        change
    }
}

/// A comma inside brackets parts nothing.
fn clauses(line: &str) -> Vec<String> {
    let mut clauses: Vec<String> = Vec::new();
    for part in line.split(", ") {
        match clauses.last_mut() {
            Some(open) if open.contains('(') && !open.contains(')') => {
                *open += &format!(", {part}")
            }
            _ => clauses.push(part.to_owned()),
        }
    }
    clauses
}

fn later_halts(view: &View) -> BTreeSet<String> {
    let nodes = view.acts.iter().flat_map(|act| &act.rows).flatten();
    let events = nodes.filter(|node| node.kind == NodeKind::Event);
    events.map(|node| node.badge.name.to_lowercase()).collect()
}

fn missing_from<'a>(lacking: &'a View, holding: &'a View) -> impl Iterator<Item = &'a RelicView> {
    let is_missing = |relic: &&RelicView| lacking.relics.iter().all(|one| one.badge != relic.badge);
    holding.relics.iter().filter(is_missing)
}

/// The relics that going on would lay out.
fn spoils(run: &Descent) -> Vec<RelicView> {
    let mut run = run.clone();
    let has_gone_on = run.apply(0, Action::Onward, &mut Vec::new()).is_ok();
    match run.view().scene {
        Scene::Halt(halt) if has_gone_on && halt.kind == HaltKind::Spoils => {
            let choices = halt.choices.into_iter();
            choices.filter_map(|choice| choice.relic).collect()
        }
        _ => Vec::new(),
    }
}

/// The relics that are offered, and the twists struck out, on the way to the next fork for a hero who takes nothing.
fn still_to_come(run: &Descent) -> (Vec<RelicView>, usize) {
    let (mut run, mut offered, mut strikes) = (run.clone(), Vec::new(), 0);
    while !matches!(run.view().scene, Scene::Fork(_)) {
        if let Scene::Halt(halt) = run.view().scene {
            let mut relics = halt.choices.into_iter().filter_map(|choice| choice.relic);
            match halt.kind {
                HaltKind::Spoils => offered.extend(relics),
                HaltKind::Overload => offered.extend(relics.next_back()),
                HaltKind::Writ => strikes += 1,
                _ => {}
            }
        }
        let last = run.actions().pop().unwrap();
        run.apply(0, last, &mut Vec::new()).unwrap();
    }
    (offered, strikes)
}

fn assert_choice_was_true(before: &View, index: u8, after: &Descent) {
    let Scene::Halt(halt) = &before.scene else {
        panic!("a choice is made at a halt");
    };
    let (choice, now) = (&halt.choices[usize::from(index)], after.view());
    let is_crowded = choice.relic.is_some() && !choice.text.is_empty();
    if matches!(halt.kind, HaltKind::Overload | HaltKind::Writ) || is_crowded {
        return;
    }
    let mut happened = Change::between(before, after);
    happened.gold += choice.price.cast_signed();
    let mut gained = missing_from(before, &now);
    if let Some(ware) = &choice.relic {
        assert!(gained.any(|relic| relic.badge == ware.badge));
        return assert_eq!(happened.gold, 0);
    }
    let has_drawn_health = gained
        .any(|relic| relic.class != RelicClass::Find && relic.always.contains("maximum health"));
    let is_kept = |line: &str| {
        let line = line
            .trim_start_matches("Right: ")
            .trim_start_matches("Wrong: ");
        let mut promised = Change::promised(line, 0, 0);
        if has_drawn_health {
            (promised.health, promised.max_health) = (happened.health, happened.max_health);
        }
        promised == happened
    };
    assert!(choice.text.lines().any(is_kept), "{choice:?}: {happened:?}");
}

fn assert_door_was_true(before: &View, lane: u8, after: &View) {
    let Scene::Fork(doors) = &before.scene else {
        panic!("a door is at a fork");
    };
    let door = doors.iter().find(|door| door.lane == lane).unwrap();
    let Scene::Halt(halt) = &after.scene else {
        let stage = after.scene.stage().unwrap();
        assert_eq!(door.briefing.as_ref(), Some(&stage.briefing));
        let [shown, met] = [&door.node, &stage.node];
        assert_eq!((shown.kind, shown.badge), (met.kind, met.badge));
        assert_eq!((shown.twist, shown.reward), (met.twist, met.reward));
        return;
    };
    assert_eq!(door.node.badge, halt.badge);
}

/// Heroes who are whole or hurt, and who hold little, a creed, or all that they can.
fn heroes(rules: Rules, seed: u64) -> Vec<DebugRun> {
    let mut heroes = Vec::new();
    for outfit in [
        Vec::new(),
        vec!["rivets", "kettle", "pot_lid"],
        relics(rules),
    ] {
        for health in ["6", "30", "99"] {
            let mut run = DebugRun::under(rules, seed, &[]);
            for id in &outfit {
                run.cheat("relic", id);
            }
            run.cheat("health", health);
            if rules == 1 && health == "30" {
                run.cheat("relic", "hammer");
            }
            heroes.push(run);
        }
    }
    heroes
}

#[test]
fn what_a_choice_showed_is_what_it_did() {
    let mut made = 0;
    let halts = [1, NEWEST].map(|rules| sites(rules).into_iter().map(move |site| (rules, site)));
    for ((rules, site), seed) in halts.into_iter().flatten().zip(0..) {
        for mut run in heroes(rules, seed) {
            run.cheat("gold", "");
            run.cheat("halt", &site);
            let before = run.view();
            for action in run.game().actions() {
                let Action::Choose(index) = action else {
                    continue;
                };
                let mut tried = run.clone();
                tried.play(action);
                assert_choice_was_true(&before, index, tried.game());
                assert_redaction_keeps_the_view(tried.game());
                made += 1;
            }
        }
    }
    assert!(made > 1200, "only {made} choices");
}

#[test]
fn the_reward_that_a_door_showed_is_what_its_stage_gave() {
    for rules in [1, NEWEST] {
        assert_rewards_are_true(rules);
    }
}

fn assert_rewards_are_true(rules: Rules) {
    let mut rewards = BTreeSet::new();
    for seed in 0..12 {
        // These have no wage or mending, which a clear would add to its reward.
        let outfit = ["", "corpse_candle,millstone,glove,mirror"][seed as usize % 2];
        let mut run = DebugRun::under(rules, seed, &[("relics", outfit)]);
        run.cheat("health", ["6", "27", "99"][seed as usize % 3]);
        if seed >= 6 && rules == 1 {
            run.cheat("relic", "hammer");
        }
        match seed % 4 {
            3 => run.cheat("guardian", ""),
            0 => run.cheat("stage", "cards"),
            _ => {
                run.cheat("act", "cisterns");
                run.cheat("stage", "cards");
            }
        }
        for door in run.doors() {
            let (mut tried, before) = (run.clone(), run.view());
            tried.play(Action::Enter(door.lane));
            tried.cheat("clear", "");
            let mut happened = Change::between(&before, tried.game());
            happened.gained.remove("doorkeeper's favour");
            let (health, most) = (before.hero.health as i32, before.hero.max_health as i32);
            let promise = door.briefing.unwrap().reward.unwrap();
            let promised = Change::promised(&promise, most - health, most);
            assert_eq!(promised, happened, "{promise}");
            rewards.insert(door.node.reward.unwrap().id);
        }
    }
    assert!(rewards.len() >= 8, "only {rewards:?}");
}

#[test]
fn whole_runs_show_what_happens_and_nothing_that_is_hidden() {
    let mut scenes = BTreeSet::new();
    for (bot, seed) in ["careful", "aimless", "aimless", "random"]
        .into_iter()
        .cycle()
        .zip(1..=4)
    {
        let options = Options::default().with("difficulty", "easy");
        let mut moves = 0_usize;
        let run = Run::<Descent>::new(Seed(seed), &options).unwrap();
        watch_bot(run, bot, 3000, |before, action, _, after| {
            moves += 1;
            match *action {
                Action::Enter(lane) => assert_door_was_true(&before.view(), lane, &after.view()),
                Action::Choose(index) => assert_choice_was_true(&before.view(), index, after),
                Action::Onward => assert_redaction_keeps_the_view(before),
                _ if moves.is_multiple_of(STAGE_SAMPLE) => {}
                _ => return,
            }
            assert_redaction_keeps_the_view(after);
            scenes.insert(action.kind());
        });
    }
    assert_eq!(scenes.len(), 7, "{scenes:?}");
}

#[test]
fn the_seed_changes_what_comes_of_a_choice_but_neither_its_preview_nor_a_redacted_copy() {
    let upshot = |mut run: Descent| {
        run.apply(0, Action::Choose(2), &mut Vec::new()).unwrap();
        format!("{:?}", (run.view().relics, spoils(&run)))
    };
    let (mut previews, mut upshots, mut guesses) =
        <(BTreeSet<_>, BTreeSet<_>, BTreeSet<_>)>::default();
    for seed in 0..30 {
        let mut run = DebugRun::new(seed, &[("relics", "lantern")]);
        run.cheat("halt", "vases");
        previews.insert(format!("{:?}", run.halt()));
        upshots.insert(upshot(run.game().clone()));
        guesses.insert(upshot(run.game().redacted()));
    }
    assert_eq!((previews.len(), guesses.len()), (1, 1));
    assert!(upshots.len() > 10);
}

#[test]
fn a_redacted_copy_does_not_know_the_spoils_that_wait() {
    let (mut real, mut guessed) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..10 {
        let mut run = DebugRun::new(seed, &[]);
        run.cheat("guardian", "");
        run.play(Action::Enter(0));
        run.cheat("clear", "");
        assert!(matches!(run.stage().node.kind, NodeKind::Guardian(_)));
        real.insert(format!("{:?}", spoils(run.game())));
        guessed.insert(format!("{:?}", spoils(&run.game().redacted())));
    }
    assert_eq!((real.len(), guessed.len()), (10, 1));
}

#[test]
fn the_haul_shown_in_a_crypt_is_what_is_carried_out() {
    let mut hauls = 0;
    for seed in 1..=6 {
        let mut run = DebugRun::new(seed, &[("difficulty", "easy")]);
        run.enter_stage(Kind::Crypt);
        watch_bot(
            (*run).clone(),
            "careful",
            400,
            |before, action, events, _| {
                let earns_more = events
                    .iter()
                    .any(|event| matches!(event, Event::Crypt(crypt::Event::GoldGained { .. })));
                let mut events = events.iter();
                let has_ended =
                    events.any(|event| matches!(event, Event::StageEnded { cleared: true }));
                if !has_ended || action.kind() != Some(Kind::Crypt) {
                    return;
                }
                let shown = before.view().scene.stage().unwrap().haul.unwrap();
                if shown > 0 && !earns_more {
                    let paid = events.find_map(|event| match event {
                        Event::Gold(gold) => Some(gold.cast_unsigned()),
                        _ => None,
                    });
                    let relics = before.view().relics;
                    let has_wage = relics.iter().any(|relic| relic.badge.id == "gold");
                    assert_eq!(paid, Some(shown + 15 * u32::from(has_wage)));
                    hauls += 1;
                }
            },
        );
    }
    assert!(hauls >= 3, "only {hauls} hauls");
}
