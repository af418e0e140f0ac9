//! What is left of a player who removes their rows.

use std::fs;

use ranking::api::{Code, Ticket};
use server::harness::key;
use server::store::{Claimant, Item};
use server::{Admin, Id};

use crate::store::contents;
use crate::support::{Backend, NO_ROWS, today};
use crate::toy::win;

on_both_stores!(
    nothing_holds_their_id_and_yet_their_runs_and_try_stay_theirs,
    a_removal_survives_moving_and_merging_backups,
    every_claim_is_sealed_however_many,
);

/// SQLite's files byte by byte, or Redis's keys and values.
pub fn holds(backend: &Backend, id: Id) -> bool {
    let bytes = match &backend.redis {
        Some(redis) => {
            redis.command::<()>(&["CONFIG", "SET", "rdbcompression", "no"]);
            let keys: Vec<String> = redis.command(&["KEYS", "*"]);
            let dump = |key: &String| [key.clone().into_bytes(), redis.command(&["DUMP", key])];
            keys.iter().flat_map(dump).collect::<Vec<_>>().concat()
        }
        None => {
            let files = backend.file().parent().unwrap().read_dir().unwrap();
            let read = |file: std::io::Result<fs::DirEntry>| fs::read(file?.path());
            files.flat_map(|file| read(file).unwrap()).collect()
        }
    };
    let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    has(&id.0) || has(id.to_string().as_bytes())
}

fn nothing_holds_their_id_and_yet_their_runs_and_try_stay_theirs(backend: &Backend) {
    today();
    let (site, player) = (backend.serve(), Id::of_key(&key(1)).unwrap());
    let Ticket { ticket, seed, .. } = site.ask_for_daily(1, "toy").ok();
    assert_eq!(site.send_on(&ticket, 1, &win(seed.0, 5, 20)).status, 201);
    site.ticket(1, "toy");
    let (beaten, best) = (win(1, 10, 0), win(2, 20, 0));
    for record in [&beaten, &best] {
        assert_eq!(site.send(1, record).status, 201);
    }
    assert!(holds(backend, player));

    assert_eq!(site.remove_rows(1), 3);
    assert!(!holds(backend, player));
    for record in [&beaten, &best] {
        (site.send(2, record)).fails(409, Code::Duplicate, "another player");
    }
    (site.ask_for_daily(1, "toy")).fails(409, Code::DailyTried, "first try");

    assert_eq!(site.send(1, &best).status, 200);
    assert_eq!(site.rows("toy"), ["p1 20"]);
    assert_eq!(site.remove_rows(1), 1);
    assert!(!holds(backend, player));
}

fn a_removal_survives_moving_and_merging_backups(backend: &Backend) {
    let (site, record) = (backend.serve(), win(1, 10, 0));
    assert_eq!(site.send(1, &record).status, 201);
    let before = contents(&backend.address);
    site.remove_rows(1);
    let after = contents(&backend.address);

    for (first, second) in [(&before, &after), (&after, &before)] {
        let other = backend.other();
        let admin = Admin::open(&other.address).unwrap();
        admin.import([&first[..], second].concat()).unwrap();
        assert_eq!(contents(&other.address), after);
        let site = other.serve();
        assert_eq!(site.rows("toy"), NO_ROWS);
        (site.send(2, &record)).fails(409, Code::Duplicate, "another player");
        assert_eq!(site.send(1, &record).status, 200);
    }
}

fn every_claim_is_sealed_however_many(backend: &Backend) {
    let (admin, player) = (Admin::open(&backend.address).unwrap(), Id([7; 16]));
    let claim = |number: u128| Item::Claim {
        run: Id(number.to_be_bytes()),
        claimant: Claimant::Player(player),
    };
    admin.import((0..1200).map(claim).collect()).unwrap();
    admin.remove_player(player).unwrap();
    let is_sealed = |item: &&Item| {
        matches!(
            item,
            Item::Claim {
                claimant: Claimant::Sealed(_),
                ..
            }
        )
    };
    assert_eq!(
        contents(&backend.address).iter().filter(is_sealed).count(),
        1200
    );
}
