//! Runs that are too fast, copied or padded.

use engine::{Move, Options, Record, Seed};
use ranking::LEAST_MILLIS_PER_ACTION;
use ranking::api::{Code, RUNS, Receipt, RunDetail, Ticket};
use server::harness::key;
use server::store::{Item, Terms};
use server::{Admin, Id, backup, calendar};

use crate::store::contents;
use crate::support::{Backend, NO_ROWS, Site, block_on, submission, today};
use crate::toy::{self, Action, win};

on_both_stores!(
    only_times_on_a_fresh_ticket_break_ties,
    a_copy_of_a_daily_stays_below_its_source_whoever_has_a_ticket,
);

/// A win of 50 after some idle steps, each count of which makes another run.
fn idle_win(seed: Seed, steps: usize, millis: u32) -> Record {
    let actions = [vec![Action::Step; steps], vec![Action::Win(50)]].concat();
    toy::record(seed, millis, &actions)
}

/// Each row as "NAME MILLIS".
fn times(site: &Site, board: &str) -> Vec<String> {
    let entries = site.scores(board).entries.into_iter();
    let rows = entries.map(|entry| format!("{} {}", entry.name, entry.millis));
    rows.collect()
}

#[test]
fn a_run_faster_than_a_person_ranks_as_if_it_had_no_ticket() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let least = 10 * LEAST_MILLIS_PER_ACTION;
    for (player, millis) in [(1, 0), (2, least - 1), (3, least)] {
        let Ticket { ticket, seed, .. } = site.ticket(player, "toy");
        let answer = site.send_on(&ticket, player, &idle_win(seed, 9, millis));
        assert_eq!(answer.status, 201);
    }
    assert_eq!(times(&site, "toy?by=time"), ["p3 200"]);
    assert_eq!(times(&site, "toy"), ["p3 200", "p1 0", "p2 199"]);

    let Ticket { ticket, seed, .. } = site.ticket(1, "lava");
    let hurried = toy::in_lava(idle_win(seed, 9, least - 1));
    (site.send_on(&ticket, 1, &hurried)).fails(422, Code::Unranked, "faster than a person");
    assert_eq!(site.rows("lava"), NO_ROWS);
}

#[test]
fn a_run_that_goes_on_ranks_by_its_win_and_is_clocked_to_its_end() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let send = |player, won_at, ended_at| {
        let Ticket { ticket, seed, .. } = site.ticket(player, "toy");
        let record = toy::win_and_play_on(seed, won_at, ended_at);
        site.send_on(&ticket, player, &record)
    };
    assert_eq!(send(1, 600, 700).ok::<Receipt>().millis, 600);
    send(2, 500, 1500).ok::<Receipt>();
    send(3, 10 * LEAST_MILLIS_PER_ACTION - 1, 1500).ok::<Receipt>();
    send(4, 400, 600_000).fails(422, Code::TicketClock, "longer than the server's clock");
    assert_eq!(times(&site, "toy?by=time"), ["p2 500", "p1 600"]);
}

#[test]
fn time_moved_to_after_the_win_does_not_rank() {
    const MINUTE: u32 = 60_000;
    let backend = Backend::sqlite();
    let (site, store) = (backend.serve(), backend.address.open().unwrap());
    let issued = calendar::now() - u64::from(30 * MINUTE);
    for (player, won_at, ranked) in [(1, MINUTE, 30 * MINUTE), (2, 29 * MINUTE, 29 * MINUTE)] {
        let (ticket, seed) = (Id([player as u8; 16]), Seed(player.into()));
        let terms = Terms {
            player: Id::of_key(&key(player)).unwrap(),
            game: "toy".to_owned(),
            rules: 2,
            difficulty: "normal".to_owned(),
            options: Options::default(),
            seed,
            daily: None,
            issued,
            expires: issued + calendar::DAY,
        };
        block_on(store.issue(ticket, terms)).unwrap().unwrap();
        let record = toy::win_and_play_on(seed, won_at, 30 * MINUTE);
        let answer = site.send_on(&ticket.to_string(), player, &record);
        assert_eq!(answer.ok::<Receipt>().millis, ranked);
    }
}

