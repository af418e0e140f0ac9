use doors::controls::{self, Controls, Intent, Panel};
use doors::{
    Action, Attribute, Command, Doors, Fighter, Matchup, Prompt, Rank, Side, Slot, Verdict,
};
use engine::{BotSpec, Game, Seat, Seed, harness};
use input::Press;

use crate::support::{cheat, item, play, ruleset, run, second, set_up, start};

fn key(controls: Controls, press: &Press) -> Option<Intent> {
    controls.key(&start(&[]).view(), press)
}

fn idle() -> Controls {
    Controls::default()
}

fn in_scene() -> Controls {
    Controls {
        is_animating: true,
        ..idle()
    }
}

fn in_inventory() -> Controls {
    Controls {
        panel: Some(Panel::Inventory),
        ..idle()
    }
}

#[test]
fn each_key_of_the_room_has_its_intent() {
    for (name, intent) in [
        ("2", Intent::OpenDoor(1)),
        ("W", Intent::Act(Command::Rest)),
        (".", Intent::Act(Command::Rest)),
        ("E", Intent::Act(Command::WearBest)),
        ("X", Intent::Act(Command::ClearOut)),
        ("N", Intent::Act(Command::Raise(Attribute::Insight))),
        ("B", Intent::Show(Panel::Inventory)),
        ("R", Intent::Show(Panel::Recipes)),
        ("C", Intent::Show(Panel::Character)),
    ] {
        assert_eq!(key(idle(), &Press::of(name)), Some(intent), "{name}");
        let held = Press {
            repeat: true,
            ..Press::of(name)
        };
        assert_eq!(key(idle(), &held), Some(Intent::Ignore), "{name}");
    }
    for name in ["0", "Q", "Up", "Esc", "Space"] {
        assert_eq!(key(idle(), &Press::of(name)), None, "{name}");
    }
}

#[test]
fn a_scene_is_skipped_and_no_unseen_door_is_opened() {
    assert_eq!(key(in_scene(), &Press::of("Space")), Some(Intent::Skip));
    assert_eq!(key(in_scene(), &Press::of("1")), Some(Intent::SkipToDoors));
    assert_eq!(in_scene().open_door(0), Intent::SkipToDoors);
    assert_eq!(idle().open_door(0), Intent::OpenDoor(0));
}

#[test]
fn only_a_door_or_a_fight_that_is_there_can_be_inspected() {
    let shifted = |name| Press {
        shift: true,
        ..Press::of(name)
    };
    let shows = |panel| Some(Intent::Show(panel));
    assert_eq!(key(idle(), &shifted("2")), shows(Panel::Door(1)));
    assert_eq!(key(idle(), &shifted("9")), Some(Intent::Skip));

    let focused = Controls {
        focused_door: Some(1),
        ..idle()
    };
    assert_eq!(key(idle(), &Press::of("I")), shows(Panel::Door(0)));
    assert_eq!(key(focused, &Press::of("I")), shows(Panel::Door(1)));

    let fought = Controls {
        has_fought: true,
        ..idle()
    };
    assert_eq!(key(idle(), &Press::of("L")), Some(Intent::Skip));
    assert_eq!(key(fought, &Press::of("L")), shows(Panel::LastFight));
}

#[test]
fn a_panel_takes_letters_and_its_own_closes_it() {
    let view = start(&[]).view();
    let letter = |name| in_inventory().letter_key(&view, &Press::of(name));
    assert_eq!(letter("B"), Some(Intent::Close));
    assert_eq!(letter("R"), Some(Intent::Show(Panel::Recipes)));
    assert_eq!(letter("E"), Some(Intent::Act(Command::WearBest)));
    assert_eq!(letter("1"), None);
}

#[test]
fn a_cell_is_shown_then_selected_then_used() {
    let view = set_up(&[("item", "battered_helm"), ("item", "fang")]).view();
    let (salve, helm) = (item("salve"), item("battered_helm"));
    assert_eq!(idle().tap_cell(&view, salve), Intent::ShowItem(salve));
    assert_eq!(in_inventory().tap_cell(&view, salve), Intent::Select(salve));
    for (id, intent) in [
        ("salve", Intent::Act(Command::Use(salve))),
        ("battered_helm", Intent::Act(Command::Wear(helm))),
        (
            "battered_sword",
            Intent::Act(Command::TakeOff(Slot::Weapon)),
        ),
        ("fang", Intent::Ignore),
        ("pie", Intent::Ignore),
    ] {
        let chosen = Controls {
            selected: Some(item(id)),
            ..in_inventory()
        };
        assert_eq!(chosen.tap_cell(&view, item(id)), intent, "{id}");
    }
}

