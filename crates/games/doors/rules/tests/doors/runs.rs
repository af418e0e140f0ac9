use doors::{Action, Attribute, Command, Door, Doors, Rarity, Refusal};
use engine::TerminalGame;
use engine::{AnyGame, Game, Options, Run, Seed, harness};

use crate::support::{
    after_cheats, cheat, edition, item, play, play_any, refusal, ruleset, run, second, set_up,
    start,
};

#[test]
fn the_content_is_whole_and_as_large_as_promised() {
    for rules in [1, 2] {
        assert_eq!(edition(rules).check_content(), Ok(Vec::new()));
    }
    assert!(ruleset().monsters.len() >= 60 && ruleset().templates.len() >= 80);
    assert!(ruleset().items.len() >= 350 && Doors::ABOUT.achievements.len() >= 20);
    assert_eq!(
        ruleset()
            .items
            .iter()
            .filter(|item| item.rarity == Rarity::Artifact)
            .count(),
        20
    );
}

#[test]
fn other_classes_worlds_and_skills_keep_the_engines_promises() {
    let skills = ruleset().skills.ids();
    for (class, world) in [
        ("wizard", "coast"),
        ("rogue", "keep"),
        ("berserker", "coast"),
    ] {
        let options = Options::from_iter([
            ("class", class),
            ("world", world),
            ("skills", &skills.join(",")),
        ]);
        for (game, bot) in [
            (edition(1), "careful"),
            (edition(2), "careful"),
            (edition(2), "random"),
        ] {
            let record = harness::assert_finishes(game, bot, Seed(2), &options);
            harness::assert_replays(game, &record);
            harness::assert_accepts_only_listed_moves(game, &record);
        }
    }
}

#[test]
fn seed_catalogue() {
    let shown = |(seed, world): (u64, &str)| {
        let options = Options::default()
            .with("world", world)
            .resolve(edition(1).spec())
            .unwrap();
        format!(
            "seed {seed}, {world}\n{}",
            Doors::show(ruleset(), Seed(seed), &options).unwrap().text
        )
    };
    insta::assert_snapshot!(
        [(1, "keep"), (2, "keep"), (1, "coast")]
            .map(shown)
            .join("\n")
    );
}

#[test]
fn second_seed_catalogue() {
    let shown = |world| {
        edition(2)
            .show(Seed(1), &Options::default().with("world", world))
            .unwrap()
            .text
    };
    insta::assert_snapshot!(["keep", "coast"].map(shown).join("\n"));
}

#[test]
fn what_is_done_on_one_depth_does_not_change_the_next() {
    let mut wandered = set_up(&[("preset", "titan"), ("deal", ""), ("deal", "")]);
    play(&mut wandered, Command::Open(0));
    cheat(&mut wandered, "depth", "2");
    let doors = |game: &Doors| {
        game.view()
            .room
            .doors
            .iter()
            .map(Door::to_string)
            .collect::<Vec<_>>()
    };
    assert_eq!(doors(&wandered), doors(&set_up(&[("depth", "2")])));
}

#[test]
fn the_last_door_wins_and_the_one_beside_it_shows_only_to_the_whole_key() {
    let mut game = set_up(&[
        ("item", "key_bow"),
        ("item", "key_bit"),
        ("scenario", "last_door"),
    ]);
    assert!(matches!(game.view().room.doors[..], [Door::Altar]));
    play(&mut game, Command::Open(0));
    assert_eq!(game.outcome().unwrap().cause, "transcended");

    let mut game = set_up(&[("scenario", "hidden_door"), ("preset", "titan")]);
    let hidden = game
        .view()
        .room
        .doors
        .iter()
        .position(|door| door.foe().is_some())
        .unwrap();
    play(&mut game, Command::Open(hidden as u8));
    assert_eq!(
        game.outcome().unwrap().cause,
        "became the keeper of the doors"
    );
    assert!(game.report().achievements.contains(&"keeper"));
}

#[test]
fn any_room_can_be_dealt_again_and_again() {
    let mut game = set_up(&[("preset", "titan"), ("coins", "250")]);
    while game.outcome().is_none() {
        for _ in 0..12 {
            cheat(&mut game, "deal", "");
        }
        cheat(&mut game, "revive", "");
        play_any(&mut game);
    }
    assert!(game.outcome().unwrap().won);
}

#[test]
fn a_boss_cannot_be_dealt_away() {
    let mut game = set_up(&[("item", "shuffle_scroll"), ("scenario", "boss")]);
    assert_eq!(
        refusal(&mut game, Command::Use(item("shuffle_scroll"))),
        Refusal::FixedRoom
    );
}

#[test]
fn wares_must_be_paid_for() {
    let mut game = start(&[]);
    let (index, price) = loop {
        let doors = game.view().room.doors;
        let wares = (0..).zip(&doors).find_map(|(index, door)| match door {
            Door::Wares { price, .. } => Some((index, *price)),
            _ => None,
        });
        match wares {
            Some(wares) => break wares,
            None => cheat(&mut game, "scenario", "stand_off"),
        }
        play(&mut game, Command::Open(0));
    };
    assert_eq!(
        refusal(&mut game, Command::Open(index)),
        Refusal::TooDear(price)
    );
    cheat(&mut game, "coins", &price.to_string());
    play(&mut game, Command::Open(index));
    assert_eq!(game.view().hero.coins, 0);
}

#[test]
fn every_cheat_takes_every_argument_that_it_lists_and_no_other() {
    for rules in [1, 2] {
        let fresh = run(rules, 1, &[]).game().clone();
        for listed in Doors::cheats(edition(rules).ruleset()) {
            let takes_nonsense = fresh.clone().cheat(listed.id, "nonsense", &mut Vec::new());
            assert_eq!(takes_nonsense, listed.arguments.is_empty());
            for argument in listed.arguments {
                play_any(&mut after_cheats(fresh.clone(), &[(listed.id, &argument)]));
            }
        }
    }
}

#[test]
fn an_unknown_skill_is_named() {
    let options = Options::default().with("skills", "Grit, flight");
    let error = Run::<Doors>::new(Seed(1), &options).err().unwrap();
    assert!(error.to_string().starts_with("unknown skill `flight`"));
}

#[test]
fn the_terminal_has_shortcuts() {
    let game = start(&[]);
    assert_eq!(game.shortcut("2"), Some(Action::Open(1)));
    assert_eq!(game.shortcut("B"), Some(Action::WearBest));
    assert_eq!(game.shortcut("n"), Some(Action::Raise(Attribute::Insight)));
    assert_eq!((game.shortcut("0"), game.shortcut("q")), (None, None));

    let mut game = second::set_up(&[("coins", "100")]);
    let camp = second::camp_door(&game);
    assert_eq!(game.shortcut("w"), Some(camp.into()));
    play(&mut game, camp);
    assert_eq!(
        ["2", "w"].map(|typed| game.shortcut(typed)),
        [Some(Action::Buy(1)), Some(Action::Leave)]
    );
}