#[test]
fn a_backup_may_time_a_row_by_its_win_or_its_end_and_by_nothing_else() {
    let backend = Backend::sqlite();
    let record = toy::win_and_play_on(Seed(1), 500, 1500);
    backend.serve().send(1, &record).ok::<Receipt>();
    let Item::Run(run, boards) = contents(&backend.address).remove(0) else {
        panic!("with no bans, runs come first");
    };
    for (millis, is_sound) in [(500, true), (1500, true), (499, false), (1000, false)] {
        let mut retimed = run.clone();
        retimed.millis = millis;
        let verdict = backup::verify(toy::GAMES, &Item::Run(retimed, boards.clone()));
        assert_eq!(verdict.is_ok(), is_sound, "{millis}");
    }
}

fn only_times_on_a_fresh_ticket_break_ties(backend: &Backend) {
    let site = backend.serve();
    let send = |player, record: Record| assert_eq!(site.send(player, &record).status, 201);
    send(1, idle_win(Seed(1), 0, 900));
    send(2, idle_win(Seed(1), 1, 90));
    for (player, millis) in [(3, 990), (4, 950)] {
        let Ticket { ticket, seed, .. } = site.ticket(player, "toy");
        let answer = site.send_on(&ticket, player, &idle_win(seed, 0, millis));
        assert_eq!(answer.status, 201);
        send(player + 2, idle_win(seed, 1, 80 - player));
    }
    let order = ["p4 950", "p3 990", "p1 900", "p2 90", "p5 77", "p6 76"];
    assert_eq!(times(&site, "toy"), order);

    let other = backend.other();
    let admin = Admin::open(&other.address).unwrap();
    admin.import(contents(&backend.address)).unwrap();
    assert_eq!(times(&other.serve(), "toy"), order);
}

fn a_copy_of_a_daily_stays_below_its_source_whoever_has_a_ticket(backend: &Backend) {
    let site = backend.serve();
    let seed = Seed::daily("toy", 2, &today());
    for (player, has_ticket) in [(1, false), (2, true), (3, true), (4, false)] {
        let record = idle_win(seed, player as usize, 1000 - player);
        let answer = if has_ticket {
            let Ticket { ticket, .. } = site.ask_for_daily(player, "toy").ok();
            site.send_on(&ticket, player, &record)
        } else {
            site.send(player, &record)
        };
        assert_eq!(answer.status, 201);
    }
    for board in ["toy", "toy?period=daily"] {
        assert_eq!(
            times(&site, board),
            ["p1 999", "p2 998", "p3 997", "p4 996"]
        );
    }
}

#[test]
fn a_run_is_stored_in_our_own_encoding() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let plain = win(1, 5, 0);
    // The same move with its last number in two bytes, and the same option in other letters.
    let mut wordy = Move::Play(Action::Win(5)).encode();
    *wordy.last_mut().unwrap() |= 0x80;
    wordy.push(0);
    let mut padded = Record {
        options: Options::default().with("difficulty", "NORMAL"),
        log: Default::default(),
        ..plain.clone()
    };
    padded.log.push(0, &wordy);

    let sent = submission(1, &padded);
    let receipt: Receipt = site.post(&sent).ok();
    let stored: RunDetail = site.client().get(&format!("{RUNS}/{}", receipt.run)).ok();
    assert_ne!(stored.code, sent.code);
    assert_eq!(stored.code, plain.to_code());
}

#[test]
fn a_replay_stops_soon_after_a_hint() {
    let backend = Backend::sqlite();
    let mut record = win(1, 1, 0);
    record.log = Default::default();
    let actions = [
        vec![Action::Step; 1000],
        vec![Action::Hint; 40],
        vec![Action::Crash],
    ];
    for action in actions.concat() {
        record.log.push(0, &Move::Play(action).encode());
    }
    (backend.serve().send(1, &record)).fails(422, Code::Unranked, "hints");
}
