use doors::{Doors, Rank, Stat};
use engine::{BotSpec, Difficulty, Game, Modifiers, Seat, Seed, StageEntry, StageExit, Staged};

use crate::support::ruleset;

fn entry(health: u32, depth: u32, modifiers: Modifiers) -> StageEntry {
    StageEntry {
        health,
        max_health: 30,
        length: 2,
        depth,
        difficulty: Difficulty::Normal,
        modifiers,
        ..StageEntry::default()
    }
}

fn play_out(seed: Seed, entry: &StageEntry, bot: &str) -> (Doors, StageExit) {
    let mut game = Doors::start_stage(ruleset(), seed, entry);
    let mut bot = (BotSpec::<Doors>::named(bot).unwrap().make)(seed.stream("bot", 0));
    while game.outcome().is_none() {
        assert_eq!(game.stage_exit(), None);
        let decision = bot.choose(Seat::new(&game, 0)).unwrap();
        game.apply(0, decision.action, &mut Vec::new()).unwrap();
    }
    let exit = game.stage_exit().unwrap();
    (game, exit)
}

#[test]
fn health_comes_in_by_share_and_rest_does_not_raise_it() {
    let hero = Doors::start_stage(ruleset(), Seed(1), &entry(15, 7, Modifiers::default()))
        .view()
        .hero;
    assert_eq!(hero.health, (hero.most_health() + 1) / 2);
    assert_eq!(hero.rest_cost().healed, 0);
}

#[test]
fn modifiers_reach_the_dice() {
    let stats = |modifiers| {
        Doors::start_stage(ruleset(), Seed(1), &entry(30, 1, modifiers))
            .view()
            .hero
            .stats()
    };
    let (plain, armed) = (
        stats(Modifiers::default()),
        stats(Modifiers::default().with("attack", 2)),
    );
    assert_eq!(armed[Stat::Attack], plain[Stat::Attack] + 2);
}

#[test]
fn stages_end_at_every_depth_and_careful_mostly_clears_them() {
    for depth in 1..=15 {
        let entry = entry(30, depth, Modifiers::default());
        let exits: Vec<StageExit> = (0..20)
            .map(|seed| play_out(Seed(seed), &entry, "careful").1)
            .collect();
        assert!(
            exits.iter().filter(|exit| exit.cleared).count() >= 16,
            "depth {depth}"
        );
        assert!(
            exits
                .iter()
                .all(|exit| exit.health <= 30 && exit.cleared == (exit.health > 0))
        );
        play_out(Seed(1), &entry, "random");
        play_out(Seed(1), &entry, "aimless");
    }
}

#[test]
fn a_guardian_waits_in_the_last_room() {
    let modifiers = Modifiers::default().with("guardian", 1).with("attack", 30);
    let (game, exit) = play_out(Seed(1), &entry(30, 5, modifiers), "careful");
    assert!(exit.cleared);
    assert_eq!(game.view().stage_rooms, Some((9, 9)));
    assert_eq!(
        game.view().room.doors[0].foe().unwrap().monster.rank,
        Rank::Boss
    );
}
