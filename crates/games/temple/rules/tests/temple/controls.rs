//! What keys and pointers do, and what the screen points out.

use std::collections::BTreeSet;

use engine::{Game, Options, Run, Seed};
use input::Press;
use temple::controls::caption::{self, Caption};
use temple::controls::choice::{Choice, neighbour};
use temple::controls::dashboard;
use temple::controls::guide::Guide;
use temple::controls::intent::Intent;
use temple::controls::keyboard::Controls;
use temple::controls::pointer::{self, Drag, Grab, PointerDown};
use temple::controls::shop::{Counter, Stand};
use temple::{Action, SARCOPHAGUS, Stone, Temple};

use crate::support::{
    at_gates, behind_gate, chamber, cheat, custom, endless, in_shop, in_shop_with_wares, play,
    ruleset, typed,
};

/// Par 3.
const SMALL: &str = "
    . . . . . .
    . B B . . .
    . . C C . .
    . . . . . .
    . . A . . .
    . . A . . .";

/// A key by its name, such as `Up`, `Shift+Up`, or `Held+Up` for one that repeats.
fn key(name: &str) -> Press {
    let (modifier, cap) = name.split_once('+').unwrap_or(("", name));
    Press {
        shift: modifier == "Shift",
        repeat: modifier == "Held",
        ..Press::of(cap)
    }
}

fn choosing(choice: Choice) -> Controls {
    Controls {
        choice: Some(choice),
        ..Controls::default()
    }
}

/// Carries out the intents of each key, as the screen does.
fn press_all(run: &mut Run<Temple>, controls: &mut Controls, names: &str) {
    for name in names.split_whitespace() {
        for intent in controls.key(&run.game().view(), &key(name)).unwrap() {
            match intent {
                Intent::Act(action) => run.play(0, action).unwrap(),
                Intent::Choose(choice) | Intent::Grip(choice) => controls.choice = Some(choice),
                Intent::FinishWalk => controls.is_walking = false,
                other => panic!("{name} gave {other:?}"),
            }
        }
    }
}

#[test]
fn keys_alone_choose_slide_undo_and_clear() {
    let (mut run, mut controls) = (custom(SMALL), Controls::default());
    let column_and_moves = |run: &Run<Temple>| {
        let chamber = chamber(run.game());
        (chamber.stone('C').unwrap().x, chamber.moves)
    };
    press_all(&mut run, &mut controls, "Up Up Space Right D");
    assert_eq!(controls.choice, Some(Choice::held('C')));
    assert_eq!(column_and_moves(&run), (4, 1));
    press_all(&mut run, &mut controls, "U");
    assert_eq!(column_and_moves(&run), (2, 0));
    press_all(&mut run, &mut controls, "Left R");
    assert_eq!(column_and_moves(&run), (2, 0));
    press_all(&mut run, &mut controls, "Shift+Left Up Shift+Left");
    assert!(run.outcome().unwrap().won);
}

#[test]
fn a_stuck_stone_knocks_once() {
    let view = custom(SMALL).game().view();
    let controls = choosing(Choice::held(SARCOPHAGUS));
    let stone = view.stone(SARCOPHAGUS).unwrap();
    assert_eq!(
        controls.key(&view, &key("Down")),
        Some(vec![Intent::FinishWalk, Intent::Knock { stone, side: 1 }])
    );
    assert_eq!(
        controls.key(&view, &key("Held+Down")),
        Some(vec![Intent::FinishWalk])
    );
}

#[test]
fn a_key_that_stays_down_acts_once_and_not_in_the_next_chamber() {
    let view = custom(SMALL).game().view();
    let mut controls = choosing(Choice::held('C'));
    for name in ["Held+U", "Held+R", "Held+H", "Held+Enter"] {
        assert_eq!(controls.key(&view, &key(name)), Some(Vec::new()));
    }
    controls.is_walking = true;
    assert_eq!(controls.key(&view, &key("Held+Left")), Some(Vec::new()));
}

#[test]
fn escape_and_inspecting_need_a_stone_or_are_left_to_the_page() {
    let view = custom(SMALL).game().view();
    let (held, loose) = (Choice::held('B'), Choice::loose('B'));
    assert_eq!(
        choosing(held).key(&view, &key("Esc")),
        Some(vec![Intent::Choose(loose)])
    );
    assert_eq!(choosing(loose).key(&view, &key("Esc")), None);
    assert_eq!(
        choosing(loose).key(&view, &key("I")),
        Some(vec![Intent::Inspect(view.stone('B').unwrap())])
    );
    assert_eq!(Controls::default().key(&view, &key("I")), None);
}

#[test]
fn in_the_shop_digits_bet_and_enter_leaves_once_the_walk_is_over() {
    let view = in_shop(1, 5).game().view();
    let in_shop = |name, is_walking| {
        let controls = Controls {
            is_walking,
            ..Controls::default()
        };
        controls.key(&view, &key(name))
    };
    let acts = |action| Some(vec![Intent::FinishWalk, Intent::Act(action)]);
    assert_eq!(in_shop("2", true), acts(Action::Bet { vase: 1 }));
    assert_eq!(in_shop("Enter", false), acts(Action::Leave));
    assert_eq!(in_shop("Enter", true), Some(vec![Intent::FinishWalk]));
    assert_eq!(in_shop("Held+1", false), Some(vec![Intent::FinishWalk]));
    assert_eq!(in_shop("U", false), None);
}

