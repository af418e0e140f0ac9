use engine::{AnyGame, Options, Seed};
use profile::{Career, HeldTicket, Profile};
use routes::{Request, Route};
use shell::arrival::{Arrival, Opening};
use shell::{Opened, choices, eligibility};

const TODAY: &str = "2026-03-01";
const LINK: &str = "#/temple?seed=7";

fn temple() -> &'static dyn AnyGame {
    catalog::find("temple").unwrap()
}

fn own(seed: u64) -> Opened {
    Opened::new(temple().start(Seed(seed), &Options::default()).unwrap(), 0)
}

fn linked(seed: u64) -> Opened {
    Opened {
        is_linked: true,
        ..own(seed)
    }
}

fn daily() -> Opened {
    Opened {
        daily: Some(TODAY.to_owned()),
        ..linked(Seed::daily("temple", 1, TODAY).0)
    }
}

fn played(mut opened: Opened) -> Opened {
    let choice = opened.run.choices().remove(0);
    opened.run.act_encoded(0, &choice.encoded).unwrap();
    opened
}

fn after(mut ended: Opened) -> Profile {
    ended.give_up();
    let mut profile = Profile::default();
    profile.settle(&*ended.run, ended.daily.as_deref(), TODAY);
    profile
}

fn ticket() -> Option<HeldTicket> {
    serde_json::from_str(r#"{"id": "t", "since": 0}"#).ok()
}

/// What an address opens, with `saved` as it is after being stored.
fn opening(address: &str, here: Option<u64>, saved: Option<Opened>, profile: &Profile) -> String {
    let Route::Play { game, request } = Route::parse(address) else {
        panic!("{address} is a game's");
    };
    let request: &Request = &request;
    let arrival = Arrival {
        game: &game,
        request,
        today: TODAY,
        played_here: here.map(Seed),
    };
    let saved = saved.map(|saved| Opened::from_save(temple(), saved.save()).unwrap());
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
    let profile = after(own(7));
    for address in ["#/temple", LINK, "#/temple?daily"] {
        assert_eq!(opening(address, Some(7), None, &profile), "the end of 7");
        assert_eq!(opening(address, None, None, &profile), "start");
    }
    let later = Some(played(own(8)));
    assert_eq!(
        opening("#/temple", Some(7), later, &profile),
        "the end of 7"
    );
    assert_eq!(opening("#/crypt", Some(7), None, &profile), "start");
}

#[test]
fn a_reload_resumes_a_second_run_of_the_same_seed() {
    let profile = after(own(7));
    assert_eq!(
        opening("#/temple", Some(7), Some(linked(7)), &profile),
        "resume"
    );
}

#[test]
fn a_link_takes_the_gate_only_once_it_is_played() {
    assert_eq!(first_opening("#/temple", linked(7)), "start");
    assert_eq!(first_opening(LINK, linked(7)), "resume");
    assert_eq!(first_opening("#/temple", played(linked(7))), "resume");
    assert_eq!(first_opening("#/temple", own(7)), "resume");
}

#[test]
fn a_link_asks_before_it_replaces_a_played_run() {
    assert_eq!(first_opening(LINK, played(own(8))), "ask");
    assert_eq!(first_opening(LINK, own(8)), "start");
    let harder = format!("{LINK}&difficulty=hard");
    assert_eq!(first_opening(&harder, played(own(7))), "ask");
}

#[test]
fn a_daily_that_was_only_looked_at_has_spent_nothing() {
    assert!(daily().awaits_first_move());
    assert!(!played(daily()).awaits_first_move());
    assert_eq!(first_opening("#/temple", daily()), "start");
    assert_eq!(first_opening("#/temple?daily", daily()), "resume");
    assert_eq!(first_opening(LINK, played(daily())), "ask");
}

#[test]
fn a_reload_after_midnight_opens_the_new_daily_unless_the_old_one_is_begun() {
    let yesterdays = || Opened {
        daily: Some("2026-02-28".to_owned()),
        ..linked(7)
    };
    let reload = |saved| opening("#/temple?daily", Some(7), Some(saved), &Profile::default());
    assert_eq!(reload(yesterdays()), "start");
    assert_eq!(reload(played(yesterdays())), "resume");
}

#[test]
fn an_unplayed_daily_that_holds_its_one_ticket_is_kept() {
    let held = || Opened {
        ticket: ticket(),
        ..daily()
    };
    assert!(!held().awaits_first_move() && !held().needs_new_ticket(1000));
    assert_eq!(first_opening(LINK, held()), "ask");
    assert_eq!(first_opening("#/temple", held()), "resume");
}

#[test]
fn only_the_first_try_at_a_daily_is_sent() {
    let why = |mut ended: Opened, career: &Career| {
        ended.ticket = ticket();
        ended.give_up();
        eligibility::why_unranked(temple(), &ended, career, TODAY)
    };
    let refusal = Some("Only the first try at a daily is ranked.".to_owned());
    assert_eq!(why(daily(), &Career::default()), None);
    assert_eq!(why(daily(), &after(daily()).games["temple"]), refusal);
    assert_eq!(
        why(linked(daily().run.seed().0), &Career::default()),
        refusal
    );
}

#[test]
fn a_remembered_board_that_is_refused_leaves_the_gate_open() {
    let custom =
        |board| Options::from_iter([("mode", "custom"), ("difficulty", "hard"), ("board", board)]);
    for board in ["", "not a board", "ooooooooooooAAxooooooooooooooooooooo"] {
        let usable = choices::usable(temple(), &custom(board));
        assert_eq!(usable, Options::default().with("difficulty", "hard"));
    }
    let sound = custom("ooBoooooBCooAABCooooDDDooooooooooooo");
    assert_eq!(choices::usable(temple(), &sound), sound);
}