#[test]
fn a_finger_is_shown_a_potion_before_it_is_spent() {
    let (salve, hamper) = (item("salve"), item("hamper"));
    let finger = Controls {
        is_touch: true,
        ..idle()
    };
    let watcher = Controls {
        is_watching: true,
        ..idle()
    };
    assert_eq!(idle().tap_belt(salve), Intent::Act(Command::Use(salve)));
    assert_eq!(finger.tap_belt(salve), Intent::ShowItem(salve));
    assert_eq!(finger.tap_belt(hamper), Intent::Act(Command::Use(hamper)));
    assert_eq!(watcher.tap_belt(hamper), Intent::ShowItem(hamper));
}

#[test]
fn the_belt_leaves_out_provisions_and_a_spent_talisman() {
    let mut game = start(&[("class", "rogue")]);
    let cloak = item("shadow_cloak");
    assert_eq!(controls::belt(&game.view()), [cloak]);
    play(&mut game, Command::Use(cloak));
    assert!(controls::belt(&game.view()).is_empty());
}

#[test]
fn spoils_lie_rarest_first_and_a_tap_does_the_obvious() {
    let [fang, helm, hamper] = ["fang", "battered_helm", "hamper"].map(item);
    assert_eq!(
        controls::stacked(&[fang, hamper, fang]),
        [(hamper, 1), (fang, 2)]
    );

    let mut game = set_up(&[
        ("item", "fang"),
        ("item", "battered_helm"),
        ("item", "hamper"),
    ]);
    let tap = |game: &Doors, spoil| idle().tap_spoil(&game.view(), spoil);
    assert_eq!(tap(&game, fang), Intent::ShowItem(fang));
    for (spoil, command) in [(helm, Command::Wear(helm)), (hamper, Command::Use(hamper))] {
        assert_eq!(tap(&game, spoil), Intent::Act(command));
        play(&mut game, command);
        assert_eq!(tap(&game, spoil), Intent::ShowItem(spoil));
    }
}

#[test]
fn keys_and_the_inventory_reach_every_action_of_a_careful_run() {
    let mut game = start(&[("difficulty", "easy")]);
    let mut bot = (BotSpec::<Doors>::named("careful").unwrap().make)(Seed(1).stream("bot", 0));
    while game.outcome().is_none() {
        let (view, action) = (game.view(), bot.choose(Seat::new(&game, 0)).unwrap().action);
        let command = action.resolve(ruleset()).unwrap();
        let press = |name: &str| idle().key(&view, &Press::of(name)).unwrap();
        let acts = Intent::Act(command);
        match command {
            Command::Open(door) => {
                assert_eq!(press(&(door + 1).to_string()), Intent::OpenDoor(door))
            }
            Command::Rest => assert_eq!(press("W"), acts),
            Command::WearBest => assert_eq!(press("E"), acts),
            Command::ClearOut => assert_eq!(press("X"), acts),
            Command::Raise(attribute) => assert_eq!(press(&attribute.key().to_uppercase()), acts),
            Command::Use(used) => {
                let chosen = Controls {
                    selected: Some(used),
                    ..in_inventory()
                };
                assert_eq!(chosen.tap_cell(&view, used), acts);
            }
            // These have a button each.
            _ => assert!(matches!(action, Action::Craft(_) | Action::Choose(_))),
        }
        play(&mut game, command);
    }
}

#[test]
fn a_fight_of_any_length_is_shown_whole_in_about_the_same_time() {
    let frail = Fighter {
        health: 1,
        attack: 1,
        ..Fighter::default()
    };
    let fight = Matchup {
        hero: frail,
        foe: frail,
    }
    .fight(&mut Seed(1).stream("dice", 0));
    let wound = *fight.blows.last().unwrap();
    let millis = |count: usize, rank| {
        let blows = vec![wound; count];
        let (mut struck, mut total) = (0, 0.0);
        while let Some(beat) = controls::next_beat(&blows, rank, struck) {
            assert!(beat.struck > struck);
            struck = beat.struck;
            total += beat.wait;
        }
        assert_eq!(struck, count);
        total
    };
    assert_eq!(millis(0, Rank::Weak), 0.0);
    assert_eq!(millis(2, Rank::Weak), 510.0);
    for count in [10, 400] {
        assert!((1300.0..1500.0).contains(&millis(count, Rank::Weak)));
        assert!((1900.0..2200.0).contains(&millis(count, Rank::Boss)));
    }
}

