//! A store that is up, but would not keep a run.

use ranking::api::Code;
use server::Admin;
use server::harness::eventually;

use crate::support::{Backend, Site};
use crate::toy::win;

#[track_caller]
fn assert_unwell(site: &Site) {
    (site.client().get("/healthz")).fails(503, Code::Unavailable, "unavailable");
    (site.send(2, &win(2, 20, 0))).fails(503, Code::Unavailable, "unavailable");
}

fn await_health(site: &Site) {
    eventually("it is well", || site.client().get("/healthz").status == 200);
}

#[test]
fn health_fails_while_sqlite_is_locked() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    await_health(&site);
    let rival = rusqlite::Connection::open(backend.file()).unwrap();
    rival.execute_batch("BEGIN IMMEDIATE").unwrap();
    (site.client().get("/healthz")).fails(503, Code::Unavailable, "unavailable");
    drop(rival);
    await_health(&site);
}

#[test]
fn health_fails_while_redis_refuses_writes_or_could_lose_them() {
    let backend = Backend::redis();
    let (site, redis) = (backend.serve(), backend.redis.as_ref().unwrap());
    assert_eq!(site.send(1, &win(1, 10, 0)).status, 201);
    for (setting, bad, good) in [
        ("maxmemory", "1", "0"),
        ("min-replicas-to-write", "1", "0"),
        ("maxmemory-policy", "allkeys-lru", "noeviction"),
        ("appendonly", "no", "yes"),
    ] {
        redis.command::<()>(&["CONFIG", "SET", setting, bad]);
        assert_unwell(&site);
        // Its boards can still be moved out.
        Admin::open(&backend.address).unwrap();
        redis.command::<()>(&["CONFIG", "SET", setting, good]);
        await_health(&site);
    }
    assert_eq!(site.rows("toy"), ["p1 10"]);
}

#[test]
fn a_redis_that_was_away_at_the_start_is_vetted_when_it_is_first_used() {
    let backend = Backend::redis();
    let redis = backend.redis.as_ref().unwrap();
    redis.command::<()>(&["CONFIG", "SET", "appendonly", "no"]);
    let site = backend.serve();
    (site.send(1, &win(1, 10, 0))).fails(503, Code::Unavailable, "unavailable");
}
