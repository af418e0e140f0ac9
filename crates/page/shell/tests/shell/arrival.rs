use engine::Seed;
use profile::Profile;
use shell::Opened;
use shell::arrival::{Arrival, Opening};

use crate::fixtures::{TODAY, after, daily, linked, own, played, request, ticket};
use crate::toy::{FIRST, SECOND};

const LINK: &str = "#/tower?seed=7&rules=2";

/// What an address opens, with `saved` as it is after being stored.
fn opening(address: &str, here: Option<u64>, saved: Option<Opened>, profile: &Profile) -> String {
    let arrival = Arrival {
        game: SECOND,
        request: &request(address),
        today: TODAY,
        played_here: here.map(Seed),
    };
    let saved = saved.map(|saved| Opened::from_save(SECOND, saved.save()).unwrap());
    match arrival.decide(saved, profile) {
        Opening::Resume(_) => "resume".to_owned(),
        Opening::Ended(run) => format!("the end of {}", run.seed),
        Opening::AskToReplace => "ask".to_owned(),
        Opening::Start => "start".to_owned(),
    }
}

fn first_opening(address: &str, saved: Opened) -> String {
    opening(address, None, Some(saved), &Profile::default())
}

#[test]
fn a_reload_or_back_finds_the_end_screen_and_the_gate_a_new_run() {
    let profile = after(own(SECOND, 7));
    for address in ["#/tower", LINK, "#/tower?daily"] {
        assert_eq!(opening(address, Some(7), None, &profile), "the end of 7");
        assert_eq!(opening(address, None, None, &profile), "start");
    }
    let later = Some(played(own(SECOND, 8)));
    assert_eq!(opening("#/tower", Some(7), later, &profile), "the end of 7");
    let mut of_another_game = profile;
    of_another_game.history[0].game = "crypt".to_owned();
    assert_eq!(opening("#/tower", Some(7), None, &of_another_game), "start");
}

#[test]
fn a_reload_resumes_a_second_run_of_the_same_seed() {
    let profile = after(own(SECOND, 7));
    assert_eq!(
        opening("#/tower", Some(7), Some(linked(SECOND, 7)), &profile),
        "resume"
    );
}

#[test]
fn a_link_takes_the_gate_only_once_it_is_played() {
    assert_eq!(first_opening("#/tower", linked(SECOND, 7)), "start");
    assert_eq!(first_opening(LINK, linked(SECOND, 7)), "resume");
    assert_eq!(
        first_opening("#/tower", played(linked(SECOND, 7))),
        "resume"
    );
    assert_eq!(first_opening("#/tower", own(SECOND, 7)), "resume");
}

#[test]
fn a_link_asks_before_it_replaces_a_played_run() {
    assert_eq!(first_opening(LINK, played(own(SECOND, 8))), "ask");
    assert_eq!(first_opening(LINK, own(SECOND, 8)), "start");
    let harder = format!("{LINK}&difficulty=hard");
    assert_eq!(first_opening(&harder, played(own(SECOND, 7))), "ask");
}

#[test]
fn a_daily_that_was_only_looked_at_has_spent_nothing() {
    assert!(daily(SECOND).awaits_first_move());
    assert!(!played(daily(SECOND)).awaits_first_move());
    assert_eq!(first_opening("#/tower", daily(SECOND)), "start");
    assert_eq!(first_opening("#/tower?daily", daily(SECOND)), "resume");
    assert_eq!(first_opening(LINK, played(daily(SECOND))), "ask");
}

#[test]
fn a_reload_after_midnight_opens_the_new_daily_unless_the_old_one_is_begun() {
    let yesterdays = || Opened {
        daily: Some("2026-02-28".to_owned()),
        ..linked(SECOND, 7)
    };
    let reload = |saved| opening("#/tower?daily", Some(7), Some(saved), &Profile::default());
    assert_eq!(reload(yesterdays()), "start");
    assert_eq!(reload(played(yesterdays())), "resume");
}

#[test]
fn an_unplayed_daily_that_holds_its_one_ticket_is_kept() {
    let held = || Opened {
        ticket: ticket(),
        ..daily(SECOND)
    };
    assert!(!held().awaits_first_move() && !held().needs_new_ticket(1000));
    assert_eq!(first_opening(LINK, held()), "ask");
    assert_eq!(first_opening("#/tower", held()), "resume");
}

#[test]
fn a_save_goes_on_under_its_own_edition_and_answers_only_that_editions_links() {
    let old = || played(own(FIRST, 7));
    for (address, opening) in [
        ("#/tower", "resume"),
        ("#/tower?seed=7", "resume"),
        ("#/tower?rules=1", "resume"),
        (LINK, "ask"),
        ("#/tower?difficulty=normal", "ask"),
    ] {
        assert_eq!(first_opening(address, old()), opening, "{address}");
    }
    assert_eq!(
        first_opening("#/tower?seed=7", played(own(SECOND, 7))),
        "ask"
    );
}

#[test]
fn an_old_editions_daily_gives_way_unless_it_is_begun() {
    assert_eq!(first_opening("#/tower?daily", daily(FIRST)), "start");
    assert_eq!(
        first_opening("#/tower?daily", played(daily(FIRST))),
        "resume"
    );
}