#[test]
fn lessons_and_danger_come_with_their_subjects() {
    let is_due =
        |game: &Doors, id: &str| controls::due_lessons(&game.view()).any(|lesson| lesson.id == id);
    assert_eq!(controls::danger(&start(&[]).view()), 0.0);
    for (lesson, id, argument, danger) in [
        ("points", "points", "1", 0.0),
        ("upgrade", "item", "battered_helm", 0.0),
        ("container", "item", "hamper", 0.0),
        ("craft", "scenario", "workshop", 0.0),
        ("rest", "scenario", "last_gasp", 1.0 - 1.0 / 29.0),
        ("low", "scenario", "starving", 1.0),
        ("boss", "scenario", "boss", 1.0),
    ] {
        let mut game = start(&[]);
        assert!(!is_due(&game, lesson), "{lesson}");
        cheat(&mut game, id, argument);
        assert!(is_due(&game, lesson), "{lesson}");
        assert_eq!(controls::danger(&game.view()), danger, "{lesson}");
    }
}

#[test]
fn the_companion_offers_the_doors_or_else_a_selectors_choice() {
    let mut game = set_up(&[("face", "cellar_rat"), ("item", "reliquary")]);
    let keys = |game: &Doors| -> Vec<String> {
        let buttons = controls::dashboard(&game.view()).buttons.into_iter();
        buttons
            .filter(|button| button.enabled)
            .map(|button| button.key)
            .collect()
    };
    assert_eq!(keys(&game), ["1"]);
    play(&mut game, Command::Use(item("reliquary")));
    assert_eq!(keys(&game), ["1", "2", "3"]);
}

#[test]
fn with_stakes_keys_reach_every_action_and_the_companion_offers_them() {
    let mut asked = Vec::new();
    for seed in 1..=3 {
        harness::watch_bot(run(2, seed, &[]), "careful", 200, |game, action, _, _| {
            let (view, command) = (game.view(), action.resolve(second::ruleset()).unwrap());
            let wanted = match command {
                Command::Open(door) => Intent::OpenDoor(door),
                _ => Intent::Act(command),
            };
            if let Command::Use(item) = command {
                let chosen = Controls {
                    selected: Some(item),
                    ..in_inventory()
                };
                return assert_eq!(chosen.tap_cell(&view, item), wanted);
            }
            let buttons = controls::dashboard(&view).buttons.into_iter();
            let mut presses = buttons
                .filter(|button| button.enabled)
                .map(|button| Press::of(&button.key));
            assert!(
                presses.any(|press| idle().key(&view, &press) == Some(wanted)),
                "{action}"
            );
            asked.extend(view.prompt());
        });
    }
    for prompt in [Prompt::Nerve, Prompt::Pick, Prompt::Camp] {
        assert!(asked.contains(&prompt), "{prompt:?}");
    }
    assert!(asked.iter().any(|prompt| matches!(prompt, Prompt::Swap(_))));
}

#[test]
fn nothing_is_answered_or_bought_while_the_dice_are_still_on_show() {
    let (_, wavering) = second::fought(&[("face", "cask_spider")], &[Verdict::Wavering]);
    let mut camping = second::set_up(&[("coins", "100")]);
    let camp = second::camp_door(&camping);
    play(&mut camping, camp);
    for view in [wavering.view(), camping.view()] {
        for name in ["1", "2", "S", "W"] {
            let intent = in_scene().key(&view, &Press::of(name));
            assert!(
                matches!(intent, Some(Intent::Skip | Intent::SkipToDoors)),
                "{name}"
            );
        }
    }
}

#[test]
fn a_charm_flashes_for_just_the_blows_that_it_bent() {
    let view = second::set_up(&[("item", "basilisk_tooth"), ("item", "pot_lid")]).view();
    let foe = second::ruleset().monsters.named("cellarer").unwrap();
    let fight = view
        .hero
        .against(&foe.stats)
        .fight(&mut Seed(1).stream("dice", 0));
    let mut flashes = 0;
    for blow in &fight.blows {
        let is_poisoned = blow.target() == Side::Foe && blow.damage > 0;
        let expected = Vec::from_iter(is_poisoned.then(|| second::item("basilisk_tooth")));
        assert_eq!(controls::biting_charms(&view, blow), expected);
        flashes += expected.len();
    }
    assert!(flashes > 0);
}

#[test]
fn every_lesson_of_the_stakes_comes_up_and_fits_the_bar() {
    let mut taught = std::collections::BTreeSet::new();
    for seed in 1..=6 {
        harness::watch_bot(run(2, seed, &[]), "aimless", 60, |game, _, _, _| {
            for lesson in controls::due_lessons(&game.view()) {
                assert!(lesson.line.len() < 80);
                taught.insert(lesson.id);
            }
        });
    }
    let starving = second::set_up(&[("scenario", "starving")]);
    taught.extend(controls::due_lessons(&starving.view()).map(|lesson| lesson.id));
    assert_eq!(taught.len(), 9, "{taught:?}");
}