#[test]
fn an_arrow_chooses_a_gate_unless_it_was_meant_for_the_last_stone() {
    let view = at_gates(1, 2).game().view();
    let mut controls = Controls::default();
    let enters = |gate| {
        Some(vec![
            Intent::FinishWalk,
            Intent::Act(Action::Enter { gate }),
        ])
    };
    assert_eq!(controls.key(&view, &key("Left")), enters(0));
    assert_eq!(controls.key(&view, &key("Right")), enters(1));
    assert_eq!(
        controls.key(&view, &key("Held+Right")),
        Some(vec![Intent::FinishWalk])
    );
    controls.is_walking = true;
    assert_eq!(
        controls.key(&view, &key("Right")),
        Some(vec![Intent::FinishWalk])
    );
}

#[test]
fn a_digit_takes_up_a_tool_and_puts_it_away() {
    let mut run = behind_gate(1, 3, "hard");
    cheat(&mut run, "tool", "flask");
    let last = |aimed, name| {
        let controls = Controls {
            aimed,
            ..Controls::default()
        };
        controls.key(&run.game().view(), &key(name))?.pop()
    };
    assert_eq!(last(None, "1"), Some(Intent::Aim(Some(0))));
    assert_eq!(last(Some(0), "1"), Some(Intent::Aim(None)));
    assert_eq!(last(Some(0), "Esc"), Some(Intent::Aim(None)));
    assert_eq!(last(Some(0), "Up"), None);
}

#[test]
fn a_ware_with_no_room_first_asks_what_it_replaces() {
    let mut run = in_shop_with_wares(1, 24);
    press_all(&mut run, &mut Controls::default(), "7 8");
    let view = run.game().view();
    let last = |name| Controls::default().key(&view, &key(name))?.pop();
    let offer = view.shop().unwrap().offer(5).unwrap();
    assert_eq!(last("9"), Some(Intent::Open(Counter::Replacing(offer))));
    assert_eq!(
        last("B"),
        Some(Intent::Open(Counter::Browsing(Stand::Blessings)))
    );
    assert_eq!(last("7"), None);
}

#[test]
fn arrows_reach_every_stone() {
    for seed in 0..20 {
        let shown = Temple::show(ruleset(), Seed(seed), &Options::default()).unwrap();
        for chamber in shown.json["chambers"].as_array().unwrap() {
            let board =
                temple::custom::read(ruleset(), chamber["board"].as_str().unwrap()).unwrap();
            let stones = Stone::all(&board);
            let mut reached = BTreeSet::new();
            let mut waiting = vec![SARCOPHAGUS];
            while let Some(letter) = waiting.pop() {
                if !reached.insert(letter) {
                    continue;
                }
                let from = stones.iter().find(|stone| stone.letter == letter).unwrap();
                for arrow in [(0, -1), (0, 1), (-1, 0), (1, 0)] {
                    waiting.extend(neighbour(&stones, from, arrow));
                }
            }
            assert_eq!(reached.len(), stones.len(), "{chamber}");
        }
    }
}

#[test]
fn one_pointer_drags_at_a_time_and_a_watcher_only_inspects() {
    let view = custom(SMALL).game().view();
    let stone = view.stone('B').unwrap();
    let grab = |present, can_play, pointer, button| {
        let letter = stone.letter;
        pointer::grab(
            &view,
            present,
            can_play,
            PointerDown {
                pointer,
                button,
                letter,
            },
        )
    };
    assert_eq!(grab(None, true, 1, 0), Some(Grab::Drag(stone)));
    assert_eq!(grab(None, false, 1, 0), Some(Grab::Inspect(stone)));
    assert_eq!(grab(None, true, 1, 2), Some(Grab::Inspect(stone)));
    assert_eq!(grab(None, true, 1, 1), None);

    let first = Drag::new(1, stone, 0.0, 0.0);
    assert_eq!(grab(Some(&first), true, 2, 0), None);
    assert_eq!(grab(Some(&first), true, 1, 0), Some(Grab::Drag(stone)));
}

#[test]
fn the_first_chamber_shows_the_slide_that_clears_it() {
    for seed in 0..25 {
        let mut run = endless(seed);
        let guide = Guide::of(&run.game().view()).unwrap();
        assert!(!guide.is_oracle);
        run.play(0, Action::Slide(guide.slide)).unwrap();
        let view = run.game().view();
        assert_eq!((view.number, Guide::of(&view)), (2, None));
    }
}

#[test]
fn the_oracle_s_answer_is_pointed_out_and_explained() {
    let mut run = custom(SMALL);
    assert_eq!(caption::standing(&run.game().view()), None);
    play(&mut run, "o");
    let view = run.game().view();
    let guide = Guide::of(&view).unwrap();
    assert!(guide.is_oracle);
    assert_eq!(Action::Slide(guide.slide), typed(&run, "bw1"));
    let Some(Caption::Note { line, .. }) = caption::standing(&view) else {
        panic!("there is no caption")
    };
    assert_eq!(
        line,
        "Slide it west to make room for the sarcophagus. 3 moves to go."
    );
}

#[test]
fn a_companion_s_button_is_enabled_exactly_when_its_key_would_act() {
    let mut moved = custom(SMALL);
    play(&mut moved, "cw1 o");
    for run in [
        custom(SMALL),
        moved,
        in_shop(1, 0),
        in_shop(1, 5),
        in_shop_with_wares(1, 4),
        at_gates(1, 2),
    ] {
        let view = run.game().view();
        let buttons = dashboard(&view, 0).buttons;
        assert!(buttons.len() >= 2);
        for button in buttons {
            let intents = Controls::default().key(&view, &key(&button.key)).unwrap();
            let Some(Intent::Act(action)) = intents.last() else {
                panic!("{} does nothing", button.label)
            };
            let is_legal = run.game().actions().contains(action);
            assert_eq!(button.enabled, is_legal, "{}", button.label);
        }
    }
}
