//! The shop's wares, and blessings at work.

use std::collections::BTreeSet;

use engine::harness::watch_bot;
use engine::{AnyGame, Game, Millis, Run};
use rush::{Solver, Special};
use temple::{Action, Event, Gain, Temple, Ware};

use crate::support::{
    SECOND, at_gates, chamber, cheat, clear_at, climb, in_shop_with_wares, play, refusal, solution,
};

/// In a chamber, with blessings that were held when its gates were dealt.
fn blessed(ids: &str, seed: u64, number: u32, gate: &str) -> Run<Temple> {
    let mut run = climb(seed);
    for id in ids.split_whitespace() {
        cheat(&mut run, "bless", id);
    }
    cheat(&mut run, "jump", &number.to_string());
    play(&mut run, gate);
    run
}

fn gains(run: &Run<Temple>) -> Vec<Gain> {
    let gain = |event: &Event| match event {
        Event::Blessed { gain, .. } => Some(*gain),
        _ => None,
    };
    run.events().iter().filter_map(gain).collect()
}

fn lead(run: &Run<Temple>, now: Millis) -> Millis {
    run.game().view().lava.lead(now).unwrap()
}

fn buy(ware: u8, replacing: Option<u8>) -> Action {
    Action::Buy { ware, replacing }
}

fn codex_ids(kind: &str) -> Vec<String> {
    let entries = SECOND
        .codex()
        .into_iter()
        .filter(|entry| entry.kind == kind);
    entries.map(|entry| entry.id).collect()
}

#[test]
fn the_codex_has_the_stones_tools_and_blessings_in_finished_sentences() {
    let counts = ["stone", "tool", "blessing"].map(|kind| codex_ids(kind).len());
    assert!(counts[0] == 4 && counts[1] >= 5 && counts[2] >= 16);
    for entry in SECOND.codex() {
        assert!(
            !entry.text.contains('{') && !entry.text.contains(" 0 "),
            "{}",
            entry.text
        );
    }
}

#[test]
fn a_ware_is_sold_once_and_at_its_price() {
    let mut run = in_shop_with_wares(1, 1);
    assert!(refusal(&mut run, buy(0, None)).ends_with("and you have 1."));
    cheat(&mut run, "mana", "24");
    let offer = run.game().view().shop().unwrap().wares[0];
    assert!(refusal(&mut run, buy(0, Some(0))).starts_with("You have room"));
    run.play(0, buy(0, None)).unwrap();
    assert_eq!(run.game().view().mana, 24 - offer.price);
    assert_eq!(run.game().report().build, [offer.ware.id()]);
    assert_eq!(refusal(&mut run, buy(0, None)), "That has been sold.");
    assert_eq!(refusal(&mut run, buy(6, None)), "There is no such ware.");
}

#[test]
fn other_wares_cost_more_each_time_and_are_others() {
    let mut run = in_shop_with_wares(1, 13);
    let wares = |run: &Run<Temple>| run.game().view().shop().unwrap().wares.clone();
    for mana_left in [9, 1] {
        let before = wares(&run);
        run.play(0, Action::Restock).unwrap();
        assert_eq!(run.game().view().mana, mana_left);
        assert!(
            wares(&run)
                .iter()
                .all(|new| before.iter().all(|old| old.ware != new.ware))
        );
    }
    assert_eq!(
        refusal(&mut run, Action::Restock),
        "That costs 12 mana, and you have 1."
    );
}

#[test]
fn three_blessings_and_two_tools_are_held_and_another_replaces_one() {
    let mut run = in_shop_with_wares(1, 99);
    for ware in 0..5 {
        run.play(0, buy(ware, None)).unwrap();
    }
    assert!(refusal(&mut run, buy(5, None)).starts_with("You have no room"));
    let third = run.game().view().shop().unwrap().wares[0].ware;
    run.play(0, buy(5, Some(1))).unwrap();
    assert_eq!(run.game().view().tool(1).map(Ware::Tool), Some(third));

    let held = run.game().report().build;
    cheat(&mut run, "jump", "12");
    play(&mut run, "quick");
    cheat(&mut run, "clear", "");
    let wares = run.game().view().shop().unwrap().wares.clone();
    assert!(
        wares
            .iter()
            .all(|offer| !held.iter().any(|id| id == offer.ware.id()))
    );
    assert!(refusal(&mut run, buy(0, Some(3))).starts_with("You have no room"));
    run.play(0, buy(0, Some(1))).unwrap();
    assert_eq!(
        run.game().report().build,
        [&held[0], wares[0].ware.id(), &held[2]]
    );
}

#[test]
fn a_clear_at_par_freezes_the_lava_in_the_next_chamber() {
    let mut run = blessed("still_water", 1, 3, "quick");
    let mut hinted = run.clone();
    clear_at(&mut run, 0);
    let [Gain::Frost(frost)] = gains(&run)[..] else {
        panic!("there is no frost")
    };
    let before = lead(&run, 0);
    run.play(50_000, Action::Enter { gate: 0 }).unwrap();
    assert_eq!(run.deadline(), Some(50_000 + frost + before));

    play(&mut hinted, "o");
    clear_at(&mut hinted, 0);
    assert_eq!(gains(&hinted), []);
}

