use doors::{Attribute, Command, Doors, Grant, Standing, Unlocks};
use engine::{Game, Options, Progress, Run, Seed};

use crate::support::{after_cheats, edition, item, play, ruleset, run, second, set_up};

#[test]
fn each_achievement_pays_one_star_once() {
    let mut game = set_up(&[("scenario", "last_door")]);
    play(&mut game, Command::Open(0));
    let mut unlocks = Unlocks::default();
    for _ in 0..2 {
        unlocks.settle(&game, &game.outcome().unwrap());
        assert_eq!(
            unlocks.stars(ruleset()) as usize,
            game.report().achievements.len()
        );
    }
    assert!(unlocks.stars(ruleset()) > 0);
}

#[test]
fn skills_are_bought_in_order_and_shape_the_next_run() {
    let skill = |id| ruleset().skills.named(id).unwrap();
    let rogue = Grant::Class(ruleset().classes.named("rogue").unwrap());
    let mut unlocks = Unlocks::default();
    assert_eq!(
        unlocks.standing(ruleset(), skill("agility")),
        Standing::TooDear
    );
    unlocks.earn(["boss_1", "boss_2", "craft", "level_5"]);
    unlocks.choose(ruleset(), rogue);
    assert_eq!(unlocks.class(ruleset()).id, "knight");
    assert!(!unlocks.buy(ruleset(), skill("rogue")));
    for id in ["agility", "rogue", "hamper"] {
        assert!(unlocks.buy(ruleset(), skill(id)), "{id}");
    }
    assert_eq!(unlocks.stars(ruleset()), 0);
    unlocks.choose(ruleset(), rogue);

    let mut options = Options::default();
    unlocks.begin(ruleset(), &mut options);
    let hero = Run::under(edition(1), Seed(1), &options)
        .unwrap()
        .game()
        .view()
        .hero;
    assert_eq!(
        (hero.class.id.as_str(), hero.attribute(Attribute::Agility)),
        ("rogue", 2)
    );
    assert_eq!(hero.inventory.count(item("hamper")), 1);

    unlocks.refund();
    assert_eq!(
        (
            unlocks.stars(ruleset()),
            unlocks.class(ruleset()).id.as_str()
        ),
        (4, "knight")
    );
}

#[test]
fn a_start_that_was_not_paid_for_earns_no_stars() {
    let earns_from = |unlocks: &Unlocks, rules, option| {
        let game = after_cheats(
            run(rules, 1, &[option]).game().clone(),
            &[("achievements", "")],
        );
        let mut after = unlocks.clone();
        after.keep_earnings(&game);
        after.stars(ruleset()) > unlocks.stars(ruleset())
    };
    let mut owner = Unlocks::default();
    owner.earn(["boss_1", "boss_2", "craft", "level_5"]);
    let newcomer = owner.clone();
    for id in ["wizard", "hamper", "coast"] {
        assert!(owner.buy(ruleset(), ruleset().skills.named(id).unwrap()));
    }
    let mut refunded = owner.clone();
    refunded.refund();
    for rules in [1, 2] {
        assert!(earns_from(&newcomer, rules, ("class", "knight")));
        for option in [
            ("class", "wizard"),
            ("world", "coast"),
            ("skills", "hamper"),
        ] {
            let stars =
                [&newcomer, &owner, &refunded].map(|unlocks| earns_from(unlocks, rules, option));
            assert_eq!(stars, [false, true, true], "{option:?}");
        }
    }
}

#[test]
fn every_skill_changes_the_start_of_the_second_edition() {
    let start =
        |options: &[(&str, &str)]| serde_json::to_value(run(2, 1, options).game().view()).unwrap();
    assert_eq!(second::ruleset().skills.ids(), ruleset().skills.ids());
    for skill in &second::ruleset().skills {
        let option = match skill.grants {
            Grant::Class(class) => ("class", class.get().id.as_str()),
            Grant::World(world) => ("world", world.get().id.as_str()),
            Grant::Item(_) | Grant::Attribute(_) => ("skills", skill.id.as_str()),
        };
        assert_ne!(start(&[option]), start(&[]), "{skill:?}");
    }
}

#[test]
fn the_achievements_pay_for_the_whole_tree() {
    let mut unlocks = Unlocks::default();
    unlocks.earn(
        Doors::ABOUT
            .achievements
            .iter()
            .map(|achievement| achievement.id),
    );
    for skill in &ruleset().skills {
        assert!(unlocks.buy(ruleset(), skill), "{skill:?}");
    }
}

#[test]
fn stored_unlocks_are_kept_whole_even_where_a_ruleset_does_not_know_them() {
    let stored = serde_json::json!({
        "achievements": ["boss_1", "craft"],
        "skills": ["flight", "wizard"],
        "class": "wizard",
        "world": "moon",
    });
    let unlocks: Unlocks = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(unlocks.stars(ruleset()), 1);
    assert_eq!(unlocks.class(ruleset()).id, "wizard");
    assert_eq!(unlocks.world(ruleset()).id, "keep");
    assert_eq!(serde_json::to_value(unlocks).unwrap(), stored);
}
