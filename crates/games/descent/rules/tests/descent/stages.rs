//! What goes into a stage, and what comes out.

use descent::{Action, Kind, NodeKind};
use engine::{Game, Move};
use temple::Lava;

use crate::support::{Trip, game};

fn wounded_in(kind: Kind, health: &str) -> Trip {
    let mut trip = Trip::new(1, &[]);
    trip.cheat("health", health);
    trip.enter_stage(kind);
    trip
}

/// At the first door of the Warden's that is a puzzle.
fn before_the_wardens_puzzle() -> Trip {
    let trips = (0..).map(|seed| {
        let mut trip = Trip::new(seed, &[]);
        trip.cheat("act", "gaol");
        trip.play(Action::Enter(0));
        trip.pass();
        trip
    });
    let mut puzzles =
        trips.filter(|trip| trip.doors()[0].node.kind == NodeKind::Warden(Kind::Temple));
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
        ["16", "30"].map(|health| wounded_in(Kind::Temple, health).0.deadline().unwrap());
    assert_eq!(hale - weak, 14_000);
    for kind in Kind::ALL {
        assert_eq!(wounded_in(kind, "16").health(), 16, "{kind}");
    }
}

#[test]
fn an_action_meant_for_another_stage_is_refused_without_change() {
    let actions = Kind::ALL.map(|kind| Trip::in_stage(kind, &[]).0.game().actions()[0]);
    let wrong = |action: Action| {
        let kind = action.kind().unwrap();
        format!("That belongs in a stage of {kind}, and none is in play.")
    };
    let mut at_a_fork = Trip::new(1, &[]);
    let mut at_a_halt = Trip::new(1, &[]);
    at_a_halt.cheat("halt", "camp");
    for (kind, own) in Kind::ALL.into_iter().zip(actions) {
        assert_eq!(at_a_fork.refusal(own), wrong(own));
        assert_eq!(at_a_halt.refusal(own), wrong(own));
        let mut trip = Trip::in_stage(kind, &[]);
        for other in actions.into_iter().filter(|other| *other != own) {
            assert_eq!(trip.refusal(other), wrong(other));
        }
        for journeys in [Action::Enter(0), Action::Choose(0), Action::Onward] {
            assert_eq!(trip.refusal(journeys), "Finish the stage first.");
        }
        trip.cheat("clear", "");
        assert_eq!(trip.refusal(own), wrong(own));
    }
}

#[test]
fn the_lava_counts_from_the_door_and_costs_health_but_not_the_run() {
    let lead = Trip::in_stage(Kind::Temple, &[]).0.deadline().unwrap();
    let mut trip = Trip::new(1, &[]);
    let cheat = Move::Cheat {
        id: "gold".to_owned(),
        argument: String::new(),
    };
    trip.0.act(90_000, cheat).unwrap();
    trip.enter_stage(Kind::Temple);
    assert_eq!(trip.0.deadline(), Some(90_000 + lead));

    let (health, gold) = (trip.health(), trip.gold());
    assert!(trip.0.pass_time(90_000 + lead));
    assert!(!trip.stage().result.unwrap().cleared);
    // 4, and 2 for each of the four chambers; and no reward.
    assert_eq!((trip.health(), trip.gold()), (health - 12, gold));
    assert_eq!((trip.0.outcome(), trip.0.deadline()), (None, None));
    trip.play(Action::Onward);
    assert_eq!(trip.view().stage, 2);
}

#[test]
fn a_failed_puzzle_takes_the_last_of_little_health() {
    let mut trip = wounded_in(Kind::Temple, "5");
    assert!(trip.0.pass_time(u32::MAX));
    assert_eq!(
        trip.0.outcome().unwrap().cause,
        "caught by the lava in Temple"
    );
}

#[test]
fn the_setting_gives_a_budget_of_moves_and_no_clock() {
    let trip = Trip::in_stage(Kind::Temple, &[("lava", "moves")]);
    assert_eq!(trip.0.deadline(), None);
    let view = game!(trip, Temple);
    let par = view.chamber().unwrap().par;
    assert!(matches!(view.lava, Lava::Counting { moves_left } if moves_left > par));
    assert!(trip.stage().briefing.exchange.contains("move"));
}

#[test]
fn falling_in_a_fight_ends_the_run() {
    let mut trip = wounded_in(Kind::Crypt, "1");
    while trip.0.outcome().is_none() {
        trip.play(Action::Crypt(crypt::Action::Wait));
    }
    let outcome = trip.0.outcome().unwrap();
    assert!(
        !outcome.won && outcome.cause.ends_with(" in Crypt"),
        "{outcome:?}"
    );
    assert_eq!(trip.health(), 0);
}

#[test]
fn a_puzzle_that_the_warden_wins_is_faced_again_on_a_new_board() {
    let mut trip = before_the_wardens_puzzle();
    let (health, number) = (trip.health(), trip.view().stage);
    trip.play(Action::Enter(0));
    let first = serde_json::to_value(game!(trip, Temple).room).unwrap();
    trip.cheat("fail", "");
    assert_eq!(trip.health(), health - 9);
    trip.play(Action::Onward);
    trip.play(Action::Enter(0));
    assert_eq!(trip.view().stage, number);
    assert_ne!(
        serde_json::to_value(game!(trip, Temple).room).unwrap(),
        first
    );
    trip.pass();
    assert_eq!(trip.view().stage, number + 1);
}

#[test]
fn only_the_first_visit_to_a_game_is_marked_for_teaching() {
    let mut trip = Trip::in_stage(Kind::Cards, &[]);
    let briefing = trip.stage().briefing;
    assert!(briefing.first_visit && briefing.lesson.len() >= 3);
    trip.pass();
    trip.enter_stage(Kind::Cards);
    assert!(!trip.stage().briefing.first_visit);
}

#[test]
fn only_hints_beyond_the_free_ones_mark_a_run_as_assisted() {
    let assisted = |relics| {
        let mut trip = Trip::in_stage(Kind::Sweeper, &[("relics", relics)]);
        trip.play(Action::Sweeper(sweeper::Action::Hint));
        trip.pass();
        trip.0.game().report().assisted
    };
    assert_eq!([assisted(""), assisted("chalk")], [true, false]);
}
