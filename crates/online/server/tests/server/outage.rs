//! A store that is away.

use std::net::TcpListener;

use ranking::api::{Code, Receipt, TICKETS};
use serde_json::json;
use server::harness::{RedisServer, eventually, key};

use crate::support::{Backend, Site};
use crate::toy::win;

fn assert_page_up_and_api_down(site: &Site) {
    assert_eq!(site.client().get("/").status, 200);
    for answer in [
        site.client().get("/healthz"),
        site.client().get("/api/v1/scores/toy"),
        (site.client()).post(TICKETS, &json!({ "key": key(2), "game": "toy" })),
        site.send(2, &win(2, 20, 0)),
    ] {
        answer.fails(503, Code::Unavailable, "unavailable");
        assert!(answer.header("retry-after").is_some());
        assert!(!answer.text().contains(RedisServer::PASSWORD));
    }
}

#[test]
fn servers_outlast_redis_and_recover_with_every_run() {
    let mut backend = Backend::redis();
    let early = backend.serve();
    early.send(1, &win(1, 10, 0)).ok::<Receipt>();
    assert_eq!(early.rows("toy"), ["p1 10"]);

    backend.redis.as_mut().unwrap().kill();
    let sites = [early, backend.serve()];
    for site in &sites {
        assert_page_up_and_api_down(site);
    }

    backend.redis.as_mut().unwrap().restart();
    for site in &sites {
        eventually("it recovers", || {
            site.client().get("/healthz").status == 200
        });
    }
    sites[0].send(2, &win(2, 20, 0)).ok::<Receipt>();
    assert_eq!(sites[1].rows("toy"), ["p2 20", "p1 10"]);
}

#[test]
fn a_redis_that_never_answers_counts_as_down() {
    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut backend = Backend::sqlite();
    backend.address = format!("redis://{}", mute.local_addr().unwrap())
        .parse()
        .unwrap();
    let site = backend.serve();
    (site.client().get("/api/v1/scores/toy")).fails(503, Code::Unavailable, "unavailable");
}

#[test]
fn the_page_is_served_though_the_store_cannot_be_opened() {
    let mut backend = Backend::sqlite();
    let within_a_file = format!("sqlite:{}/Cargo.toml/scores.db", env!("CARGO_MANIFEST_DIR"));
    backend.address = within_a_file.parse().unwrap();
    assert_page_up_and_api_down(&backend.serve());
}