#[test]
fn the_oath_takes_undo_and_doubles_mana_and_points() {
    let (mut sworn, mut free) = (blessed("oath", 1, 3, "hard"), blessed("", 1, 3, "hard"));
    let mut moved = sworn.clone();
    moved.play(0, solution(sworn.game())[0]).unwrap();
    for action in [Action::Undo, Action::Restart] {
        assert_eq!(
            refusal(&mut moved, action),
            "You have sworn never to take a move back."
        );
    }
    let (doubled, usual) = (clear_at(&mut sworn, 0), clear_at(&mut free, 0));
    assert_eq!(
        (doubled.mana, doubled.points),
        (2 * usual.mana, 2 * usual.points)
    );
}

#[test]
fn the_firefly_and_the_plumb_line_tell_the_truth() {
    let mut solver = Solver::new();
    for seed in 0..8 {
        let mut run = blessed("firefly plumb_line", seed, 18, "quick");
        let room = chamber(run.game());
        assert_eq!(room.moves_left, Some(room.par));
        let slides = room.stone(room.glowing.unwrap()).unwrap().slides();
        let mut after = slides
            .iter()
            .map(|slide| slide.made_on(room.board).unwrap());
        assert!(after.any(|board| solver.fewest_moves(&board) == Some(room.par - 1)));

        run.play(0, solution(run.game())[0]).unwrap();
        let next = chamber(run.game());
        assert_eq!((next.glowing, next.moves_left), (None, Some(room.par - 1)));
    }
}

#[test]
fn a_held_breath_ends_at_the_first_slide() {
    let mut run = blessed("held_breath", 1, 3, "hard");
    let before = lead(&run, 0);
    assert!(run.deadline().unwrap() > before + 3_000);
    run.play(3_000, solution(run.game())[0]).unwrap();
    assert_eq!(run.deadline(), Some(3_000 + before));
}

#[test]
fn the_toll_is_taken_once() {
    let mut run = blessed("toll", 1, 3, "hard");
    let arrival = run.deadline().unwrap();
    run.pass_time(arrival);
    let [Gain::Time(time)] = gains(&run)[..] else {
        panic!("no toll was taken")
    };
    assert_eq!(
        (run.game().view().mana, run.deadline()),
        (0, Some(arrival + time))
    );
    assert!(run.game().report().build.is_empty());
    run.pass_time(arrival + time);
    assert!(run.outcome().is_some());
}

#[test]
fn the_oracle_s_blessings_change_its_price_and_its_answers() {
    let mut run = blessed("first_word long_sight hush", 1, 21, "hard");
    let deadline = run.deadline();
    play(&mut run, "o");
    assert!(run.game().view().mana == 3 && run.deadline() > deadline);
    let (deadline, mut answers) = (run.deadline(), 0);
    while let Some(hint) = chamber(run.game()).hint {
        run.play(0, Action::Slide(hint.slide)).unwrap();
        answers += 1;
    }
    play(&mut run, "o");
    assert_eq!(
        (answers, run.game().view().mana, run.deadline()),
        (4, 0, deadline)
    );

    let mut silent = blessed("silence", 1, 21, "hard");
    assert_eq!(
        refusal(&mut silent, Action::Oracle),
        "You have sworn never to ask the oracle."
    );
}

#[test]
fn an_eased_chamber_is_no_longer_and_pays_as_before() {
    let mut eased = 0;
    for seed in 0..12 {
        let usual = chamber(blessed("", seed, 19, "hard").game());
        let room = chamber(blessed("warm_hands tremor", seed, 19, "hard").game());
        assert_eq!(Solver::new().fewest_moves(&room.board), Some(room.par));
        assert!(room.par <= usual.par && room.reward == usual.reward);
        assert!(!room.board.has(Special::Ice) && !room.board.has(Special::Ratchet));
        eased += u32::from(room.pillars.len() < usual.pillars.len());
    }
    assert!(eased > 0);
}

#[test]
fn a_magpie_finds_gems_behind_quick_gates() {
    let has_gem = |run: Run<Temple>| chamber(run.game()).gem.is_some();
    assert!((0..4).any(|seed| has_gem(blessed("magpie", seed, 15, "quick"))));
    assert!((0..4).all(|seed| {
        at_gates(seed, 15).game().view().gates().unwrap()[0]
            .gem
            .is_none()
    }));
}

#[test]
fn every_blessing_comes_into_play_and_none_twice_in_a_chamber() {
    let mut idle: BTreeSet<String> = codex_ids("blessing").into_iter().collect();
    for shown_on_the_board in ["firefly", "plumb_line", "magpie"] {
        idle.remove(shown_on_the_board);
    }
    for (seed, bot) in (0..150).zip(["casual", "aimless"].iter().cycle()) {
        let mut ids: Vec<String> = idle.iter().cloned().collect();
        if ids.is_empty() {
            break;
        }
        let mut run = climb(seed);
        run.seed().stream("build", 0).shuffle(&mut ids);
        for id in ids.iter().take(3) {
            cheat(&mut run, "bless", id);
        }
        // `watch_bot` shows no deadlines, so the toll has a test of its own.
        idle.remove("toll");
        let mut paid = Vec::new();
        watch_bot(run, bot, 400, |_, _, events, _| {
            for event in events {
                match event {
                    Event::Entered { .. } => paid.clear(),
                    Event::Blessed { blessing, gain } => {
                        idle.remove(&blessing.id);
                        assert!(*gain == Gain::Favour || !paid.contains(blessing));
                        paid.push(*blessing);
                    }
                    _ => {}
                }
            }
        });
    }
    assert!(idle.is_empty(), "{idle:?}");
}
