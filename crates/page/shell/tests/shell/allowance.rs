use profile::HeldTicket;
use ranking::api::due_within;
use shell::allowance::{Allowance, left};

const ISSUED: u64 = 1_800_000_000;

/// As a released page saved it, with no terms.
fn ticket() -> HeldTicket {
    serde_json::from_value(serde_json::json!({"id": "t", "since": ISSUED})).unwrap()
}

#[test]
fn the_allowance_runs_down_in_a_pause_and_grows_with_play() {
    assert_eq!(left(&ticket(), 0, ISSUED), Allowance::Left(117_000));
    assert_eq!(left(&ticket(), 0, ISSUED + 100), Allowance::Left(17_000));
    assert_eq!(
        left(&ticket(), 100_000, ISSUED + 100),
        Allowance::Left(142_000)
    );
}

#[test]
fn the_play_that_an_overdrawn_run_is_promised_satisfies_the_server() {
    let (played, elapsed) = (60_000, 300_000);
    let Allowance::Overdrawn(more) = left(&ticket(), played, ISSUED + elapsed / 1000) else {
        panic!("four minutes of pause are too many");
    };
    let slack = due_within(played + more, 120_000) - (elapsed + u64::from(more));
    assert_eq!(slack, 3000);
}

#[test]
fn a_run_that_cannot_arrive_in_the_tickets_life_is_lost() {
    for seconds in [5000, 30_000, u64::MAX - ISSUED] {
        assert_eq!(left(&ticket(), 60_000, ISSUED + seconds), Allowance::Lost);
    }
}

#[test]
fn the_warning_says_what_is_at_stake_in_this_game() {
    let left = Allowance::Left(117_000);
    assert_eq!(
        left.warning(true),
        "Resume within 1:57, or this run will not be ranked."
    );
    assert_eq!(
        left.warning(false),
        "Resume within 1:57, or this run will rank by score only."
    );
    assert!(
        Allowance::Overdrawn(5000)
            .warning(false)
            .ends_with("by time only if it lasts 0:05 more.")
    );
    assert!(
        Allowance::Lost
            .warning(true)
            .ends_with("this run is not ranked.")
    );
}
