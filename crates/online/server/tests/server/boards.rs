//! Rows and ranks. Two servers share each store, and what one is sent the other must show.

use std::thread;

use engine::{Options, Record, Seed};
use ranking::api::{Code, RUNS, Receipt, RunDetail, SCORES, Scores, Submission};
use server::harness::key;
use server::{Admin, Id};

use crate::support::{Backend, NO_ROWS, submission};
use crate::toy::{under, win};

on_both_stores!(
    each_player_has_one_best_row,
    difficulties_and_rules_have_boards_of_their_own,
    a_board_can_be_paged_and_centred_on_a_key,
    one_run_makes_one_row_whatever_its_times_or_sender,
    of_two_servers_sent_one_run_at_once_one_takes_it,
    a_row_can_be_watched_until_it_is_beaten_or_removed,
    a_ban_keeps_a_key_out_until_it_is_lifted,
);

fn each_player_has_one_best_row(backend: &Backend) {
    let (one, other) = (backend.serve(), backend.serve());
    assert_eq!(other.rows("toy"), NO_ROWS);
    for (player, record) in [
        (1, win(1, 50, 900)),
        (2, win(2, 50, 800)),
        (3, win(3, 7, 1)),
    ] {
        assert_eq!(one.send(player, &record).status, 201);
    }
    assert_eq!(other.rows("toy"), ["p1 50", "p2 50", "p3 7"]);

    let worse: Receipt = other.send(1, &win(4, 49, 1)).ok();
    let placing = &worse.places[0];
    assert_eq!((placing.rank, placing.total, placing.best), (1, 3, false));
    let renamed = Submission {
        name: " <b>Ёж/\"猫\"</b> ".to_owned(),
        ..submission(3, &win(5, u32::MAX, u32::MAX))
    };
    let better: Receipt = one.post(&renamed).ok();
    assert_eq!((better.places[0].rank, better.places[0].best), (1, true));
    let rows = other.rows("toy?by=score&period=all&difficulty=normal");
    assert_eq!(rows, ["<b>Ёж/\"猫\"</b> 4294967295", "p1 50", "p2 50"]);
    assert_eq!(other.rows("toy?by=time"), NO_ROWS);
    assert_eq!(other.rows("toy?period=daily"), NO_ROWS);
}

fn difficulties_and_rules_have_boards_of_their_own(backend: &Backend) {
    let site = backend.serve();
    let hard = under(2, &[("difficulty", "hard")], win(1, 2, 0));
    let old = under(1, &[], win(1, 3, 0));
    for record in [win(1, 1, 0), hard, old] {
        site.send(1, &record).ok::<Receipt>();
    }
    assert_eq!(site.rows("toy"), ["p1 1"]);
    assert_eq!(site.rows("TOY?difficulty=Hard"), ["p1 2"]);
    assert_eq!(site.rows("toy?rules=1"), ["p1 3"]);
    assert_eq!(site.rows("lava"), NO_ROWS);
}

fn a_board_can_be_paged_and_centred_on_a_key(backend: &Backend) {
    let site = backend.serve();
    for player in 1..=7 {
        site.send(player, &win(0, 100 - player, 0)).ok::<Receipt>();
    }
    assert_eq!(site.rows("toy?offset=5&limit=5000"), ["p6 94", "p7 93"]);
    assert_eq!(site.rows("toy?offset=4294967295"), NO_ROWS);
    let around = |player| {
        let path = format!("{SCORES}/toy?around=me&limit=3");
        let scores: Scores = site.client().with_key(&key(player)).get(&path).ok();
        assert_eq!(scores.total, 7);
        let ranks: Vec<u32> = scores.entries.iter().map(|entry| entry.rank).collect();
        (scores.you.map(|you| you.rank), ranks)
    };
    assert_eq!(around(5), (Some(5), vec![4, 5, 6]));
    assert_eq!(around(1), (Some(1), vec![1, 2, 3]));
    assert_eq!(around(8), (None, vec![1, 2, 3]));
    assert_eq!(site.scores("toy?limit=3").you, None);
}

fn one_run_makes_one_row_whatever_its_times_or_sender(backend: &Backend) {
    let (one, other) = (backend.serve(), backend.serve());
    let first: Receipt = one.send(1, &win(1, 50, 900)).ok();
    let hurried = win(1, 50, 100);
    let answer = other.send(1, &hurried);
    let again: Receipt = answer.ok();
    assert_eq!(
        (answer.status, again.repeat, again.run),
        (200, true, first.run)
    );
    assert_eq!(one.scores("toy").entries[0].millis, 900);

    let without_defaults = Record {
        options: Options::default(),
        ..hurried.clone()
    };
    (other.send(2, &without_defaults)).fails(409, Code::Duplicate, "another player");
    one.send(1, &win(2, 60, 0)).ok::<Receipt>();
    (other.send(2, &hurried)).fails(409, Code::Duplicate, "another player");
    assert_eq!(one.rows("toy"), ["p1 60"]);
}

fn of_two_servers_sent_one_run_at_once_one_takes_it(backend: &Backend) {
    let sites = [backend.serve(), backend.serve()];
    let mut statuses = thread::scope(|scope| {
        let sites = &sites;
        let send = |player: u32| {
            move || {
                sites[player as usize % 2]
                    .send(player, &win(1, 1, 0))
                    .status
            }
        };
        let senders = [1, 2, 3, 4, 5, 6].map(|player| scope.spawn(send(player)));
        senders.map(|sender| sender.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409, 409, 409, 409]);
    assert_eq!(sites[0].scores("toy").total, 1);
}

fn a_row_can_be_watched_until_it_is_beaten_or_removed(backend: &Backend) {
    let (one, other) = (backend.serve(), backend.serve());
    let fetch = |receipt: &Receipt| other.client().get(&format!("{RUNS}/{}", receipt.run));
    let mut pasted = submission(1, &win(u64::MAX, 50, 0));
    let code = pasted.code.clone();
    pasted.code = format!("https://example.org/#/replay/{}\r\n", code.to_lowercase());
    let first: Receipt = one.post(&pasted).ok();
    let detail: RunDetail = fetch(&first).ok();
    assert_eq!((&detail.code, &*detail.name), (&code, "p1"));
    assert_eq!(Record::from_code(&code).unwrap().seed, Seed(u64::MAX));

    let second: Receipt = one.send(1, &win(2, 60, 0)).ok();
    one.send(2, &win(3, 5, 0)).ok::<Receipt>();
    fetch(&first).fails(404, Code::NotFound, "no such run");
    assert_eq!(other.rows("toy"), ["p1 60", "p2 5"]);

    assert_eq!(one.remove_rows(1), 1);
    fetch(&second).fails(404, Code::NotFound, "no such run");
    assert_eq!(other.rows("toy"), ["p2 5"]);
}

fn a_ban_keeps_a_key_out_until_it_is_lifted(backend: &Backend) {
    let (site, admin) = (backend.serve(), Admin::open(&backend.address).unwrap());
    let player = Id::of_key(&key(1)).unwrap();
    assert!(admin.set_banned(player, true).unwrap());
    (site.send(1, &win(1, 1, 0))).fails(403, Code::Banned, "banned");
    assert!(admin.set_banned(player, false).unwrap());
    let receipt: Receipt = site.send(1, &win(1, 1, 0)).ok();
    assert_eq!(site.rows("toy"), ["p1 1"]);

    assert_eq!(admin.remove_run(receipt.run.parse().unwrap()).unwrap(), 1);
    (site.send(1, &win(1, 1, 0))).fails(409, Code::Duplicate, "moderator");
    assert_eq!(site.rows("toy"), NO_ROWS);
}
