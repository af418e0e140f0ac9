//! What both stores must do beneath the API: large boards, expiry, and moving between them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use engine::{Options, Seed};
use ranking::Board;
use server::calendar::{self, Daily};
use server::store::{Claimant, Denied, Entering, Item, Run, StoreAddress, StoreError, Terms};
use server::{Admin, Id};

use crate::support::{Backend, block_on};

on_both_stores!(
    ranks_on_a_large_board_agree_with_sorting_it,
    a_run_is_kept_while_any_row_stands_on_it,
    old_dailies_expire_with_their_runs,
    a_ticket_is_spent_once_and_forgotten_in_time,
    a_backup_moves_to_the_other_store_and_back,
);

fn id(number: u32) -> Id {
    Id(u128::from(number).to_be_bytes())
}

fn board(ending: &str) -> Board {
    Board::from_key(&format!("toy/1/normal/{ending}")).unwrap()
}

pub fn run(number: u32, player: u32, score: u32, millis: u32) -> Run {
    Run {
        id: id(number),
        player: id(player),
        name: format!("p{player}"),
        game: "toy".to_owned(),
        daily: None,
        score,
        millis,
        ties_by_arrival: false,
        sent: 1_800_000_000_000 + u64::from(number),
        code: format!("code {number}"),
    }
}

pub fn item(run: Run, boards: &[&str]) -> Item {
    Item::Run(run.into(), boards.iter().copied().map(board).collect())
}

pub fn daily(number: u32, player: u32, date: &str) -> Run {
    Run {
        daily: Some(Daily::new("toy", 1, date)),
        ..run(number, player, 5, 5)
    }
}

/// In an order that does not depend on the store.
pub fn contents(address: &StoreAddress) -> Vec<Item> {
    let mut items = Vec::new();
    let exported = Admin::open(address).unwrap().export::<StoreError>(|item| {
        items.push(item);
        Ok(())
    });
    exported.unwrap();
    items.sort_by_cached_key(|item| format!("{item:?}"));
    items
}

/// Large enough that SQLite cuts the board into spans, and with so few scores that ties cross them.
fn ranks_on_a_large_board_agree_with_sorting_it(backend: &Backend) {
    const PLAYERS: u32 = 1200;
    let (store, board) = (backend.address.open().unwrap(), board("score/all"));
    let mut dice = Seed(1).stream("test", 0);
    let order = |run: &Run| {
        let time = if run.ties_by_arrival {
            u32::MAX
        } else {
            run.millis
        };
        (Reverse(run.score), time, run.sent)
    };
    let mut best = BTreeMap::new();
    let mut items = Vec::new();
    for number in 0..PLAYERS + 200 {
        let new = Run {
            ties_by_arrival: dice.below(2) == 0,
            ..run(number, number % PLAYERS, dice.below(5), dice.below(3))
        };
        let held = best.entry(new.player).or_insert_with(|| new.clone());
        if order(&new) < order(held) {
            *held = new.clone();
        }
        items.push(item(new, &["score/all"]));
    }
    block_on(store.import(items)).unwrap();
    for player in (0..PLAYERS).step_by(97).map(id) {
        assert_eq!(block_on(store.remove_player(player)).unwrap(), 1);
        best.remove(&player);
    }

    let mut sorted: Vec<&Run> = best.values().collect();
    sorted.sort_by_key(|run| order(run));
    for (expected, offset) in sorted.chunks(100).zip((0..).step_by(100)) {
        let page = block_on(store.page(&board, offset, 100)).unwrap();
        assert_eq!(page.total as usize, sorted.len());
        let found = page.rows.iter().map(|row| (row.run, &row.name, row.millis));
        assert!(
            found.eq(expected.iter().map(|run| (run.id, &run.name, run.millis))),
            "at {offset}"
        );
    }
    for (run, rank) in sorted.iter().zip(1..).step_by(23) {
        let standing = block_on(store.standing(&board, run.player))
            .unwrap()
            .unwrap();
        assert_eq!((standing.rank, standing.row.run), (rank, run.id));
    }
}

