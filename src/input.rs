//! Reading text as people save it: with a byte-order mark, in UTF-16, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result};

const MAX_LINE_BYTES: usize = 64 * 1024;

pub type Text = Box<dyn BufRead + Send>;

/// Opens a file, or standard input for `-`, as UTF-8. It waits for the first bytes.
pub fn open(path: &Path) -> Result<Text> {
    if path.as_os_str() == "-" {
        return standard().context("cannot read standard input");
    }
    let text = File::open(path).and_then(|file| decode(Box::new(BufReader::new(file))));
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// Standard input as UTF-8. It waits for the first bytes.
pub fn standard() -> io::Result<Text> {
    decode(Box::new(BufReader::new(io::stdin())))
}

fn decode(mut source: Text) -> io::Result<Text> {
    let (mark, unit): (usize, fn([u8; 2]) -> u16) = match source.fill_buf()? {
        [0xff, 0xfe, ..] => (2, u16::from_le_bytes),
        [0xfe, 0xff, ..] => (2, u16::from_be_bytes),
        [1..0x80, 0, 1..0x80, 0, ..] => (0, u16::from_le_bytes),
        [0, 1..0x80, 0, 1..0x80, ..] => (0, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, ..] => {
            source.consume(3);
            return Ok(source);
        }
        _ => return Ok(source),
    };
    source.consume(mark);
    Ok(Box::new(BufReader::new(Utf16 { source, unit })))
}

/// Gives one character a read, so that it never waits for more than it needs.
struct Utf16 {
    source: Text,
    unit: fn([u8; 2]) -> u16,
}

impl Utf16 {
    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        let mut bytes = [0; 2];
        match self.source.read_exact(&mut bytes) {
            Ok(()) => Ok(Some((self.unit)(bytes))),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Read for Utf16 {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(first) = self.next_unit()? else {
            return Ok(0);
        };
        let starts_a_pair = (0xd800..0xdc00).contains(&first);
        let second = if starts_a_pair {
            self.next_unit()?
        } else {
            None
        };
        let decoded = char::decode_utf16([first].into_iter().chain(second)).next();
        let character = decoded
            .and_then(Result::ok)
            .unwrap_or(char::REPLACEMENT_CHARACTER);
        // The `BufReader` around this always offers room for a whole character.
        Ok(character.encode_utf8(buffer).len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is over {0} bytes long")]
    TooLong(usize),
    #[error("the line is not UTF-8 text")]
    NotText,
}

/// The lines of a text, trimmed, blank ones included. A bad line does not end them.
pub struct Lines {
    source: Text,
    max_bytes: usize,
    /// The last line was reported as too long before its end came.
    skipping: bool,
    after_return: bool,
}

impl Lines {
    pub fn new(source: Text) -> Self {
        Self::with_limit(source, MAX_LINE_BYTES)
    }

    pub fn with_limit(source: Text, max_bytes: usize) -> Self {
        Self {
            source,
            max_bytes,
            skipping: false,
            after_return: false,
        }
    }

    fn read_line(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let mut line = Vec::new();
        for byte in self.source.by_ref().bytes() {
            let byte = byte?;
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' if self.skipping => self.skipping = false,
                b'\n' | b'\r' => return Ok(Some(tidy(&line))),
                _ if self.skipping => {}
                _ if line.len() == self.max_bytes => {
                    self.skipping = true;
                    return Ok(Some(Err(BadLine::TooLong(self.max_bytes))));
                }
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| tidy(&line)))
    }
}

impl Iterator for Lines {
    type Item = io::Result<Result<String, BadLine>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}

/// Joined files have byte-order marks in their middle, and old Windows tools end one with Ctrl-Z.
fn tidy(line: &[u8]) -> Result<String, BadLine> {
    let text = str::from_utf8(line).map_err(|_| BadLine::NotText)?;
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
    Ok(text.trim_matches(is_padding).to_owned())
}
