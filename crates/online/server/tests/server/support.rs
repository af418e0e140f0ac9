//! Stores and servers that last for one test.

use std::path::Path;
use std::sync::LazyLock;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use engine::Record;
use ranking::api::{self, Scores, Submission, Ticket};
use serde_json::json;
use server::calendar::{self, DAY};
use server::harness::{Answer, Client, RedisServer, key};
use server::store::StoreAddress;
use server::{Server, Settings};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;

use crate::toy;

pub const PAGE: &str = concat!(
    "<title>Test</title>",
    "<script>start()</script>",
    r#"<script type="text/plain">data</script>"#,
    "<script id=\"glue\">a\r\nb</script>",
);

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        let mut builder = Builder::new_multi_thread();
        builder.worker_threads(1).enable_all().build().unwrap()
    });
    RUNTIME.block_on(future)
}

/// An empty store.
pub struct Backend {
    pub address: StoreAddress,
    pub redis: Option<RedisServer>,
    _folder: TempDir,
}

impl Backend {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            address: StoreAddress::Sqlite(folder.path().join("scores.db")),
            redis: None,
            _folder: folder,
        }
    }

    pub fn redis() -> Self {
        let folder = TempDir::new().unwrap();
        let redis = RedisServer::start(folder.path());
        Self {
            address: redis.url().parse().unwrap(),
            redis: Some(redis),
            _folder: folder,
        }
    }

    pub fn file(&self) -> &Path {
        match &self.address {
            StoreAddress::Sqlite(path) => path,
            StoreAddress::Redis(_) => panic!("Redis has no one file"),
        }
    }

    /// An empty store of the other kind.
    pub fn other(&self) -> Self {
        match self.redis {
            Some(_) => Self::sqlite(),
            None => Self::redis(),
        }
    }

    pub fn serve(&self) -> Site {
        self.serve_with(|_| {})
    }

    pub fn serve_with(&self, adjust: impl FnOnce(&mut Settings)) -> Site {
        let mut settings = Settings::new(PAGE, toy::GAMES);
        settings.rate_limit = 0;
        settings.replay_threads = 1;
        adjust(&mut settings);
        let (server, store) = (Server::bind("127.0.0.1:0").unwrap(), self.address.open());
        let (stop, stopped) = oneshot::channel::<()>();
        let url = server.url();
        let run = move || {
            server
                .run(store, settings, async { drop(stopped.await) })
                .unwrap()
        };
        Site {
            url,
            stop: Some(stop),
            thread: Some(thread::spawn(run)),
        }
    }
}

/// A running server, stopped when dropped.
pub struct Site {
    pub url: String,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Site {
    pub fn client(&self) -> Client {
        Client::connect(&self.url).unwrap()
    }

    pub fn send(&self, player: u32, record: &Record) -> Answer {
        self.post(&submission(player, record))
    }

    pub fn send_on(&self, ticket: &str, player: u32, record: &Record) -> Answer {
        self.post(&Submission {
            ticket: Some(ticket.to_owned()),
            ..submission(player, record)
        })
    }

    pub fn ticket(&self, player: u32, game: &str) -> Ticket {
        let request = json!({ "key": key(player), "game": game });
        self.client().post(api::TICKETS, &request).ok()
    }

    pub fn ask_for_daily(&self, player: u32, game: &str) -> Answer {
        let request = json!({ "key": key(player), "game": game, "daily": true });
        self.client().post(api::TICKETS, &request)
    }

    /// Counts the rows.
    pub fn remove_rows(&self, player: u32) -> u32 {
        let mut client = self.client();
        let answer = client.with_key(&key(player)).ask("DELETE", api::ME, b"");
        answer.unwrap().ok::<api::Removed>().rows
    }

    pub fn post(&self, submission: &Submission) -> Answer {
        // Arrivals are told apart by the millisecond.
        thread::sleep(Duration::from_millis(1));
        self.client().post(api::RUNS, submission)
    }

    /// `board` is a game, and perhaps a query.
    pub fn scores(&self, board: &str) -> Scores {
        self.client().get(&format!("{}/{board}", api::SCORES)).ok()
    }

    /// Each row as "NAME SCORE".
    pub fn rows(&self, board: &str) -> Vec<String> {
        let entries = self.scores(board).entries.into_iter();
        let rows = entries.map(|entry| format!("{} {}", entry.name, entry.score));
        rows.collect()
    }

    pub fn begin_stopping(&mut self) {
        self.stop = None;
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.begin_stopping();
        self.thread.take().map(JoinHandle::join);
    }
}

/// From the player with this number, who is called "p1" or the like.
pub fn submission(player: u32, record: &Record) -> Submission {
    Submission {
        name: format!("p{player}"),
        key: key(player),
        code: record.to_code(),
        ticket: None,
    }
}

/// A test of today's daily cannot span midnight, so one that would waits for it.
pub fn today() -> String {
    let left = DAY - calendar::now() % DAY;
    if left < 20_000 {
        thread::sleep(Duration::from_millis(left + 1));
    }
    calendar::date(calendar::now())
}

pub const NO_ROWS: [&str; 0] = [];
