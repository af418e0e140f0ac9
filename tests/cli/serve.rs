use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::thread;

use engine::{Options, Seed};
use flate2::read::GzDecoder;
use ranking::api::{Code, RUNS, Receipt, SCORES, Scores, Submission, TICKETS, Ticket};
use serde_json::{Value, json};
use server::harness::{Client, RedisServer, eventually, key};
use tempfile::{TempDir, tempdir};

use crate::export::PAGE;
use crate::support::{command, finish, games, path_in, undercroft};

/// A running server, killed when dropped.
pub struct Served {
    child: Child,
    pub url: String,
}

impl Served {
    pub fn on(store: &str, flags: &[&str]) -> Self {
        let mut command = command(&["serve", "--addr", "127.0.0.1:0", "--no-open"]);
        Self::start(command.args(["--store", store]).args(flags))
    }

    fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let url = first_line(child.stdout.as_mut().unwrap());
        Self { child, url }
    }

    pub fn client(&self) -> Client {
        Client::connect(&self.url).unwrap()
    }

    #[cfg(unix)]
    fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }

    /// Asserts a clean exit, and gives the log.
    #[cfg(unix)]
    fn stop_with(&mut self, signal: &str) -> String {
        self.signal(signal);
        let log = std::io::read_to_string(self.child.stderr.take().unwrap());
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        log.unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn first_line(stream: impl Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

pub fn sqlite_in(folder: &TempDir) -> String {
    format!("sqlite:{}", path_in(folder, "scores.db"))
}

/// A run that is given up at once, from the player with this number.
pub fn resignation(game: &str, player: u32, seed: Seed) -> Submission {
    let game = catalog::find(game).unwrap();
    let mut run = game.start(seed, &Options::default()).unwrap();
    run.give_up(0).unwrap();
    Submission {
        name: format!("p{player}"),
        key: key(player),
        code: run.record().to_code(),
        ticket: None,
    }
}

#[test]
fn serves_the_page_plain_compressed_or_not_again() {
    let folder = tempdir().unwrap();
    let served = Served::on(&sqlite_in(&folder), &[]);
    let get = |path, header, value: &str| served.client().with(header, value).get(path);
    let plain = get("/?debug", "Accept-Encoding", "gzip;q=0");
    assert_eq!(
        plain.header("content-type"),
        Some("text/html; charset=utf-8")
    );
    // The served page has a few more links in its head.
    assert!(
        plain
            .text()
            .ends_with(PAGE.split_once("</title>").unwrap().1)
    );

    let zipped = get("/index.html", "Accept-Encoding", "br, gzip");
    assert_eq!(zipped.header("content-encoding"), Some("gzip"));
    assert!(std::io::read_to_string(GzDecoder::new(&zipped.body[..])).unwrap() == plain.text());

    let tags = format!("\"old\", {}", plain.header("etag").unwrap());
    assert_eq!(get("/", "If-None-Match", &tags).status, 304);
    assert_eq!(get("/", "If-None-Match", "\"old\"").status, 200);
    assert_eq!(get("/Cargo.toml", "Accept", "*/*").status, 404);
}

#[test]
fn a_taken_port_or_a_bad_setting_is_explained() {
    let folder = tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let serve = |address: &str, store: &str, flags: &[&str]| {
        undercroft(
            &[
                &["serve", "--no-open", "--addr", address, "--store", store],
                flags,
            ]
            .concat(),
        )
    };
    let store = sqlite_in(&folder);
    serve(&address, &store, &[]).fails(1, &format!("{address} is already in use"));
    for bad in ["8417", "localhost", "127.0.0.1:70000"] {
        serve(bad, &store, &[]).fails(2, "give a host and a port");
    }
    serve(&address, &store, &["--trusted-proxy", "nginx"]).fails(2, "10.0.0.0/8");
    serve(&address, &store, &["--allow-origin", "example.org"]).fails(2, "https://example.org");
    serve(&address, &store, &["--turn", "turn:127.0.0.1"]).fails(2, "secret");
    let mistyped = serve(&address, "reddis://:hunter2@127.0.0.1", &[]);
    mistyped.fails(2, "sqlite:PATH");
    assert!(!mistyped.stderr.contains("hunter2"));

    let letter = "Dear diary, this is not a database, and I would like to keep it.";
    std::fs::write(path_in(&folder, "scores.db"), letter).unwrap();
    serve("127.0.0.1:0", &store, &[]).fails(1, "not a database");
    assert_eq!(
        std::fs::read_to_string(path_in(&folder, "scores.db")).unwrap(),
        letter
    );
}

#[test]
fn a_redis_that_could_lose_runs_is_refused_with_the_lines_to_set() {
    let folder = tempdir().unwrap();
    let redis = RedisServer::start(folder.path());
    redis.command::<()>(&["CONFIG", "SET", "appendonly", "no"]);
    redis.command::<()>(&["CONFIG", "SET", "maxmemory-policy", "volatile-lru"]);
    let url = redis.url();
    let refused = undercroft(&[
        "serve",
        "--no-open",
        "--addr",
        "127.0.0.1:0",
        "--store",
        &url,
    ]);
    refused.fails(1, "`appendonly yes` and `maxmemory-policy noeviction`");
    assert_eq!(refused.stdout, "");
}

#[test]
fn every_game_ranks_on_a_ticket() {
    let folder = tempdir().unwrap();
    let served = Served::on(&sqlite_in(&folder), &["--work-limit", "60000"]);
    for (id, game) in games() {
        let daily = game.competition().daily_only;
        if daily {
            let other_day = resignation(id, 1, Seed(5));
            (served.client().post(RUNS, &other_day)).fails(422, Code::Unranked, "the day's own");
        }
        let request = json!({ "key": key(1), "game": id, "daily": daily });
        let ticket: Ticket = served.client().post(TICKETS, &request).ok();
        let mut submission = resignation(id, 1, ticket.seed);
        if game.competition().against_clock {
            (served.client().post(RUNS, &submission)).fails(422, Code::Unranked, "ticket");
        }
        submission.ticket = Some(ticket.ticket);
        let receipt: Receipt = served.client().post(RUNS, &submission).ok();
        let scores: Scores = served.client().get(&format!("{SCORES}/{id}")).ok();
        assert_eq!(scores.entries[0].run, receipt.run, "{id}");
    }
}

#[test]
fn after_being_killed_under_load_it_has_every_run_that_it_acknowledged() {
    let folder = tempdir().unwrap();
    let mut redis = RedisServer::start(folder.path());
    for store in [sqlite_in(&folder), redis.url()] {
        let mut served = Served::on(&store, &["--rate-limit", "0"]);
        let acknowledged = Mutex::new(HashSet::new());
        let load = |mut client: Client, first: u32| {
            for player in (first..).step_by(4) {
                let submission = resignation("doors", player, Seed(player.into()));
                let body = serde_json::to_vec(&submission).unwrap();
                let Ok(answer) = client.ask("POST", RUNS, &body) else {
                    return;
                };
                acknowledged
                    .lock()
                    .unwrap()
                    .insert(answer.ok::<Receipt>().run);
            }
        };
        thread::scope(|scope| {
            for first in 0..4 {
                let client = served.client();
                scope.spawn(move || load(client, first));
            }
            eventually("it is under load", || {
                acknowledged.lock().unwrap().len() >= 40
            });
            served.child.kill().unwrap();
        });
        redis.restart();

        let restarted = Served::on(&store, &["--rate-limit", "0"]);
        let mut client = restarted.client();
        for run in acknowledged.into_inner().unwrap() {
            assert_eq!(client.get(&format!("{RUNS}/{run}")).status, 200, "{store}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly_despite_a_stalled_client() {
    for signal in ["INT", "TERM"] {
        let folder = tempdir().unwrap();
        let mut served = Served::on(&sqlite_in(&folder), &[]);
        let mut stalled = served.client();
        stalled.send(b"GET / HT").unwrap();
        assert!(served.stop_with(signal).contains("stopped"));
        // The write-ahead log has been folded in, so the one file is the whole store.
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_log_that_nobody_reads_holds_up_neither_requests_nor_stopping() {
    let folder = tempdir().unwrap();
    let flags = ["--log", "debug", "--rate-limit", "0"];
    let mut served = Served::on(&sqlite_in(&folder), &flags);
    let mut client = served.client();
    for _ in 0..6000 {
        assert_eq!(client.get("/api/v1/nothing").status, 404);
    }
    drop(client);
    // Anything printed now would fail, as it would block if it shared the log's pipe.
    drop(served.child.stdout.take());
    served.signal("TERM");
    assert_eq!(served.child.wait().unwrap().code(), Some(0));
}

#[cfg(unix)]
#[test]
fn settings_come_from_the_environment_and_the_log_is_json_without_secrets() {
    let folder = tempdir().unwrap();
    let mut redis = RedisServer::start(folder.path());
    let settings = [
        ("UNDERCROFT_ADDR", "127.0.0.1:0"),
        ("UNDERCROFT_NO_OPEN", "1"),
        ("UNDERCROFT_STORE", &redis.url()),
        ("UNDERCROFT_LOG", "debug"),
        ("UNDERCROFT_METRICS", "yes"),
    ];
    let mut served = Served::start(command(&["serve"]).envs(settings));
    let submission = resignation("doors", 0xdead_beef, Seed(1));
    let (secret, mut client) = (&submission.key, served.client());
    let receipt: ranking::api::Receipt = client.post(RUNS, &submission).ok();
    assert_eq!(client.get("/metrics").status, 200);
    client
        .with_key(secret)
        .get(&format!("{RUNS}/{secret}?key={secret}"));
    redis.kill();
    assert_eq!(client.post(RUNS, &submission).status, 503);
    drop(client);

    let log = served.stop_with("TERM");
    assert!(
        !log.contains("deadbeef") && !log.contains(RedisServer::PASSWORD),
        "{log}"
    );
    let player = server::Id::of_key(secret).unwrap();
    assert!(!log.contains(&player.to_string()), "{log}");
    assert!(!log.contains(&receipt.run), "{log}");
    let lines: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let statuses = lines.iter().filter_map(|line| line["status"].as_u64());
    assert!(statuses.eq([201, 200, 404, 503]), "{log}");
    let help = finish(
        command(&["serve", "--help"])
            .envs(settings)
            .spawn()
            .unwrap(),
    );
    assert!(!help.ok().contains(RedisServer::PASSWORD));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_command_it_serves_and_opens_a_browser_only_if_there_is_one() {
    let (path, home) = (std::env::var("PATH").unwrap(), tempdir().unwrap());
    for (browser, said) in [
        ("true", "is opening"),
        ("no-such-browser", "Open that"),
        ("", "Open that"),
    ] {
        let settings = [
            ("UNDERCROFT_ADDR", "127.0.0.1:0"),
            ("BROWSER", browser),
            ("PATH", &path),
            ("HOME", home.path().to_str().unwrap()),
        ];
        let mut served = Served::start(command(&[]).env_clear().envs(settings));
        let note = first_line(served.child.stderr.as_mut().unwrap());
        assert!(note.contains(said), "{note}");
        assert_eq!(served.client().get("/healthz").status, 200);
    }
    assert!(
        home.path()
            .join(".local/share/undercroft/scores.db")
            .exists()
    );
}
