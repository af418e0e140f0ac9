//! Reading text as people save it: with a byte-order mark, in UTF-16, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use engine::pasted;

const MAX_LINE_BYTES: usize = 64 * 1024;

pub type Text = Box<dyn BufRead + Send>;

/// Opens a file, or standard input for `-`, as UTF-8. It waits for the first bytes.
pub fn open(path: &Path) -> Result<Text> {
    if path.as_os_str() == "-" {
        return standard().context("cannot read standard input");
    }
    let text = File::open(path).and_then(decode);
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// All of a file, or of standard input for `-`, up to a byte more than `limit`.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// Standard input as UTF-8. It waits for the first bytes.
pub fn standard() -> io::Result<Text> {
    decode(io::stdin())
}

fn decode(source: impl Read + Send + 'static) -> io::Result<Text> {
    let mut source = BufReader::new(source);
    // The decoder waits for three bytes, and would hold up a player whose first line is `w`.
    if let [b'\n'] | [_, b'\n'] = source.fill_buf()? {
        return Ok(Box::new(source));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    Ok(Box::new(BufReader::new(decoder.build(source))))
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
    Ok(pasted::trim(text).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Silence;

    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("this read would wait for the player"))
        }
    }

    #[test]
    fn a_first_line_of_any_length_is_given_without_waiting_for_more() {
        for typed in ["\n", "w\n", "x1\n", "move north\n"] {
            let text = decode(typed.as_bytes().chain(Silence)).unwrap();
            let line = Lines::new(text).next().unwrap().unwrap();
            assert_eq!(line.as_deref(), Ok(typed.trim()));
        }
    }
}
