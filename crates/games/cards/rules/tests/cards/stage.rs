//! The first edition as a stage.

use cards::Cards;
use engine::{BotSpec, Difficulty, Game, Modifiers, Seat, Seed, StageEntry, StageExit, Staged};

use crate::ruleset;

fn entry(depth: u32, modifiers: Modifiers) -> StageEntry {
    StageEntry {
        health: 24,
        max_health: 30,
        length: 1 + depth % 3,
        depth,
        difficulty: Difficulty::Normal,
        modifiers,
        ..StageEntry::default()
    }
}

fn play_stage(seed: u64, entry: &StageEntry) -> StageExit {
    let mut game = Cards::start_stage(ruleset(), Seed(seed), entry);
    let mut bot = (BotSpec::<Cards>::named("careful").unwrap().make)(Seed(seed).stream("bot", 0));
    for _ in 0..5000 {
        let action = bot.choose(Seat::new(&game, 0)).unwrap().action;
        game.apply(0, action, &mut Vec::new()).unwrap();
        assert_eq!(game.stage_exit().is_some(), game.outcome().is_some());
        if let Some(exit) = game.stage_exit() {
            return exit;
        }
    }
    panic!("seed {seed} is stuck:\n{}", game.view())
}

#[test]
fn dens_end_and_are_mostly_cleared() {
    let den = |seed: u64| {
        let warden = Modifiers::default().with("warden", i32::from(seed.is_multiple_of(10)));
        play_stage(seed, &entry(1 + seed as u32 % 15, warden))
    };
    let exits: Vec<StageExit> = (0..150).map(den).collect();
    assert!(
        exits
            .iter()
            .all(|exit| exit.cleared == (exit.health > 0) && exit.health <= 30)
    );
    assert!(exits.iter().filter(|exit| exit.cleared).count() > 120);
}

#[test]
fn a_weapon_becomes_a_card_and_health_is_exchanged_one_for_one() {
    let armed = entry(1, Modifiers::default().with("weapon_tier", 3));
    let view = Cards::start_stage(ruleset(), Seed(1), &armed).view();
    assert!(view.carried().any(|card| card.name() == "Scythe III"));
    assert_eq!((view.hero.health, view.hero.max_health), (24, 30));
}

#[test]
fn every_modifier_changes_a_stage() {
    let exits = |modifiers: Modifiers| {
        [1, 2, 3, 4].map(|seed| play_stage(seed, &entry(5, modifiers.clone())))
    };
    let plain = exits(Modifiers::default());
    for name in Cards::MODIFIERS.iter().take_while(|name| **name != "deck") {
        let amount = match *name {
            "gold" | "enemy_level" => 50,
            _ => 3,
        };
        assert_ne!(
            exits(Modifiers::default().with(name, amount)),
            plain,
            "{name}"
        );
    }
}
