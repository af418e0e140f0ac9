//! The rules of play, on drawn halls.

use engine::{Game, Progress};
use sweeper::controls::Question;
use sweeper::{Action, Bearing, Event, Face, Mark, Mood, Passport, Refusal, Stall, Stamp, Sweeper};

use crate::support::{Play, dealt, drawn, kind, ruleset, tile};

fn hearts(game: &Sweeper) -> u8 {
    game.view().hero().hearts
}

fn warns(game: &Sweeper, name: &str) -> bool {
    Question::about(&game.view(), tile(name)).is_some()
}

fn mark(game: &mut Sweeper, name: &str, mark: Mark) -> Result<Vec<Event>, Refusal> {
    game.attempt(Action::Mark {
        tile: tile(name),
        mark: Some(mark),
    })
}

#[test]
fn a_number_sums_its_neighbours_and_opens_alone() {
    let mut game = drawn(5, "mine spider mine\n. . gargoyle\n. . .");
    assert_eq!(
        game.press("b2"),
        [Event::Turned {
            tile: tile("b2"),
            face: Face::Number(207)
        }]
    );
    game.press("a3");
    assert_eq!(
        (game.face("a3"), game.face("b3")),
        (Face::Number(0), Face::Hidden)
    );
    assert_eq!(
        game.attempt(Action::Press(tile("a3"))),
        Err(Refusal::NothingThere)
    );
    assert_eq!(
        game.attempt(Action::Press(tile("d1"))),
        Err(Refusal::OffBoard)
    );
}

#[test]
fn a_slain_monster_counts_until_it_is_collected() {
    let mut game = drawn(5, ". ooze");
    assert_eq!(
        game.press("a1 b1"),
        [Event::Fought {
            tile: tile("b1"),
            kind: kind("ooze"),
            hearts: 0
        }]
    );
    assert_eq!((game.face("a1"), game.outcome()), (Face::Number(5), None));
    assert_eq!(
        game.press("b1"),
        [Event::Collected {
            tile: tile("b1"),
            kind: kind("ooze"),
            leaves: None
        }]
    );
    assert_eq!(
        (game.face("a1"), game.view().hero().score),
        (Face::Number(0), 5)
    );
}

#[test]
fn strength_above_the_hearts_kills() {
    let mut game = drawn(5, "troll");
    assert_eq!(
        game.press("a1"),
        [Event::Killed {
            tile: tile("a1"),
            by: kind("troll")
        }]
    );
    assert_eq!(game.outcome().unwrap().cause, "slain by a troll");
}

#[test]
fn levels_are_taken_by_choice_keep_spare_experience_and_every_second_adds_a_heart() {
    let mut game = drawn(9, "bride");
    assert_eq!(
        game.attempt(Action::LevelUp),
        Err(Refusal::NeedsExperience(4))
    );
    game.press("a1 a1");
    assert_eq!(
        game.attempt(Action::LevelUp),
        Ok(vec![Event::Levelled {
            level: 2,
            grew: false
        }])
    );
    assert_eq!(
        game.attempt(Action::LevelUp),
        Ok(vec![Event::Levelled {
            level: 3,
            grew: true
        }])
    );
    let hero = game.view().hero();
    assert_eq!((hero.hearts, hero.xp, hero.score), (10, 1, 9));
}

#[test]
fn a_heal_turns_up_first_and_then_refills() {
    let mut game = drawn(5, "spider heal");
    game.press("a1 b1");
    assert_eq!(hearts(&game), 2);
    assert_eq!(
        game.press("b1"),
        [Event::Healed {
            tile: tile("b1"),
            wasted: 2
        }]
    );
    assert_eq!(hearts(&game), 5);
}

#[test]
fn a_wall_takes_three_hearts_and_never_kills() {
    let mut game = drawn(4, "wall wall");
    assert_eq!(
        game.press("a1 a1 a1 a1"),
        [Event::Struck {
            tile: tile("a1"),
            fell: true
        }]
    );
    assert_eq!(game.face("a1"), Face::Standing(kind("shard")));
    game.press("b1 b1");
    assert_eq!(
        game.attempt(Action::Press(tile("b1"))),
        Err(Refusal::TooTired)
    );
}

