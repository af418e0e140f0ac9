//! Tickets, the server's clock, and dailies.

use std::thread;
use std::time::Duration;

use engine::{Options, Record, Seed};
use ranking::api::{Code, FORFEITS, RUNS, Receipt, Submission, TICKETS, Ticket};
use serde_json::json;
use server::calendar::{self, DAY};
use server::harness::{Answer, key};
use server::store::Terms;
use server::{Id, Settings};

use crate::support::{Backend, NO_ROWS, Site, block_on, submission};
use crate::toy::{self, Action, win};

on_both_stores!(
    a_ticket_opens_the_time_board_once,
    a_ticket_is_for_one_key_game_seed_and_difficulty,
    play_time_must_agree_with_the_servers_clock,
    a_game_against_the_clock_ranks_only_on_a_ticket,
    only_the_first_try_at_a_daily_ranks,
    todays_daily_is_hidden_until_ones_own_try_is_over,
);

fn ticket(site: &Site, player: u32, game: &str) -> Ticket {
    let request = json!({ "key": key(player), "game": game });
    site.client().post(TICKETS, &request).ok()
}

fn send_on(site: &Site, ticket: &str, player: u32, record: &Record) -> Answer {
    site.post(&Submission {
        ticket: Some(ticket.to_owned()),
        ..submission(player, record)
    })
}

/// A test of today's daily cannot span midnight, so one that would waits for it.
fn today() -> String {
    let left = DAY - calendar::now() % DAY;
    if left < 20_000 {
        thread::sleep(Duration::from_millis(left + 1));
    }
    calendar::date(calendar::now())
}

fn a_ticket_opens_the_time_board_once(backend: &Backend) {
    let (one, other) = (backend.serve(), backend.serve());
    for (player, millis, ending) in [
        (1, 900, Action::Win(50)),
        (2, 800, Action::Win(5)),
        (3, 1, Action::Lose(70)),
    ] {
        let Ticket { ticket, seed, .. } = ticket(&one, player, "toy");
        let record = toy::record(seed, millis, &[ending]);
        send_on(&other, &ticket, player, &record).ok::<Receipt>();
        let again = send_on(&one, &ticket, player, &win(seed.0, 99, 0));
        again.fails(409, Code::TicketUsed, "used");
    }
    assert_eq!(one.rows("toy?by=time"), ["p2 5", "p1 50"]);
    assert_eq!(one.rows("toy?by=score"), ["p3 70", "p1 50", "p2 5"]);
}

fn a_ticket_is_for_one_key_game_seed_and_difficulty(backend: &Backend) {
    let site = backend.serve();
    let Ticket { ticket, seed, .. } = ticket(&site, 1, "toy");
    let honest = win(seed.0, 1, 0);
    let altered = |alter: fn(&mut Record)| {
        let mut record = honest.clone();
        alter(&mut record);
        record
    };
    for (player, record, what) in [
        (2, honest.clone(), "key"),
        (1, altered(|record| record.game = "lava".into()), "game"),
        (1, altered(|record| record.rules = 1), "rules"),
        (1, altered(|record| record.seed.0 += 1), "seed"),
        (
            1,
            altered(|record| record.options.set("difficulty", "easy")),
            "difficulty",
        ),
    ] {
        send_on(&site, &ticket, player, &record).fails(422, Code::TicketMismatch, what);
    }
    for unknown in ["nonsense", &key(9)] {
        send_on(&site, unknown, 1, &honest).fails(410, Code::TicketExpired, "not from this server");
    }
    assert_eq!(site.rows("toy"), NO_ROWS);
    send_on(&site, &ticket, 1, &honest).ok::<Receipt>();

    let stashed = Options::default().with("stash", "sword");
    let request = json!({ "key": key(1), "game": "toy", "options": stashed });
    (site.client().post(TICKETS, &request)).fails(422, Code::Unranked, "Stash");
}

