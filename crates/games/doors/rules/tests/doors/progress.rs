use doors::{Action, Attribute, Doors, Grant, Legacy, Standing, content};
use engine::{Game, Options, Progress, Run, Seed};

use crate::support::{item, play, set_up};

#[test]
fn each_achievement_pays_one_star_once() {
    let mut game = set_up(&[("scenario", "last_door")]);
    play(&mut game, Action::Open(0));
    let mut legacy = Legacy::default();
    for _ in 0..2 {
        legacy.settle(&game, &game.outcome().unwrap());
        assert_eq!(legacy.stars() as usize, game.report().achievements.len());
    }
    assert!(legacy.stars() > 0);
}

#[test]
fn skills_are_bought_in_order_and_shape_the_next_run() {
    let skill = |id| content().skill(id).unwrap();
    let rogue = Grant::Class("rogue".to_owned());
    let mut legacy = Legacy::default();
    assert_eq!(legacy.standing(skill("agility")), Standing::TooDear);
    legacy.earn(["boss_1", "boss_2", "craft", "level_5"]);
    legacy.choose(&rogue);
    assert_eq!(legacy.class().id, "knight");
    assert!(!legacy.buy(skill("rogue")));
    assert!(
        ["agility", "rogue", "hamper"]
            .into_iter()
            .all(|id| legacy.buy(skill(id)))
    );
    assert_eq!(legacy.stars(), 0);
    legacy.choose(&rogue);

    let mut options = Options::default();
    legacy.begin(&mut options);
    let hero = Run::<Doors>::new(Seed(1), &options)
        .unwrap()
        .game()
        .view()
        .hero;
    assert_eq!(
        (hero.class.id.as_str(), hero.attribute(Attribute::Agility)),
        ("rogue", 2)
    );
    assert_eq!(hero.pack.count(item("hamper")), 1);

    legacy.refund();
    assert_eq!((legacy.stars(), legacy.class().id.as_str()), (4, "knight"));
}

#[test]
fn the_achievements_pay_for_the_whole_tree() {
    let mut legacy = Legacy::default();
    legacy.earn(
        Doors::ABOUT
            .achievements
            .iter()
            .map(|achievement| achievement.id),
    );
    assert!(content().skills.iter().all(|skill| legacy.buy(skill)));
}
