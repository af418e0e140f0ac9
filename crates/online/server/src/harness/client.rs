//! Just enough of an HTTP client, and one that can also be rude.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use ranking::api::{Code, Failure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::PATIENCE;

/// One connection, kept alive.
pub struct Client {
    stream: BufReader<TcpStream>,
    host: String,
    headers: String,
}

pub struct Answer {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Client {
    /// Takes `HOST:PORT`, with or without `http://`.
    pub fn connect(address: &str) -> io::Result<Self> {
        let stream = TcpStream::connect(address.trim_start_matches("http://"))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(Self {
            stream: BufReader::with_capacity(32 * 1024, stream),
            host: "localhost".to_owned(),
            headers: String::new(),
        })
    }

    /// Adds a header to the next request.
    pub fn with(&mut self, name: &str, value: &str) -> &mut Self {
        self.headers += &format!("{name}: {value}\r\n");
        self
    }

    /// Calls the server by this name from now on.
    pub fn with_host(&mut self, host: &str) -> &mut Self {
        host.clone_into(&mut self.host);
        self
    }

    pub fn with_key(&mut self, key: &str) -> &mut Self {
        self.with("Authorization", &format!("Bearer {key}"))
    }

    #[track_caller]
    pub fn get(&mut self, path: &str) -> Answer {
        self.ask("GET", path, b"").expect("an answer")
    }

    #[track_caller]
    pub fn post(&mut self, path: &str, body: &impl Serialize) -> Answer {
        let body = serde_json::to_vec(body).expect("plain data");
        self.ask("POST", path, &body).expect("an answer")
    }

    pub fn ask(&mut self, method: &str, path: &str, body: &[u8]) -> io::Result<Answer> {
        let (headers, length) = (std::mem::take(&mut self.headers), body.len());
        let host = &self.host;
        let head = format!(
            "{method} {path} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n{headers}\r\n"
        );
        self.send(&[head.as_bytes(), body].concat())?;
        self.answer()
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stream.get_mut().write_all(bytes)
    }

    pub fn answer(&mut self) -> io::Result<Answer> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.stream.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let status = head.split(' ').nth(1).and_then(|word| word.parse().ok());
        let mut answer = Answer {
            status: status.ok_or(io::ErrorKind::InvalidData)?,
            head,
            body: Vec::new(),
        };
        let length = answer.header("content-length").map(str::parse);
        answer.body = vec![0; length.and_then(Result::ok).unwrap_or(0)];
        self.stream.read_exact(&mut answer.body)?;
        Ok(answer)
    }
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut fields = self.head.lines().filter_map(|line| line.split_once(": "));
        let found = fields.find(|(field, _)| field.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// Asserts success, and reads the body.
    #[track_caller]
    pub fn ok<T: DeserializeOwned>(&self) -> T {
        assert!(self.status < 300, "{}: {}", self.status, self.text());
        serde_json::from_slice(&self.body).expect("the answer is as described")
    }

    /// Asserts a failure whose cause has these words.
    #[track_caller]
    pub fn fails(&self, status: u16, code: Code, words: &str) {
        assert_eq!(self.status, status, "{}", self.text());
        let failure: Failure = serde_json::from_slice(&self.body).expect("a failure is JSON");
        assert_eq!(failure.code, code, "{}", failure.error);
        assert!(failure.error.contains(words), "{}", failure.error);
    }
}
