//! Tickets, and the server's clock.

use engine::{Options, Record, Seed};
use ranking::api::{Code, Receipt, TICKETS, Ticket};
use serde_json::json;
use server::calendar;
use server::harness::key;
use server::store::Terms;
use server::{Id, Settings};

use crate::support::{Backend, NO_ROWS, block_on};
use crate::toy::{self, Action, win};

on_both_stores!(
    a_ticket_opens_the_time_board_once,
    a_ticket_is_for_one_key_game_seed_and_difficulty,
    play_time_must_agree_with_the_servers_clock,
    a_game_against_the_clock_ranks_only_on_a_ticket,
);

fn a_ticket_opens_the_time_board_once(backend: &Backend) {
    let (one, other) = (backend.serve(), backend.serve());
    for (player, millis, ending) in [
        (1, 900, Action::Win(50)),
        (2, 800, Action::Win(5)),
        (3, 1, Action::Lose(70)),
    ] {
        let Ticket { ticket, seed, .. } = one.ticket(player, "toy");
        let record = toy::record(seed, millis, &[ending]);
        other.send_on(&ticket, player, &record).ok::<Receipt>();
        let again = one.send_on(&ticket, player, &win(seed.0, 99, 0));
        again.fails(409, Code::TicketUsed, "used");
    }
    assert_eq!(one.rows("toy?by=time"), ["p2 5", "p1 50"]);
    assert_eq!(one.rows("toy?by=score"), ["p3 70", "p1 50", "p2 5"]);
}

fn a_ticket_is_for_one_key_game_seed_and_difficulty(backend: &Backend) {
    let site = backend.serve();
    let Ticket { ticket, seed, .. } = site.ticket(1, "toy");
    let honest = win(seed.0, 1, 0);
    let altered = |alter: fn(&mut Record)| {
        let mut record = honest.clone();
        alter(&mut record);
        record
    };
    for (player, record, what) in [
        (2, honest.clone(), "key"),
        (1, altered(|record| record.game = "lava".into()), "game"),
        (1, toy::under(1, &[], honest.clone()), "rules"),
        (1, altered(|record| record.seed.0 += 1), "seed"),
        (
            1,
            altered(|record| record.options.set("difficulty", "easy")),
            "difficulty",
        ),
    ] {
        site.send_on(&ticket, player, &record)
            .fails(422, Code::TicketMismatch, what);
    }
    for unknown in ["nonsense", &key(9)] {
        site.send_on(unknown, 1, &honest)
            .fails(410, Code::TicketExpired, "not from this server");
    }
    assert_eq!(site.rows("toy"), NO_ROWS);
    site.send_on(&ticket, 1, &honest).ok::<Receipt>();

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
            options: Options::default(),
            seed: Seed(u64::MAX),
            daily: None,
            issued,
            expires: issued + u64::from(lifetime),
        };
        block_on(store.issue(id, terms)).unwrap().unwrap();
        id.to_string()
    };
    let send = |ticket: &str, minutes| site.send_on(ticket, 1, &win(u64::MAX, 1, minutes * MINUTE));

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
    let Ticket { ticket, seed, .. } = site.ticket(1, "lava");
    let record = toy::in_lava(win(seed.0, 8, 20));
    site.send(1, &record).fails(422, Code::Unranked, "ticket");
    let first: Receipt = site.send_on(&ticket, 1, &record).ok();
    assert_eq!(site.rows("lava"), ["p1 8"]);

    // As when the first answer was lost on its way.
    let again: Receipt = site.send(1, &record).ok();
    assert_eq!((again.repeat, again.places), (true, first.places));
    site.send(2, &record).fails(422, Code::Unranked, "ticket");
}
