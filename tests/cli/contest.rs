//! `undercroft contest`, against the real server.

use ranking::api::{Submission, Ticket};
use ranking::contest::{CONTESTS, Standings};
use serde_json::json;
use server::harness::{RedisServer, key};
use tempfile::tempdir;

use crate::serve::{Served, sqlite_in};
use crate::support::undercroft;

#[test]
fn a_contest_is_made_played_and_closed_across_a_killed_server() {
    let folder = tempdir().unwrap();
    let redis = RedisServer::start(folder.path());
    for store in [sqlite_in(&folder), redis.url()] {
        let served = Served::on(&store, &[]);
        let terms = [
            "--seed",
            "7",
            "--set",
            "size=small",
            "--to",
            "2h",
            "--tries",
            "2",
            "--json",
        ];
        let made = undercroft(
            &[
                &["contest", "new", "crypt", "--server", &served.url],
                &terms[..],
            ]
            .concat(),
        )
        .json();
        let [id, secret] = ["id", "secret"].map(|field| made[field].as_str().unwrap());
        assert_eq!(made["link"], format!("{}/#/contest/{id}", served.url));

        let path = |tail: &str| format!("{CONTESTS}/{id}/{tail}");
        let ticket: Ticket = served
            .client()
            .post(&path("tickets"), &json!({ "key": key(1) }))
            .ok();
        let options = engine::Options::default().with("size", "small");
        let mut run = catalog::find("crypt")
            .unwrap()
            .start(ticket.seed, &options)
            .unwrap();
        run.play_out("random", None).unwrap();
        let submission = Submission {
            name: "=Ash".to_owned(),
            key: key(1),
            code: run.record().to_code(),
            ticket: Some(ticket.ticket),
        };
        let row = served
            .client()
            .post(&path("runs"), &submission)
            .ok::<Standings>()
            .rows
            .remove(0);
        drop(served);

        let served = Served::on(&store, &[]);
        let link = &format!("{}/#/contest/{id}", served.url);
        assert!(
            undercroft(&["contest", "show", link, "--csv"])
                .ok()
                .contains("1,\"'=Ash\"")
        );
        undercroft(&["contest", "close", link, "--secret", &key(2)])
            .fails(1, "not this contest's secret");
        let closed = undercroft(&["contest", "close", link, "--secret", secret]).ok();
        assert!(
            closed.contains("It is over, with 1 row.") && closed.contains(&row.id),
            "{closed}"
        );
        let emptied = undercroft(&["contest", "remove", link, &row.id, "--secret", secret]).ok();
        assert!(emptied.contains("with 0 rows"), "{emptied}");
    }
}

#[test]
fn the_organiser_gets_a_link_a_code_and_a_secret_or_a_cause() {
    let folder = tempdir().unwrap();
    let served = Served::on(
        &sqlite_in(&folder),
        &["--host-token", "sixteen-letters-or-so"],
    );
    let new = |flags: &[&str]| {
        undercroft(&[&["contest", "new", "doors", "--server", &served.url], flags].concat())
    };
    let made = new(&["--token", "sixteen-letters-or-so"]).ok();
    assert!(
        ["/#/contest/", "Secret: ", "▀"]
            .iter()
            .all(|part| made.contains(part)),
        "{made}"
    );
    new(&["--token", "wrong"]).fails(1, "not the host's token");
    new(&["--to", "Friday"]).fails(2, "2027-03-05");
    new(&["--to", "40d"]).fails(1, "at most 31 days");
    undercroft(&["contest", "show", "nonsense"]).fails(2, "whole link");
}