fn play_time_must_agree_with_the_servers_clock(backend: &Backend) {
    const MINUTE: u32 = 60_000;
    let (site, store) = (backend.serve(), backend.address.open().unwrap());
    let issued_before = |number: u8, age: u32, lifetime: u32| {
        let (id, issued) = (Id([number; 16]), calendar::now() - u64::from(age));
        let terms = Terms {
            player: Id::of_key(&key(1)).unwrap(),
            game: "toy".to_owned(),
            rules: 2,
            difficulty: "normal".to_owned(),
            seed: Seed(u64::MAX),
            daily: None,
            issued,
            expires: issued + u64::from(lifetime),
        };
        block_on(store.issue(id, terms)).unwrap().unwrap();
        id.to_string()
    };
    let send =
        |ticket: &str, minutes| send_on(&site, ticket, 1, &win(u64::MAX, 1, minutes * MINUTE));

    let expired = issued_before(1, 51 * MINUTE, 50 * MINUTE);
    send(&expired, 50).fails(410, Code::TicketExpired, "expired");
    // Forty minutes of play allow ten of pauses, and two more.
    assert_eq!(Settings::PAUSE_SECONDS, 120);
    let ticket = issued_before(2, 51 * MINUTE, 100 * MINUTE);
    send(&ticket, 52).fails(422, Code::TicketClock, "longer than the server's clock");
    send(&ticket, 39).fails(422, Code::TicketClock, "pauses");
    assert_eq!(site.rows("toy"), NO_ROWS);
    assert_eq!(send(&ticket, 40).status, 201);
}

fn a_game_against_the_clock_ranks_only_on_a_ticket(backend: &Backend) {
    let site = backend.serve();
    let Ticket { ticket, seed, .. } = ticket(&site, 1, "lava");
    let record = Record {
        game: "lava".to_owned(),
        ..win(seed.0, 8, 0)
    };
    site.send(1, &record).fails(422, Code::Unranked, "ticket");
    let first: Receipt = send_on(&site, &ticket, 1, &record).ok();
    assert_eq!(site.rows("lava"), ["p1 8"]);

    // As when the first answer was lost on its way.
    let again: Receipt = site.send(1, &record).ok();
    assert_eq!((again.repeat, again.places), (true, first.places));
    site.send(2, &record).fails(422, Code::Unranked, "ticket");
}

fn only_the_first_try_at_a_daily_ranks(backend: &Backend) {
    let (one, other, today) = (backend.serve(), backend.serve(), today());
    let request = json!({ "key": key(1), "game": "toy", "daily": true });
    let Ticket { ticket, seed, .. } = one.client().post(TICKETS, &request).ok();
    assert_eq!(seed, Seed::daily("toy", 2, &today));
    (other.client().post(TICKETS, &request)).fails(409, Code::DailyTried, "first try");
    send_on(&other, &ticket, 1, &win(seed.0, 10, 0)).ok::<Receipt>();
    for (player, score) in [(1, 90), (2, 20), (2, 80)] {
        one.send(player, &win(seed.0, score, 0)).ok::<Receipt>();
    }
    assert_eq!(other.rows("toy?period=daily"), ["p2 20", "p1 10"]);
    assert_eq!(other.rows("toy?period=daily&by=time"), ["p1 10"]);
    assert_eq!(other.rows("toy"), ["p1 90", "p2 80"]);
    assert_eq!(other.rows("toy?by=time"), NO_ROWS);

    for (days_ago, rows) in [(1, 1), (2, 0)] {
        let date = calendar::date(calendar::now() - days_ago * DAY);
        one.send(3, &win(Seed::daily("toy", 2, &date).0, 1, 0))
            .ok::<Receipt>();
        assert_eq!(other.scores(&format!("toy?date={date}")).total, rows);
    }
}

fn todays_daily_is_hidden_until_ones_own_try_is_over(backend: &Backend) {
    let site = backend.serve();
    let seed = Seed::daily("toy", 2, &today()).0;
    let receipt: Receipt = site.send(1, &win(seed, 10, 0)).ok();
    let path = format!("{RUNS}/{}", receipt.run);
    let watch = |player| site.client().with_key(&key(player)).get(&path);
    (site.client().get(&path)).fails(403, Code::DailyHidden, "your own try");
    watch(2).fails(403, Code::DailyHidden, "your own try");
    assert_eq!(watch(1).status, 200);

    let forfeit = json!({ "key": key(2), "game": "toy" });
    assert_eq!(site.client().post(FORFEITS, &forfeit).status, 204);
    assert_eq!(watch(2).status, 200);
    site.send(2, &win(seed, 99, 0)).ok::<Receipt>();
    assert_eq!(site.rows("toy?period=daily"), ["p1 10"]);
}