#[test]
fn the_mimic_is_a_chest_to_look_at_and_bites_only_face_up() {
    let turned_up = |map| {
        let mut game = drawn(5, map);
        game.press("a1");
        game
    };
    let (mut real, mut false_one) = (turned_up("chest mimic"), turned_up("mimic chest"));
    let json = |game: &Sweeper| serde_json::to_value(game.view()).unwrap();
    assert_eq!(json(&real), json(&false_one));
    assert!(!warns(&false_one, "a1"));
    assert_eq!(
        real.press("a1"),
        [Event::Opened {
            tile: tile("a1"),
            holds: kind("gem")
        }]
    );
    assert_eq!(
        false_one.press("a1"),
        [Event::Killed {
            tile: tile("a1"),
            by: kind("mimic")
        }]
    );
}

#[test]
fn a_new_game_shows_only_the_dragon_and_the_orb() {
    let view = serde_json::to_value(dealt(3, "hard").view()).unwrap();
    let tiles = view["tiles"].as_array().unwrap();
    let hidden = serde_json::json!({ "face": "hidden", "cracks": 0 });
    assert_eq!(tiles.iter().filter(|tile| **tile == hidden).count(), 128);
}

#[test]
fn the_orb_shows_two_steps_and_starts_no_fight() {
    let mut game = drawn(5, "orb mine troll imp\n. . imp .");
    game.press("a1");
    assert_eq!(
        game.view().sight.hidden,
        ["d1", "c2", "d2"].into_iter().map(tile).collect()
    );
    assert_eq!(
        (game.face("c1"), hearts(&game)),
        (Face::Standing(kind("troll")), 5)
    );
}

#[test]
fn the_lich_s_scroll_disarms_every_mine() {
    let mut game = drawn(10, "lich . mine");
    game.press("b1 a1 a1");
    assert_eq!(game.face("b1"), Face::Number(100));
    game.press("a1");
    assert_eq!(
        (game.face("b1"), game.face("c1")),
        (Face::Number(0), Face::Beaten(kind("mine")))
    );
    game.press("c1");
    assert_eq!(game.view().hero().score, 13);
}

#[test]
fn the_mage_s_and_the_queen_s_scrolls_show_their_subjects() {
    let mut game = drawn(6, "slime_mage imp_queen ooze big_slime imp moth");
    game.press("a1 a1 a1");
    assert_eq!(
        game.view().sight.hidden,
        ["b1", "e1", "f1"].into_iter().map(tile).collect()
    );
    game.press("b1 b1 b1");
    assert_eq!(game.view().sight.hidden, [tile("f1")].into_iter().collect());
}

#[test]
fn the_map_shows_a_hidden_mine() {
    let mut game = drawn(5, "map . . . . . mine . .");
    game.press("a1 a1");
    assert_eq!(
        (game.face("g1"), game.face("c1")),
        (Face::Standing(kind("mine")), Face::Hidden)
    );
}

#[test]
fn fog_lifts_when_the_fogcap_is_slain() {
    let mut game = drawn(5, "fogcap imp . .");
    game.press("c1 d1");
    assert_eq!(
        (game.face("c1"), game.face("d1")),
        (Face::Fog, Face::Number(0))
    );
    game.press("a1");
    assert_eq!(game.face("c1"), Face::Number(1));
}

#[test]
fn the_mole_flees_towards_a_heal_until_it_has_nowhere_to_go() {
    let mut game = drawn(5, "mole . . heal");
    assert_eq!(
        game.press("a1"),
        [Event::Fled {
            tile: tile("a1"),
            kind: kind("mole")
        }]
    );
    assert_eq!(
        game.press("c1"),
        [Event::Fled {
            tile: tile("c1"),
            kind: kind("mole")
        }]
    );
    assert_eq!(
        game.press("b1"),
        [Event::Caught {
            tile: tile("b1"),
            kind: kind("mole")
        }]
    );
    game.press("b1");
    assert_eq!(game.view().hero().score, 9);
}

#[test]
fn poses_tell_the_way_and_the_mood() {
    let mut game = drawn(
        20,
        "groom imp imp imp\ngargoyle gargoyle imp_queen troll\nbride . chest .",
    );
    game.cheat("face", "everything", &mut Vec::new());
    let bearings = ["a1", "b1", "c1", "d1", "a2", "b2", "d2"].map(|name| {
        let Bearing { x, y } = game.view().sight.tiles[tile(name)].bearing.unwrap();
        (x, y)
    });
    assert_eq!(
        bearings,
        [(0, 1), (1, 0), (0, 0), (-1, 0), (1, 0), (-1, 0), (-1, 0)]
    );

    let moods = |game: &Sweeper| ["a1", "b1", "d2"].map(|name| game.view().sight.mood(tile(name)));
    assert_eq!(moods(&game), [Mood::Calm; 3]);
    game.press("a3 c2 c3");
    assert_eq!(moods(&game), [Mood::Grieving, Mood::Free, Mood::Startled]);
}

