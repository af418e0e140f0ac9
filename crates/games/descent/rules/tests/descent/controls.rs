//! What presses and taps mean.

use descent::controls::fork::Intent::{Enter, Inspect, Nothing};
use descent::controls::hand::{self, Aiming};
use descent::controls::lessons::{self, Taught};
use descent::controls::result::{self, Panel};
use descent::controls::{dashboard, fork, halt, journal, lobby, puzzle};
use descent::{Action, HaltView, Kind, heroes};
use engine::{Game, Options};
use input::{Arrow, Press};

use crate::support::{DebugRun, NEWEST, game, ruleset};

fn held(name: &str) -> Press {
    Press {
        repeat: true,
        ..Press::of(name)
    }
}

fn taught(ids: &[&str]) -> Taught {
    ids.iter().map(ToString::to_string).collect()
}

fn halt_at(site: &str) -> HaltView {
    let mut run = DebugRun::new(1, &[]);
    run.cheat("halt", site);
    run.halt()
}

#[test]
fn number_keys_count_the_doors_on_show_and_not_the_lanes() {
    let mut run = DebugRun::new(1, &[]);
    run.play(Action::Enter(2));
    run.pass();
    let press = |press: Press| fork::key(&run.doors(), 1, &Taught::new(), &press);
    let shifted = |name| Press {
        shift: true,
        ..Press::of(name)
    };
    assert_eq!(press(Press::of("1")), Some(Enter { lane: 1 }));
    assert_eq!(press(Press::of("3")), Some(Nothing));
    assert_eq!(press(shifted("1")), Some(Inspect { door: 0 }));
    assert_eq!(press(shifted("3")), Some(Nothing));
    assert_eq!(press(Press::of("I")), Some(Inspect { door: 1 }));
    for unused in [held("1"), Press::of("0"), Press::of("Up")] {
        assert_eq!(press(unused), None);
    }
}

#[test]
fn a_game_is_taught_at_its_first_door_only() {
    let mut run = DebugRun::new(1, &[]);
    run.cheat("stage", "sweeper");
    let doors = run.doors();
    assert_eq!(lessons::of_door(&doors[0]).unwrap(), "descent/sweeper");
    let choose = |ids| fork::choose(&doors, 0, &taught(ids));
    assert_eq!(choose(&["descent/cards"]), Inspect { door: 0 });
    assert_eq!(choose(&["descent/sweeper"]), Enter { lane: 0 });

    run.play(Action::Enter(0));
    run.pass();
    run.cheat("stage", "sweeper");
    let again = fork::choose(&run.doors(), 0, &Taught::new());
    assert!(matches!(again, Enter { .. }));
}

/// The ids of all that a fork has to teach, in order.
fn lessons_at(run: &DebugRun) -> Vec<&'static str> {
    let (mut ids, mut known) = (Vec::new(), Taught::new());
    while let Some((id, _)) = lessons::at_fork(&run.view(), &known) {
        known.insert(format!("descent/{id}"));
        ids.push(id);
    }
    ids
}

#[test]
fn a_fork_teaches_only_what_has_come_up() {
    let mut run = DebugRun::new(1, &[]);
    assert_eq!(lessons_at(&run), ["fork"]);
    run.enter_stage(Kind::Temple);
    run.cheat("leak", "");
    run.pass();
    let ids = lessons_at(&run);
    assert_eq!(ids[..3], ["fork", "leak", "map"]);
    assert!(ids.contains(&"warden"));
    for game in Kind::ALL {
        assert!(!ids.contains(&game.about().id), "{game}");
    }
}

#[test]
fn a_stage_does_not_teach_what_its_game_has() {
    let lesson = |ids| lessons::in_stage(Kind::Crypt, "keys", &taught(ids));
    assert_eq!(lesson(&["cards"]).unwrap(), "crypt/keys");
    assert_eq!([lesson(&["crypt/keys"]), lesson(&["crypt"])], [None, None]);
}

