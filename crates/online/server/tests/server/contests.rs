//! Contests, from their making to their backups.

use std::thread;

use engine::{Record, Seed};
use ranking::api::{Code, RunDetail, Submission, Ticket};
use ranking::contest::{CONTESTS, Founding, MOST_CONTESTS, Phase, Standings};
use serde_json::{Value, json};
use server::backup::{self, Line};
use server::calendar::{self, DAY};
use server::harness::{Answer, Watcher, eventually, key};
use server::store::Item;
use server::{Admin, Id};

use crate::store::contents;
use crate::support::{Backend, Site, block_on, submission};
use crate::toy::{self, Action, in_lava, under, win};

const SEED: u64 = 987_654_321;
const TOKEN: &str = "a-token-of-some-length";

on_both_stores!(
    each_player_has_their_best_try_and_replays_open_at_the_end,
    tries_are_counted_once_across_servers,
    a_watcher_of_one_server_sees_a_row_that_another_took,
    a_removed_row_stays_removed_through_a_backup,
    a_server_keeps_so_many_and_drops_old_ones,
);

pub struct Held<'a> {
    site: &'a Site,
    made: Founding,
}

fn proposal(changes: Value) -> Value {
    let mut proposal = json!({ "game": "toy", "seed": SEED.to_string(), "tries": 2 });
    let fields = proposal.as_object_mut().unwrap();
    fields.extend(changes.as_object().unwrap().clone());
    proposal
}

impl<'a> Held<'a> {
    pub fn on(site: &'a Site, changes: Value) -> Self {
        let made = site.client().post(CONTESTS, &proposal(changes)).ok();
        Self { site, made }
    }

    fn at(&self, site: &'a Site) -> Self {
        let made = self.made.clone();
        Self { site, made }
    }

    fn path(&self, tail: &str) -> String {
        format!("{CONTESTS}/{}{tail}", self.made.id)
    }

    fn get(&self, tail: &str) -> Answer {
        self.site.client().get(&self.path(tail))
    }

    fn ask(&self, player: u32, number: Option<u32>) -> Answer {
        let request = json!({ "key": key(player), "number": number });
        self.site.client().post(&self.path("/tickets"), &request)
    }

    fn send(&self, ticket: &Ticket, submission: Submission) -> Answer {
        thread::sleep(std::time::Duration::from_millis(1));
        let ticket = Some(ticket.ticket.clone());
        self.site.client().post(
            &self.path("/runs"),
            &Submission {
                ticket,
                ..submission
            },
        )
    }

    fn try_with(&self, player: u32, record: &Record) -> Answer {
        self.send(&self.ask(player, None).ok(), submission(player, record))
    }

    pub fn play(&self, player: u32, score: u32) -> Standings {
        self.try_with(player, &win(SEED, score, 0)).ok()
    }

    fn order(&self, method: &str, tail: &str, secret: &str) -> Answer {
        let mut client = self.site.client();
        client
            .with_key(secret)
            .ask(method, &self.path(tail), b"")
            .unwrap()
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.get("").ok::<Standings>().rows.into_iter();
        rows.map(|row| format!("{} {}", row.name, row.score))
            .collect()
    }
}

fn each_player_has_their_best_try_and_replays_open_at_the_end(backend: &Backend) {
    let site = backend.serve();
    let held = Held::on(&site, json!({}));
    for (player, score) in [(1, 10), (2, 30), (1, 30), (2, 5), (3, 40)] {
        held.play(player, score);
    }
    assert_eq!(held.rows(), ["p3 40", "p2 30", "p1 30"]);
    assert_eq!(site.rows("toy"), [""; 0]);
    assert!(!held.get("").text().contains(&SEED.to_string()));
    let first = format!("/rows/{}", held.get("").ok::<Standings>().rows[0].id);
    held.get(&first)
        .fails(409, Code::NotOpen, "once it is over");

    let late: Ticket = held.ask(4, None).ok();
    held.order("POST", "/close", &key(1))
        .fails(403, Code::NotHost, "secret");
    let closed: Standings = held.order("POST", "/close", &held.made.secret).ok();
    assert_eq!((closed.phase, closed.seed), (Phase::Over, Some(Seed(SEED))));
    let answer = held.send(&late, submission(4, &win(SEED, 99, 0)));
    answer.fails(409, Code::NotOpen, "is over");
    assert_eq!(
        held.get(&first).ok::<RunDetail>().code,
        win(SEED, 40, 0).to_code()
    );
}

