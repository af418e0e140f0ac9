//! The first edition as a stage.

use crypt::Crypt;
use engine::{BotSpec, Difficulty, Game, Modifiers, Seat, Seed, StageEntry, StageExit, Staged};

use crate::ruleset;

fn entry(depth: u32, length: u32, modifiers: Modifiers) -> StageEntry {
    StageEntry {
        health: 25,
        max_health: 30,
        length,
        depth,
        difficulty: Difficulty::Normal,
        modifiers,
        ..StageEntry::default()
    }
}

fn play(seed: u64, entry: &StageEntry) -> (StageExit, String) {
    let mut stage = Crypt::start_stage(ruleset(), Seed(seed), entry);
    let mut bot = (BotSpec::<Crypt>::named("careful").unwrap().make)(Seed(seed).stream("bot", 0));
    while stage.outcome().is_none() {
        assert_eq!(stage.stage_exit(), None);
        let action = bot.choose(Seat::new(&stage, 0)).unwrap().action;
        stage.apply(0, action, &mut Vec::new()).unwrap();
    }
    let exit = stage.stage_exit().unwrap();
    assert_eq!(exit.health, (stage.view().hero.health as u32).div_ceil(2));
    (exit, stage.outcome().unwrap().cause)
}

#[test]
fn a_stage_of_any_depth_and_length_ends_and_is_usually_cleared() {
    let mut cleared = 0;
    for (depth, length) in (1..=15).flat_map(|depth| (1..=3).map(move |length| (depth, length))) {
        let (exit, _) = play(
            u64::from(10 * depth + length),
            &entry(depth, length, Modifiers::default()),
        );
        assert_eq!(exit.cleared, exit.health > 0);
        cleared += u32::from(exit.cleared);
    }
    assert!(cleared >= 36, "{cleared} of 45");
}

#[test]
fn health_is_doubled_on_the_way_in() {
    let hero = Crypt::start_stage(ruleset(), Seed(1), &entry(1, 1, Modifiers::default()))
        .view()
        .hero;
    assert_eq!((hero.health, hero.max_health), (50, 60));
}

#[test]
fn every_modifier_changes_the_stage() {
    let results =
        |modifiers: Modifiers| [1, 2, 3, 4].map(|seed| play(seed, &entry(9, 2, modifiers.clone())));
    let plain = results(Modifiers::default());
    // The rest are for room fights.
    for name in Crypt::MODIFIERS.iter().take_while(|name| **name != "hero") {
        let amount = match *name {
            "gold" | "enemy_damage" | "awake" | "enemy_health" | "opening" => 50,
            "sight" | "enemy_sight" => -4,
            _ => 3,
        };
        assert_ne!(
            results(Modifiers::default().with(name, amount)),
            plain,
            "{name}"
        );
    }
}

#[test]
fn a_stage_can_end_in_the_warden() {
    let finale = entry(
        15,
        1,
        Modifiers::default()
            .with("warden", 1)
            .with("damage", 30)
            .with("armour", 20),
    );
    assert_eq!(play(1, &finale).1, "defeated the Warden");
}