#[test]
fn a_halt_takes_its_numbers_and_is_left_only_if_it_may_be() {
    let (camp, event) = (halt_at("camp"), halt_at("well"));
    assert!(camp.choices[3].refusal.is_some());
    assert_eq!(halt::key(&camp, &Press::of("4")), Some(Action::Choose(3)));
    assert_eq!(halt::key(&camp, &Press::of("5")), None);
    assert_eq!(halt::key(&camp, &Press::of("Enter")), Some(Action::Onward));
    assert_eq!(halt::key(&camp, &held("Enter")), None);
    assert_eq!(halt::key(&event, &Press::of("Enter")), None);
}

#[test]
fn the_focus_starts_on_an_open_choice_but_never_on_a_purchase_or_a_bet() {
    let firsts = ["camp", "merchant", "vases"].map(|site| halt::first_choice(&halt_at(site)));
    assert_eq!(firsts, [Some(1), None, None]);
}

#[test]
fn enter_shows_a_result_before_it_leaves_the_stage() {
    use result::Intent::{Onward, Show};
    let panels = [Panel::NotYet, Panel::Shown, Panel::Aside];
    let intents = |press: Press| panels.map(|panel| result::key(panel, &press));
    assert_eq!(
        intents(Press::of("Enter")),
        [Some(Show), Some(Onward), Some(Onward)]
    );
    assert_eq!(intents(held("Enter")), [None; 3]);
    assert_eq!(intents(Press::of("Space")), [None; 3]);
}

#[test]
fn a_held_key_does_not_flap_the_journal() {
    let presses = [Press::of("J"), held("J"), Press::of("K")];
    let toggles = presses.map(|press| journal::is_toggled_by(&press));
    assert_eq!(toggles, [true, false, false]);
}

#[test]
fn a_win_in_a_single_game_unlocks_its_hero() {
    let unlocked_by = |won: &str| -> Vec<&str> {
        let heroes = heroes(ruleset(NEWEST)).into_iter();
        let open = heroes.filter(|hero| lobby::is_unlocked(hero, |game| game == won));
        open.map(|hero| hero.badge.id).collect()
    };
    assert_eq!(unlocked_by("descent"), ["pilgrim"]);
    assert_eq!(unlocked_by("cards"), ["pilgrim", "sexton"]);
    assert_eq!(unlocked_by("doors"), ["pilgrim", "gambler"]);
}

#[test]
fn the_first_hero_is_picked_until_another_is() {
    let picked = |options: &Options| {
        ["pilgrim", "gambler"].map(|hero| lobby::is_picked(ruleset(NEWEST), options, hero))
    };
    let mut options = Options::default();
    assert_eq!(picked(&options), [true, false]);
    lobby::pick(&mut options, "gambler");
    assert_eq!(picked(&options), [false, true]);
}

#[test]
fn the_terminal_takes_numbers_for_doors_and_choices() {
    let mut run = DebugRun::new(1, &[]);
    assert_eq!(run.game().shortcut("2"), Some(Action::Enter(1)));
    assert_eq!(run.game().shortcut("0"), None);
    run.cheat("halt", "camp");
    assert_eq!(run.game().shortcut("2"), Some(Action::Choose(1)));
    assert_eq!(run.game().shortcut("o"), Some(Action::Onward));
}

#[test]
fn the_companion_offers_the_doors_then_the_stages_own_buttons_then_the_way_on() {
    let keys = |run: &DebugRun| -> Vec<String> {
        let buttons = dashboard(&run.view(), 0).buttons.into_iter();
        buttons.map(|button| button.key).collect()
    };
    let mut run = DebugRun::new(1, &[]);
    let numbers: Vec<String> = (1..=run.doors().len())
        .map(|door| door.to_string())
        .collect();
    assert_eq!(keys(&run), numbers);

    run.enter_stage(Kind::Crypt);
    let (shown, own) = (
        dashboard(&run.view(), 0),
        crypt::controls::dashboard(&game!(run, Crypt)),
    );
    assert!(shown.place.starts_with("Stage 1 of "), "{}", shown.place);
    let (relic, buttons) = shown.buttons.split_last().unwrap();
    assert_eq!((relic.key.as_str(), buttons), ("[", &own.buttons[..]));
    assert_eq!(shown.gauges, own.gauges);

    run.cheat("clear", "");
    assert_eq!(keys(&run), ["Enter"]);
}

