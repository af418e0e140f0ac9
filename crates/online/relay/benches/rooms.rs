//! The memory of a whole `undercroft serve` that holds 1,000 waiting rooms.
//!
//! `UNDERCROFT_BINARY` names the binary; the default is the release build.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use signal::wire::{self, Reply};
use signal::{Identity, KIND};
use tungstenite::{Message, WebSocket};

const ROOMS: usize = 1000;
/// About the content of an offer.
const CONTENT_BYTES: usize = 400;
const RELEASE_BINARY: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../target/release/undercroft"
);

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        let binary = std::env::var("UNDERCROFT_BINARY").unwrap_or(RELEASE_BINARY.to_owned());
        let store = format!("sqlite:{}/rooms.sqlite", env!("CARGO_TARGET_TMPDIR"));
        let child = Command::new(&binary)
            .args([
                "serve",
                "--addr",
                "127.0.0.1:0",
                "--no-open",
                "--store",
                &store,
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap_or_else(|error| panic!("{binary}: {error}"));
        let mut server = Self {
            child,
            address: String::new(),
        };
        let mut url = String::new();
        let output = server.child.stdout.as_mut().expect("it was piped");
        BufReader::new(output).read_line(&mut url).unwrap();
        server.address = url
            .trim()
            .trim_start_matches("http://")
            .trim_end_matches('/')
            .to_owned();
        server
    }

    fn resident_megabytes(&self) -> f64 {
        let id = self.child.id().to_string();
        let ps = Command::new("ps")
            .args(["-o", "rss=", "-p", &id])
            .output()
            .unwrap();
        let kibibytes: f64 = String::from_utf8_lossy(&ps.stdout).trim().parse().unwrap();
        kibibytes * 1024.0 / 1e6
    }

    fn wait_in(&self, room: usize) -> WebSocket<TcpStream> {
        let stream =
            TcpStream::connect(&self.address).expect("a socket: is `ulimit -n` over 1,000?");
        stream
            .set_read_timeout(Some(Duration::from_secs(10)))
            .unwrap();
        let (mut socket, _) =
            tungstenite::client(format!("ws://{}/relay", self.address), stream).unwrap();
        socket
            .send(Message::text(wire::subscribe(&topic(room))))
            .unwrap();
        assert_eq!(reply(&mut socket), Reply::Listening);
        socket
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn topic(room: usize) -> String {
    format!("{room:064x}")
}

fn reply(socket: &mut WebSocket<TcpStream>) -> Reply {
    loop {
        if let Message::Text(text) = socket.read().unwrap() {
            return Reply::parse(&text).unwrap();
        }
    }
}

/// Has each socket send an event to the next one's room, which proves that every room is alive.
fn knock_at_each(sockets: &mut [WebSocket<TcpStream>]) -> Vec<Duration> {
    let identity = Identity::new(&[1; 32]);
    let knock = |sender: usize| {
        let room = (sender + 1) % ROOMS;
        let tags = vec![vec!["t".to_owned(), topic(room)]];
        let event = identity.sign(0, KIND, tags, "x".repeat(CONTENT_BYTES));
        let start = Instant::now();
        sockets[sender]
            .send(Message::text(wire::publish(&event)))
            .unwrap();
        assert_eq!(reply(&mut sockets[room]), Reply::Event(Box::new(event)));
        let taken = start.elapsed();
        assert_eq!(reply(&mut sockets[sender]), Reply::Accepted);
        taken
    };
    (0..ROOMS).map(knock).collect()
}

fn main() {
    let server = Server::start();
    let empty = server.resident_megabytes();
    let mut sockets: Vec<_> = (0..ROOMS).map(|room| server.wait_in(room)).collect();
    let mut times = knock_at_each(&mut sockets);
    times.sort();
    let full = server.resident_megabytes();
    println!("{ROOMS} waiting rooms: {full:.1} MB; with none: {empty:.1} MB");
    let (median, slow) = (times[ROOMS / 2], times[ROOMS * 99 / 100]);
    println!(
        "an event from one socket to another: median {median:.2?}, 99th percentile {slow:.2?}"
    );
}