fn a_run_is_kept_while_any_row_stands_on_it(backend: &Backend) {
    let store = backend.address.open().unwrap();
    let add = |run| block_on(store.import(vec![item(run, &["score/all", "time/all"])])).unwrap();
    let is_kept = |number| block_on(store.run(id(number))).unwrap().is_some();
    add(run(1, 1, 50, 50));
    add(run(2, 1, 60, 60));
    assert_eq!(add(run(3, 1, 55, 55)), 0);
    assert_eq!([1, 2, 3].map(is_kept), [true, true, false]);
    add(run(4, 1, 1, 40));
    assert_eq!([1, 2, 4].map(is_kept), [false, true, true]);
}

fn old_dailies_expire_with_their_runs(backend: &Backend) {
    let store = backend.address.open().unwrap();
    let items = vec![
        item(daily(1, 1, "2026-01-30"), &["score/2026-01-30"]),
        item(
            daily(2, 2, "2026-01-30"),
            &["score/2026-01-30", "score/all"],
        ),
        item(daily(3, 3, "2026-01-31"), &["score/2026-01-31"]),
    ];
    block_on(store.import(items)).unwrap();
    block_on(store.expire(calendar::now(), "2026-01-31")).unwrap();
    let claim = Item::Claim {
        run: id(1),
        claimant: Claimant::Player(id(1)),
    };
    let left = [
        claim,
        item(daily(2, 2, "2026-01-30"), &["score/all"]),
        item(daily(3, 3, "2026-01-31"), &["score/2026-01-31"]),
    ];
    assert_eq!(contents(&backend.address), left);
}

fn a_ticket_is_spent_once_and_forgotten_in_time(backend: &Backend) {
    let (store, now) = (backend.address.open().unwrap(), calendar::now());
    let lasting = |millis| Terms {
        player: id(1),
        game: "toy".to_owned(),
        rules: 1,
        difficulty: "normal".to_owned(),
        options: Options::default(),
        seed: Seed(u64::MAX),
        daily: None,
        issued: now,
        expires: now + millis,
    };
    block_on(store.issue(id(1), lasting(600_000)))
        .unwrap()
        .unwrap();
    block_on(store.issue(id(2), lasting(1))).unwrap().unwrap();
    let spend = |number| {
        let entering = Entering {
            run: run(number, 1, 1, 1),
            boards: vec![board("time/all")],
            ticket: Some(id(1)),
            more_coming: false,
        };
        block_on(store.enter(entering)).unwrap().err()
    };
    assert_eq!([1, 2].map(spend), [None, Some(Denied::TicketUsed)]);

    server::harness::eventually("the short ticket is forgotten", || {
        block_on(store.expire(calendar::now(), "")).unwrap();
        block_on(store.ticket(id(2))).unwrap().is_none()
    });
    let (terms, is_spent) = block_on(store.ticket(id(1))).unwrap().unwrap();
    let player = id(1);
    assert_eq!(
        (Terms { player, ..terms }, is_spent),
        (lasting(600_000), true)
    );
}

fn a_backup_moves_to_the_other_store_and_back(backend: &Backend) {
    let other = backend.other();
    let import = |to: &Backend, items| Admin::open(&to.address).unwrap().import(items).unwrap();
    let claim = |run, claimant| Item::Claim {
        run: id(run),
        claimant,
    };
    let items = vec![
        Item::Ban(id(9)),
        claim(7, Claimant::Player(id(1))),
        claim(8, Claimant::Nobody),
        item(run(1, 1, u32::MAX, 0), &["score/all", "time/all"]),
        item(daily(2, 2, "2026-01-30"), &["score/2026-01-30"]),
    ];
    assert_eq!(import(backend, items.clone()), 2);
    assert_eq!(import(&other, contents(&backend.address)), 2);
    assert_eq!(contents(&other.address), items);

    let unwelcome = [run(3, 9, 1, 1), run(7, 3, 1, 1), run(8, 3, 1, 1)];
    let unwelcome = unwelcome.map(|run| item(run, &["score/all"]));
    assert_eq!(import(backend, [&items[..], &unwelcome].concat()), 0);
    assert_eq!(contents(&backend.address), items);
}