fn tries_are_counted_once_across_servers(backend: &Backend) {
    let sites = [backend.serve(), backend.serve()];
    let held = Held::on(&sites[0], json!({ "tries": 3 }));
    let given = thread::scope(|scope| {
        let ask = |site| {
            let held = held.at(site);
            scope.spawn(move || held.ask(1, None).status)
        };
        let askers = Vec::from_iter(sites.iter().cycle().take(12).map(ask));
        let statuses = askers.into_iter().map(|asker| asker.join().unwrap());
        statuses.filter(|status| *status == 200).count()
    });
    assert_eq!(given, 3);
    held.ask(1, None)
        .fails(409, Code::NoTriesLeft, "all its tries");

    let ticket: Ticket = held.ask(2, Some(1)).ok();
    assert_eq!(
        held.at(&sites[1]).ask(2, Some(1)).ok::<Ticket>().ticket,
        ticket.ticket
    );
    let send = |player, score| held.send(&ticket, submission(player, &win(SEED, score, 0)));
    send(1, 7).fails(422, Code::TicketMismatch, "this key");
    assert_eq!(
        send(2, 7).ok::<Standings>().rows,
        send(2, 7).ok::<Standings>().rows
    );
    send(2, 8).fails(409, Code::TicketUsed, "used already");
}

fn a_watcher_of_one_server_sees_a_row_that_another_took(backend: &Backend) {
    let (one, other) = (backend.serve(), backend.serve());
    let held = Held::on(&one, json!({}));
    let mut watcher = Watcher::of(&other.url, &held.made.id);
    assert_eq!(watcher.until(|_| true).total, 0);
    held.play(1, 12);
    assert_eq!(watcher.until(|news| news.total == 1).rows[0].score, 12);
    held.order("POST", "/close", &held.made.secret);
    watcher.until(|news| news.phase == Phase::Over);
}

fn a_removed_row_stays_removed_through_a_backup(backend: &Backend) {
    let site = backend.serve();
    let held = Held::on(&site, json!({}));
    let rows = [1, 2, 3].map(|player| held.play(player, player).you.unwrap().row.unwrap());
    let backed_up = || {
        let mut items = contents(&backend.address);
        items.sort_by_key(|item| !matches!(item, Item::Contest(_)));
        items
    };
    let before = backed_up();
    for item in &before {
        let line = Line::Item(item.clone());
        assert_eq!(Line::parse(&line.clone().into_text()).unwrap(), line);
        backup::verify(toy::GAMES, item).unwrap();
    }
    let first = format!("/rows/{}", rows[0].id);
    held.order("DELETE", &first, "")
        .fails(403, Code::NotHost, "secret");
    held.order("DELETE", &first, &held.made.secret)
        .ok::<Standings>();
    held.ask(1, None).fails(403, Code::Banned, "organiser");
    assert_eq!(site.remove_rows(2), 1);
    assert!(!format!("{:?}", backed_up()).contains("p2"));

    let other = backend.other();
    let admin = Admin::open(&other.address).unwrap();
    let moved = other.serve();
    admin.import(before.clone()).unwrap();
    assert_eq!(held.at(&moved).rows(), ["p3 3", "p2 2", "p1 1"]);
    admin.import(backed_up()).unwrap();
    admin.import(before).unwrap();
    assert_eq!(held.at(&moved).rows(), ["p3 3"]);
    held.at(&moved).play(2, 9);
    held.at(&moved)
        .ask(2, None)
        .fails(409, Code::NoTriesLeft, "tries");
}

fn a_server_keeps_so_many_and_drops_old_ones(backend: &Backend) {
    let site = backend.serve();
    let held = Held::on(&site, json!({}));
    let store = backend.address.open().unwrap();
    let mut old = block_on(store.contests()).unwrap().remove(0);
    old.terms.to = calendar::now() - 91 * DAY;
    for number in 1..MOST_CONTESTS {
        old.id = Id(u128::from(number).to_le_bytes());
        assert!(block_on(store.put_contest(&old, MOST_CONTESTS)).unwrap());
    }
    let answer = site.client().post(CONTESTS, &proposal(json!({})));
    answer.fails(409, Code::Full, "200 contests");
    let _restarted = backend.serve();
    eventually("the old ones go", || {
        block_on(store.contests()).unwrap().len() == 1
    });
    assert_eq!(held.get("").status, 200);
}