/// In the finale, with the Powder Keg in the first hand and the Lantern in the second.
fn with_both_hands() -> DebugRun {
    let mut run = DebugRun::new(1, &[]);
    run.cheat("relic", "lantern");
    run.cheat("finale", "");
    run.play(Action::Enter(0));
    run
}

fn aim_of(intent: Option<hand::Intent>) -> Aiming {
    match intent {
        Some(hand::Intent::Aim(aiming)) => aiming,
        other => panic!("{other:?} aims at nothing"),
    }
}

#[test]
fn what_destroys_is_aimed_first_and_what_has_one_target_acts_at_once() {
    let view = with_both_hands().view();
    let press = |press: Press| hand::key(&view, None, &press);
    assert_eq!(aim_of(press(Press::of("["))).slot, 0);
    let is_used = |intent| matches!(intent, Some(hand::Intent::Use(Aiming { slot: 1, .. })));
    assert!(is_used(press(Press::of("]"))));
    assert!(is_used(press(Press::of("BracketRight"))));
    assert_eq!([press(held("[")), press(Press::of("Up"))], [None, None]);
}

#[test]
fn no_press_reaches_the_stage_while_a_relic_is_aimed() {
    use hand::Intent::{Cancel, Nothing, Use};
    let view = with_both_hands().view();
    let aiming = aim_of(hand::key(&view, None, &Press::of("[")));
    let press = |press: Press| hand::key(&view, Some(aiming), &press);
    for name in ["Enter", "Space", "["] {
        assert_eq!(press(Press::of(name)), Some(Use(aiming)));
        assert_eq!(press(held(name)), Some(Nothing));
    }
    assert_eq!(press(Press::of("Esc")), Some(Cancel));
    assert_eq!(press(Press::of("1")), Some(Nothing));
    assert_eq!(press(Press::of("?")), None);
}

#[test]
fn the_arrows_reach_every_target_and_come_round() {
    for game in [Kind::Sweeper, Kind::Temple] {
        let mut run = DebugRun::in_stage(game, &[]);
        run.ready("powder_keg");
        let view = run.view();
        let targets = &hand::held(&view, 0).unwrap().1.targets;
        assert!(targets.len() > 1, "{view}");
        let first = aim_of(hand::key(&view, None, &Press::of("[")));
        let (mut aiming, mut seen) = (first, Vec::new());
        for _ in targets {
            let next = hand::step(&view, aiming, Arrow::Right);
            assert_eq!(hand::step(&view, next, Arrow::Left), aiming);
            seen.push(next.target);
            aiming = next;
        }
        assert_eq!(aiming, first);
        assert!(targets.iter().all(|target| seen.contains(&target.id)));
    }
}

#[test]
fn a_relic_that_cannot_act_is_tried_so_that_the_reason_is_heard() {
    let mut run = DebugRun::new(1, &[]);
    let Some(hand::Intent::Use(Aiming { slot, target })) =
        hand::key(&run.view(), None, &Press::of("["))
    else {
        panic!("the key was dropped");
    };
    let reason = run.refusal(Action::Use { slot, target });
    assert_eq!(reason, "Powder Keg can be used only in a stage.");
}

#[test]
fn a_puzzles_stones_cover_their_cells_and_the_gate_is_over_the_sarcophagus() {
    let asked = halt_at("removals").puzzle.unwrap();
    let pieces = puzzle::pieces(&asked);
    for (row, cells) in asked.figure.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let over = pieces.iter().find(|piece| {
                (piece.row..piece.row + piece.height).contains(&row)
                    && (piece.column..piece.column + piece.width).contains(&column)
            });
            assert_eq!(
                over.and_then(|piece| piece.label).unwrap_or('.'),
                cell.glyph
            );
        }
    }
    let sarcophagus = pieces.iter().find(|piece| piece.label == Some('A'));
    assert_eq!(puzzle::gate(&asked), sarcophagus.map(|piece| piece.column));
    assert_eq!(halt::first_choice(&halt_at("removals")), None);
}