#[test]
fn a_win_is_stamped_for_what_was_spared_or_for_a_full_clear() {
    let mut merciful = drawn(13, "dragon egg imp\nbride groom .");
    merciful.press("a1 a1");
    assert_eq!(merciful.outcome(), None);
    merciful.press("a1");
    assert_eq!(
        merciful.stamps(),
        [Stamp::Wedding, Stamp::Hatchling, Stamp::Truce]
    );

    let mut thorough = drawn(14, "dragon egg imp");
    thorough.press("b1 b1 c1 c1 a1 a1 a1");
    assert_eq!(thorough.stamps(), [Stamp::BareHall]);

    let mut passport = Passport::default();
    for game in [merciful, thorough] {
        passport.settle(&game, &game.outcome().unwrap());
        let earned = game.report().achievements;
        assert!(
            game.stamps()
                .iter()
                .all(|stamp| earned.contains(&stamp.id()))
        );
    }
    assert_eq!(passport.stamps, Stamp::ALL.into());
}

#[test]
fn marks_warn_and_feed_the_remainder_but_never_block() {
    let mut game = drawn(5, "moth . mine");
    game.press("b1");
    assert!(!warns(&game, "c1"));
    mark(&mut game, "c1", Mark::Mine).unwrap();
    mark(&mut game, "a1", Mark::Strength(5)).unwrap();
    assert_eq!(
        (game.view().remainder(tile("b1")), warns(&game, "a1")),
        (Some(-3), false)
    );
    mark(&mut game, "a1", Mark::Strength(6)).unwrap();
    assert!(warns(&game, "a1") && warns(&game, "c1"));

    assert_eq!(mark(&mut game, "c1", Mark::Mine), Err(Refusal::SameMark));
    assert_eq!(
        mark(&mut game, "c1", Mark::Strength(200)),
        Err(Refusal::NoSuchMark)
    );
    assert_eq!(mark(&mut game, "b1", Mark::Safe), Err(Refusal::Unmarkable));
    game.press("a1");
    assert_eq!(
        (
            game.view().marks[tile("a1")],
            game.view().remainder(tile("b1"))
        ),
        (None, Some(0))
    );
}

#[test]
fn with_nothing_affordable_left_the_run_can_end_with_its_score() {
    let mut game = drawn(3, "spider whelp");
    game.press("a1");
    assert_eq!(game.attempt(Action::Retire), Err(Refusal::NotStalled));
    game.press("a1");
    assert_eq!(game.view().stall, Some(Stall::Spent));
    game.attempt(Action::Retire).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.won, outcome.score), (false, 3));
}

#[test]
fn every_cheat_that_is_offered_works() {
    for cheat in Sweeper::cheats(ruleset()) {
        let arguments = &cheat.arguments;
        for argument in arguments
            .iter()
            .map(String::as_str)
            .chain(arguments.is_empty().then_some(""))
        {
            let mut game = dealt(1, "easy");
            if cheat.id == "revive" {
                game.press("e7");
            }
            assert!(
                game.cheat(cheat.id, argument, &mut Vec::new()),
                "{} {argument}",
                cheat.id
            );
            assert_eq!(game.outcome(), None);
            assert_eq!(
                game.view().stall.is_some(),
                argument == "stalled",
                "{argument}"
            );
        }
    }
    assert!(!dealt(1, "easy").cheat("hearts", "200", &mut Vec::new()));
}

#[test]
fn shortcuts_name_tiles_in_either_case() {
    let game = drawn(5, "imp");
    let typed = [" E7 ", "u", "h", "e0", "z1", ""].map(|typed| game.shortcut(typed));
    let meant = [Action::Press(tile("e7")), Action::LevelUp, Action::Hint];
    assert_eq!(typed[..3], meant.map(Some));
    assert_eq!(typed[3..], [None; 3]);
}

#[test]
fn the_codex_says_what_each_entry_is() {
    let codex = Sweeper::codex(ruleset());
    let ids = |kind: &str| -> Vec<&str> {
        let entries = codex.iter().filter(|entry| entry.kind == kind);
        entries.map(|entry| entry.id.as_str()).collect()
    };
    assert_eq!(ids("boss"), ["whelp", "dragon"]);
    assert_eq!(ids("hazard"), ["mine"]);
    assert_eq!(ids("terrain"), ["empty", "wall"]);
    assert_eq!(ids("find"), ["egg", "mole", "chest"]);
    assert_eq!((ids("enemy").len(), ids("item").len()), (15, 9));
}
