use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use flate2::read::GzDecoder;

use crate::export::PAGE;
use crate::support::{command, undercroft};

const ON_A_FREE_PORT: &[&str] = &["serve", "--addr", "127.0.0.1:0", "--no-open"];

/// A running server, stopped when dropped.
struct Served {
    child: Child,
    address: String,
}

impl Served {
    fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let url = first_line(child.stdout.as_mut().unwrap());
        let address = url.trim_start_matches("http://").to_owned();
        Self { child, address }
    }

    /// The head of the answer in lower case, and its body.
    fn ask(&self, request: &str, header: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let text = format!(
            "{request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{header}\r\n\r\n"
        );
        stream.write_all(text.as_bytes()).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let gap = answer
            .windows(4)
            .position(|bytes| bytes == b"\r\n\r\n")
            .unwrap();
        let body = answer.split_off(gap + 4);
        (String::from_utf8(answer).unwrap().to_lowercase(), body)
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

#[test]
fn serves_the_page_plain_compressed_or_not_again() {
    let served = Served::start(&mut command(ON_A_FREE_PORT));
    let (head, body) = served.ask("GET /?debug", "Accept-Encoding: gzip;q=0");
    assert!(
        head.contains("content-type: text/html; charset=utf-8"),
        "{head}"
    );
    assert!(body == PAGE.as_bytes());

    let (zipped_head, zipped) = served.ask("GET /", "Accept-Encoding: br, gzip");
    assert!(
        zipped_head.contains("content-encoding: gzip"),
        "{zipped_head}"
    );
    assert!(std::io::read_to_string(GzDecoder::new(&zipped[..])).unwrap() == PAGE);

    let tag = head
        .lines()
        .find_map(|line| line.strip_prefix("etag: w/"))
        .unwrap();
    for (request, header, status) in [
        ("GET /", format!("If-None-Match: \"old\", W/{tag}"), "304"),
        ("GET /", "If-None-Match: \"old\"".to_owned(), "200"),
        ("HEAD /index.html", "Accept: */*".to_owned(), "200"),
        ("GET /Cargo.toml", "Accept: */*".to_owned(), "404"),
        ("POST /", "Content-Length: 0".to_owned(), "405"),
    ] {
        let (head, _) = served.ask(request, &header);
        assert!(
            head.starts_with(&format!("http/1.1 {status}")),
            "{request}: {head}"
        );
    }
}

#[test]
fn a_taken_port_or_bad_address_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    undercroft(&["serve", "--addr", &address, "--no-open"])
        .fails(1, &format!("{address} is already in use"));
    for bad in ["8417", "localhost", "127.0.0.1:70000"] {
        undercroft(&["serve", "--addr", bad, "--no-open"]).fails(2, "give a host and a port");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly_despite_a_stalled_client() {
    for signal in ["INT", "TERM"] {
        let mut served = Served::start(&mut command(ON_A_FREE_PORT));
        let mut stalled = TcpStream::connect(&served.address).unwrap();
        stalled.write_all(b"GET / HT").unwrap();
        let kill = format!("kill -{signal} {}", served.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(served.child.wait().unwrap().code(), Some(0));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_command_it_serves_and_opens_a_browser_only_if_there_is_one() {
    let path = std::env::var("PATH").unwrap();
    for (browser, said) in [
        ("true", "is opening"),
        ("no-such-browser", "Open that"),
        ("", "Open that"),
    ] {
        let settings = [
            ("UNDERCROFT_ADDR", "127.0.0.1:0"),
            ("BROWSER", browser),
            ("PATH", &path),
        ];
        let mut served = Served::start(command(&[]).env_clear().envs(settings));
        let note = first_line(served.child.stderr.as_mut().unwrap());
        assert!(note.contains(said), "{note}");
        assert!(served.ask("GET /", "Accept: */*").1 == PAGE.as_bytes());
    }
}
