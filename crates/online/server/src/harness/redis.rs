//! A real `redis-server` on loopback, set up as `docs/hosting.md` advises.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use redis::{Client, FromRedisValue};

const TRIES: usize = 50;
const DURABLE: [&str; 6] = [
    "--appendonly",
    "yes",
    "--appendfsync",
    "always",
    "--save",
    "",
];

/// Killed when dropped.
pub struct RedisServer {
    child: Option<Child>,
    port: u16,
    folder: PathBuf,
    variables: Vec<(String, String)>,
}

impl RedisServer {
    pub const PASSWORD: &str = "open-sesame";

    /// It keeps its data in this folder.
    pub fn start(folder: &Path) -> Self {
        let mut server = Self {
            child: None,
            port: 0,
            folder: folder.to_owned(),
            variables: Vec::new(),
        };
        // Something else may take the port between our look and Redis's start.
        let has_started = (0..TRIES).any(|_| {
            let free = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr());
            server.port = free.expect("a free port").port();
            server.launch()
        });
        assert!(has_started, "redis-server does not start");
        server
    }

    pub fn url(&self) -> String {
        format!("redis://:{}@127.0.0.1:{}", Self::PASSWORD, self.port)
    }

    /// Gives the answer to one command, such as `["CONFIG", "SET", "appendonly", "no"]`.
    #[track_caller]
    pub fn command<T: FromRedisValue>(&self, words: &[&str]) -> T {
        let connection = Client::open(self.url()).and_then(|client| client.get_connection());
        let mut connection = connection.expect("Redis is up");
        let answer = redis::cmd(words[0]).arg(&words[1..]).query(&mut connection);
        answer.expect("Redis takes the command")
    }

    /// Adds to its environment, from its next start.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.variables.push((name.to_owned(), value.to_owned()));
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().ok();
            child.wait().ok();
        }
    }

    /// Starts it again, on the same port and data.
    pub fn restart(&mut self) {
        super::eventually("Redis has its port again", || self.launch());
    }

    /// Says whether it became ready.
    fn launch(&mut self) -> bool {
        self.kill();
        let spawned = Command::new("redis-server")
            .args(["--bind", "127.0.0.1", "--port", &self.port.to_string()])
            .args(["--requirepass", Self::PASSWORD])
            .args(DURABLE)
            .envs(self.variables.clone())
            .current_dir(&self.folder)
            .stdout(Stdio::piped())
            .spawn();
        let child = spawned.expect("redis-server is installed: `cargo xtask test` gets it");
        let log = self.child.insert(child).stdout.take().expect("a pipe");
        let mut lines = BufReader::new(log).lines().map_while(Result::ok);
        lines.any(|line| line.contains("Ready to accept connections"))
    }
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        self.kill();
    }
}