#[test]
fn nothing_is_given_before_the_start_and_only_a_run_on_the_terms_counts() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let waiting = Held::on(&site, json!({ "from": calendar::now() + DAY }));
    waiting
        .ask(1, None)
        .fails(409, Code::NotOpen, "not started");
    assert!(!waiting.get("").text().contains(&SEED.to_string()));

    let held = Held::on(&site, json!({ "options": { "stash": "bolt" }, "tries": 9 }));
    let on_terms = |record| under(2, &[("stash", "bolt")], record);
    for (record, words) in [
        (win(SEED, 1, 0), "options"),
        (on_terms(win(1, 1, 0)), "seed"),
        (in_lava(on_terms(win(SEED, 1, 0))), "game"),
    ] {
        held.try_with(1, &record)
            .fails(422, Code::TicketMismatch, words);
    }
    let hinted = on_terms(toy::record(Seed(SEED), 0, &[Action::Hint, Action::Win(1)]));
    held.try_with(1, &hinted)
        .fails(422, Code::Unranked, "hints");
    held.try_with(1, &on_terms(win(SEED, 1, 0)))
        .ok::<Standings>();

    let timed = Held::on(&site, json!({ "game": "lava" }));
    let longer_than_its_ticket = in_lava(win(SEED, 1, 600_000));
    timed
        .try_with(1, &longer_than_its_ticket)
        .fails(422, Code::TicketClock, "clock");
}

#[test]
fn terms_past_the_limits_are_refused() {
    let backend = Backend::sqlite();
    let (site, now) = (backend.serve(), calendar::now());
    for (changes, words) in [
        (json!({ "to": now + 32 * DAY }), "31 days"),
        (json!({ "to": 5 }), "in the future"),
        (json!({ "from": u64::MAX }), "366 days"),
        (json!({ "tries": 0 }), "1 to 20"),
        (json!({ "options": { "hall": "moon" } }), "frost"),
        (json!({ "options": { "debug": "on" } }), "debug"),
    ] {
        site.client()
            .post(CONTESTS, &proposal(changes))
            .fails(400, Code::BadRequest, words);
    }
}

#[test]
fn only_the_host_makes_one() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| {
        settings.host_token = Some(TOKEN.to_owned());
        settings.proxies = vec!["127.0.0.1".parse().unwrap()];
    });
    let status = |host: &str, headers: &[(&str, &str)]| {
        let mut client = site.client();
        for (name, value) in headers {
            client.with(name, value);
        }
        client
            .with_host(host)
            .post(CONTESTS, &proposal(json!({})))
            .status
    };
    assert_eq!(
        status("localhost:1", &[("Origin", "http://localhost:1")]),
        201
    );
    assert_eq!(
        status("example.org", &[("Origin", "http://example.org")]),
        403
    );
    let bearer = format!("Bearer {TOKEN}");
    for header in [
        ("Origin", "null"),
        ("Origin", "http://localhost:2"),
        ("Origin", "https://example.org"),
        ("X-Forwarded-For", "127.0.0.1"),
        ("Forwarded", "for=127.0.0.1"),
        ("Authorization", "Bearer another-token"),
    ] {
        assert_eq!(status("localhost:1", &[header]), 403, "{header:?}");
    }
    let from_afar = [("X-Forwarded-For", "192.0.2.1"), ("Authorization", &bearer)];
    assert_eq!(status("example.org", &from_afar), 201);
}

#[test]
fn a_name_is_never_a_formula_in_the_csv() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let held = Held::on(&site, json!({}));
    let names = ["=1+1", "@SUM(A1)", "-2", "+x", "a;=cmd", "Zoë, \"Z\""];
    for (name, player) in names.into_iter().zip(1..) {
        let name = name.to_owned();
        let run = submission(player, &win(SEED, 1, 0));
        held.send(&held.ask(player, None).ok(), Submission { name, ..run })
            .ok::<Standings>();
    }
    let file = held.get("/board.csv").body;
    let mut reader = csv::Reader::from_reader(&file[..]);
    let cells: Vec<String> = reader
        .records()
        .map(|row| row.unwrap()[1].to_owned())
        .collect();
    assert_eq!(
        cells,
        ["'=1+1", "'@SUM(A1)", "'-2", "'+x", "a;'=cmd", "Zoë, \"Z\""]
    );
}
