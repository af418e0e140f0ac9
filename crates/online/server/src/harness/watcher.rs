//! Somebody who watches a contest's board.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use ranking::contest::{CONTESTS, Standings};

use super::PATIENCE;

pub struct Watcher(BufReader<TcpStream>);

impl Watcher {
    pub fn of(url: &str, contest: &str) -> Self {
        let mut stream = TcpStream::connect(url.trim_start_matches("http://")).expect("it listens");
        stream.set_read_timeout(Some(PATIENCE)).expect("a time-out");
        // Its answer then comes in no chunks.
        let request = format!("GET {CONTESTS}/{contest}/live HTTP/1.0\r\n\r\n");
        stream.write_all(request.as_bytes()).expect("it reads");
        Self(BufReader::new(stream))
    }

    /// The first event that passes the test.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&Standings) -> bool) -> Standings {
        let lines = (&mut self.0).lines().map_while(Result::ok);
        let mut events =
            lines.filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok());
        events.find(test).expect("such an event")
    }
}
