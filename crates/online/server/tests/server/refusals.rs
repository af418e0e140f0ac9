//! Bad requests, and records that misbehave.

use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

use engine::{Move, Options, Record, Seed};
use ranking::api::{Code, ME, RUNS, Receipt, SCORES, Submission};
use server::harness::{Answer, Client, eventually};
use server::store::StoreError;
use server::{Admin, MAX_ACTIONS, MAX_BODY_BYTES};

use crate::support::{Backend, submission};
use crate::toy::{self, Action, GATE, win, win_after};

fn assert_empty(backend: &Backend) {
    let admin = Admin::open(&backend.address).unwrap();
    let exported = admin.export::<StoreError>(|item| panic!("it holds {item:?}"));
    exported.unwrap();
}

#[test]
fn a_bad_record_is_refused_with_its_cause_and_stores_nothing() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let altered = |alter: fn(&mut Record)| {
        let mut record = win(1, 5, 0);
        alter(&mut record);
        record.to_code()
    };
    let played = |actions: &[Action]| toy::record(Seed(1), 0, actions).to_code();
    let overlong = |record: &mut Record| record.log.push(0, &Move::Play(Action::Step).encode());
    let whole = altered(|_| {});
    for (code, expected, words) in [
        (String::new(), Code::BadRecord, "empty"),
        ("hello".to_owned(), Code::BadRecord, "not a run code"),
        (
            whole[..whole.len() - 8].to_owned(),
            Code::BadRecord,
            "cut short",
        ),
        (
            altered(|record| record.outcome.as_mut().unwrap().score = 6),
            Code::BadRecord,
            "altered",
        ),
        (
            altered(|record| record.check ^= 1),
            Code::BadRecord,
            "altered",
        ),
        (altered(overlong), Code::BadRecord, "at action 2"),
        (
            altered(|record| record.game = "chess".into()),
            Code::BadRecord,
            "chess",
        ),
        (
            altered(|record| record.rules = 3),
            Code::BadRecord,
            "rules 3",
        ),
        (played(&[Action::Step]), Code::Unfinished, "unfinished"),
        (
            played(&[Action::Hint, Action::Win(1)]),
            Code::Unranked,
            "hints",
        ),
        (
            altered(|record| record.options.set("stash", "axe")),
            Code::Unranked,
            "Stash",
        ),
        (
            altered(|record| record.options = Options::default().with_debug()),
            Code::Unranked,
            "Debug",
        ),
    ] {
        let mut submission = submission(1, &win(1, 5, 0));
        submission.code = code;
        site.post(&submission).fails(422, expected, words);
    }
    assert_empty(&backend);
}

#[test]
fn a_bad_name_key_or_body_is_refused() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let good = submission(1, &win(1, 5, 0));
    let named = |name: &str| Submission {
        name: name.to_owned(),
        ..good.clone()
    };
    for (name, words) in [
        (" \u{200b} ", "visible"),
        ("\u{1bca0}\u{1d173}\u{fff0}", "visible"),
        ("\u{1d159} \u{13441}", "visible"),
        (&"猫".repeat(25), "at most 24"),
        ("two\nlines", "control"),
        ("\u{202e}nimda", "direction"),
    ] {
        site.post(&named(name)).fails(400, Code::BadName, words);
    }
    let mut short_key = good.clone();
    short_key.key.pop();
    (site.post(&short_key)).fails(400, Code::BadKey, "32 hex digits");

    let post = |body: &[u8]| site.client().ask("POST", RUNS, body).unwrap();
    for body in [&b""[..], b"name=me", b"{\"name\":", b"{\xff}", b"[1]"] {
        post(body).fails(400, Code::BadRequest, "not JSON");
    }
    post(b"{\"name\":\"me\"}").fails(400, Code::BadRequest, "missing field `key`");
    post(&vec![b' '; 20 * MAX_BODY_BYTES]).fails(413, Code::TooLarge, "256 KiB");
    let mut chunked = site.client();
    let (size, padding) = (MAX_BODY_BYTES + 1, " ".repeat(MAX_BODY_BYTES + 1));
    let head = format!("POST {RUNS} HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");
    (chunked.send(format!("{head}{size:x}\r\n{padding}\r\n").as_bytes())).unwrap();
    (chunked.answer().unwrap()).fails(413, Code::TooLarge, "256 KiB");
    assert_empty(&backend);

    assert!(ranking::clean_name("👩\u{200d}🚀\u{fe0f}").is_ok());
    let json = serde_json::to_string_pretty(&named(&"猫".repeat(24))).unwrap();
    let from_windows = format!("\u{feff}{}", json.replace('\n', "\r\n"));
    assert_eq!(post(from_windows.as_bytes()).status, 201);
}

