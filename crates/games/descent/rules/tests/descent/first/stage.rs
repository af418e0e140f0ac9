//! What goes into a stage, and what comes out.

use descent::{Action, Kind, NodeKind};
use engine::{Game, Move};
use temple::Lava;

use super::{in_stage, start};
use crate::support::{DebugRun, game};

fn wounded_in(kind: Kind, health: &str) -> DebugRun {
    let mut run = start(1, &[]);
    run.cheat("health", health);
    run.enter_stage(kind);
    run
}

/// At the first door of the Warden's that is a puzzle.
fn before_the_wardens_puzzle() -> DebugRun {
    let runs = (0..).map(|seed| {
        let mut run = start(seed, &[]);
        run.cheat("act", "gaol");
        run.play(Action::Enter(0));
        run.pass();
        run
    });
    let mut puzzles = runs.filter(|run| run.doors()[0].node.kind == NodeKind::Warden(Kind::Temple));
    puzzles.next().unwrap()
}

#[test]
fn each_game_takes_health_at_its_stated_exchange() {
    assert_eq!(game!(wounded_in(Kind::Crypt, "16"), Crypt).hero.health, 32);
    assert_eq!(game!(wounded_in(Kind::Cards, "16"), Cards).hero.health, 16);
    let knight = game!(wounded_in(Kind::Doors, "16"), Doors).hero;
    assert_eq!(knight.health, (knight.most_health() + 1) / 2);
    let hearts = ["16", "30"].map(|health| {
        game!(wounded_in(Kind::Sweeper, health), Sweeper)
            .hero()
            .hearts
    });
    assert_eq!(hearts, [4, 5]);
    let [weak, hale] =
        ["16", "30"].map(|health| wounded_in(Kind::Temple, health).deadline().unwrap());
    assert_eq!(hale - weak, 14_000);
    for kind in Kind::ALL {
        assert_eq!(wounded_in(kind, "16").health(), 16, "{kind}");
    }
}

#[test]
fn the_lava_counts_from_the_door_and_costs_health_but_not_the_run() {
    let lead = in_stage(Kind::Temple, &[]).deadline().unwrap();
    let mut run = start(1, &[]);
    let cheat = Move::Cheat {
        id: "gold".to_owned(),
        argument: String::new(),
    };
    run.act(90_000, cheat).unwrap();
    run.enter_stage(Kind::Temple);
    assert_eq!(run.deadline(), Some(90_000 + lead));

    let (health, gold) = (run.health(), run.gold());
    assert!(run.pass_time(90_000 + lead));
    assert!(!run.stage().result.unwrap().cleared);
    // 4, and 2 for each of the four chambers; and no reward.
    assert_eq!((run.health(), run.gold()), (health - 12, gold));
    assert_eq!((run.outcome(), run.deadline()), (None, None));
    run.play(Action::Onward);
    assert_eq!(run.view().stage, 2);
}

#[test]
fn a_failed_puzzle_takes_the_last_of_little_health() {
    let mut run = wounded_in(Kind::Temple, "5");
    assert!(run.pass_time(u32::MAX));
    assert_eq!(run.outcome().unwrap().cause, "caught by the lava in Temple");
}

#[test]
fn the_setting_gives_a_budget_of_moves_and_no_clock() {
    let run = in_stage(Kind::Temple, &[("lava", "moves")]);
    assert_eq!(run.deadline(), None);
    let view = game!(run, Temple);
    let par = view.chamber().unwrap().par;
    assert!(matches!(view.lava, Lava::Counting { moves_left } if moves_left > par));
    assert!(run.stage().briefing.exchange.contains("move"));
}

#[test]
fn falling_in_a_fight_ends_the_run() {
    let mut run = wounded_in(Kind::Crypt, "1");
    while run.outcome().is_none() {
        run.play(Action::Crypt(crypt::Action::Wait));
    }
    let outcome = run.outcome().unwrap();
    assert!(
        !outcome.won && outcome.cause.ends_with(" in Crypt"),
        "{outcome:?}"
    );
    assert_eq!(run.health(), 0);
}

#[test]
fn a_puzzle_that_the_warden_wins_is_faced_again_on_a_new_board() {
    let mut run = before_the_wardens_puzzle();
    let (health, number) = (run.health(), run.view().stage);
    run.play(Action::Enter(0));
    let first = serde_json::to_value(game!(run, Temple).room).unwrap();
    run.cheat("fail", "");
    assert_eq!(run.health(), health - 9);
    run.play(Action::Onward);
    run.play(Action::Enter(0));
    assert_eq!(run.view().stage, number);
    assert_ne!(
        serde_json::to_value(game!(run, Temple).room).unwrap(),
        first
    );
    run.pass();
    assert_eq!(run.view().stage, number + 1);
}

#[test]
fn only_hints_beyond_the_free_ones_mark_a_run_as_assisted() {
    let assisted = |relics| {
        let mut run = in_stage(Kind::Sweeper, &[("relics", relics)]);
        run.play(Action::Sweeper(sweeper::Action::Hint));
        run.pass();
        run.game().report().assisted
    };
    assert_eq!([assisted(""), assisted("chalk")], [true, false]);
}