#[test]
fn a_bad_query_path_or_method_is_explained() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let get = |rest: &str| site.client().get(&format!("{SCORES}/{rest}"));
    for (query, words) in [
        ("by=luck", "score, time"),
        ("period=weekly", "all, daily"),
        ("difficulty=epic", "easy, normal, hard"),
        ("date=31/01/2026", "YYYY-MM-DD"),
        ("period=all&date=2026-01-31", "no `date`"),
        ("rules=3", "rules 1 to 2"),
        ("offset=-1", "offset"),
        ("limit=0", "limit"),
    ] {
        get(&format!("toy?{query}")).fails(400, Code::BadRequest, words);
    }
    get("chess").fails(404, Code::NotFound, "toy, lava");
    get("%ff").fails(400, Code::BadRequest, "UTF-8");
    get("toy?around=me").fails(400, Code::BadKey, "Bearer");
    (site.client().get("/api/v2/runs")).fails(404, Code::NotFound, "openapi.json");
    (site.client().get(ME)).fails(405, Code::WrongMethod, "GET");
}

#[test]
fn a_slow_or_crashing_replay_fails_only_its_own_request() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| settings.work_limit = Duration::from_millis(30));
    let send = |action, count| site.send(1, &win_after(action, count));
    send(Action::Spin, 40_000).fails(422, Code::WorkLimit, "30 ms");
    send(Action::Step, MAX_ACTIONS).fails(422, Code::WorkLimit, "50000");
    send(Action::Crash, 1).fails(500, Code::Internal, "crashed");
    assert_empty(&backend);
    assert_eq!(send(Action::Step, 10).status, 201);
}

fn take_finished(senders: &mut Vec<ScopedJoinHandle<Answer>>) -> Answer {
    let finished = || senders.iter().position(ScopedJoinHandle::is_finished);
    eventually("one is answered", || finished().is_some());
    let index = finished().unwrap();
    senders.remove(index).join().unwrap()
}

/// The only test that uses the gate, which is shared by the whole process.
#[test]
fn the_queue_is_bounded_shared_fairly_and_finished_before_stopping() {
    let backend = Backend::sqlite();
    let mut site = backend.serve_with(|settings| {
        settings.queue = 16;
        settings.metrics = true;
        settings.rate_limit = 10_000;
        settings.proxies = vec!["127.0.0.1".parse().unwrap()];
    });
    let url = site.url.clone();
    let connect = || Client::connect(&url);
    let send = |player: u32, address: &str| {
        let submission = submission(player, &win_after(Action::Hold, player as usize));
        let mut client = connect().unwrap();
        client
            .with("X-Forwarded-For", address)
            .post(RUNS, &submission)
    };
    let await_queue = |length: u32| {
        let line = format!("undercroft_queued_runs {length}\n");
        eventually(&line, || {
            connect().unwrap().get("/metrics").text().contains(&line)
        });
    };
    thread::scope(|scope| {
        let gate = GATE.write().unwrap();
        let send = &send;
        let start = |player, address| scope.spawn(move || send(player, address));
        // One more is sent than there is room for, so that a refusal shows that the rest are in.
        let mut waiting: Vec<_> = (1..=17).map(|player| start(player, "192.0.2.1")).collect();
        take_finished(&mut waiting).fails(429, Code::RateLimited, "16 runs waiting");
        await_queue(15);
        waiting.extend([18, 19].map(|player| start(player, "192.0.2.2")));
        let busy = take_finished(&mut waiting);
        busy.fails(503, Code::Busy, "waiting");
        assert_eq!(busy.header("retry-after"), Some("1"));
        assert_eq!(site.scores("toy").total, 0);

        site.begin_stopping();
        eventually("it stops listening", || connect().is_err());
        drop(gate);
        for sender in waiting {
            sender.join().unwrap().ok::<Receipt>();
        }
    });
    assert_eq!(backend.serve().scores("toy").total, 17);
}
