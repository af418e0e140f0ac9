//! From RON text to a tree.

use crate::fault::Fault;
use crate::node::{Kind, Node, Place};

const DEEPEST: usize = 32;
const MOST_VALUES: usize = 200_000;
/// What editors leave in a file unseen: byte-order marks, zero-width spaces, nulls and Ctrl-Z.
const UNSEEN: [char; 4] = ['\u{feff}', '\u{200b}', '\0', '\u{1a}'];

pub fn parse(text: &str) -> Result<Node, Fault> {
    let mut parser = Parser {
        rest: text,
        line: 1,
        line_start: text.len(),
        values: 0,
    };
    parser.skip_blanks()?;
    // RON's switches, such as `#![enable(implicit_some)]`, change nothing here.
    while parser.rest.starts_with("#!") {
        parser.take_through("]")?;
        parser.skip_blanks()?;
    }
    let root = parser.value(0)?;
    match parser.rest.is_empty() {
        true => Ok(root),
        false => Err(parser.unexpected("the end of the file")),
    }
}

struct Parser<'a> {
    rest: &'a str,
    line: u32,
    /// How long `rest` was at the start of the line.
    line_start: usize,
    values: usize,
}

impl<'a> Parser<'a> {
    /// Reads a value and the blanks after it.
    fn value(&mut self, depth: usize) -> Result<Node, Fault> {
        self.values += 1;
        if self.values > MOST_VALUES {
            return Err(self.fault(format!("it is over the limit of {MOST_VALUES} values")));
        }
        let place = self.place();
        let (kind, text) = match self.rest.chars().next() {
            Some('"') => (Kind::Text, self.quoted('"')?),
            Some('\'') => (Kind::Letter, self.quoted('\'')?),
            Some('[') => (Kind::List, String::new()),
            Some('{') => (Kind::Map, String::new()),
            _ if self.rest.starts_with("r#\"") => {
                self.take("r#\"".len());
                (Kind::Text, self.take_through("\"#")?.to_owned())
            }
            _ => self.word_or_group()?,
        };
        let children = match kind {
            Kind::List => self.children(kind, ']', depth)?,
            Kind::Map => self.children(kind, '}', depth)?,
            Kind::Group => self.children(kind, ')', depth)?,
            _ => Vec::new(),
        };
        self.skip_blanks()?;
        Ok(Node {
            key: None,
            kind,
            text,
            children,
            place,
        })
    }

    fn word_or_group(&mut self) -> Result<(Kind, String), Fault> {
        let is_of_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.+-".contains(byte);
        let word = self.take(self.rest.bytes().take_while(is_of_word).count());
        self.skip_blanks()?;
        match (word, self.rest.starts_with('(')) {
            (name, true) => Ok((Kind::Group, name.to_owned())),
            ("", false) => Err(self.unexpected("a value")),
            (word, false) => Ok((Kind::Word, word.to_owned())),
        }
    }

    fn children(&mut self, kind: Kind, close: char, depth: usize) -> Result<Vec<Node>, Fault> {
        if depth >= DEEPEST {
            return Err(self.fault(format!("it is over the limit of {DEEPEST} nested brackets")));
        }
        self.take(1);
        self.skip_blanks()?;
        let mut children: Vec<Node> = Vec::new();
        while !self.eat(close)? {
            let mut child = self.value(depth + 1)?;
            let needs_key = match kind {
                Kind::Group => (children.first()).map_or(self.rest.starts_with(':'), has_key),
                other => other == Kind::Map,
            };
            if needs_key {
                if !self.eat(':')? {
                    return Err(self.unexpected("`:`"));
                }
                child = self.value(depth + 1)?.keyed(child);
            }
            children.push(child);
            if !self.eat(',')? && !self.rest.starts_with(close) {
                return Err(self.unexpected(&format!("`,` or `{close}`")));
            }
        }
        Ok(children)
    }

    fn quoted(&mut self, quote: char) -> Result<String, Fault> {
        let unclosed = self.place();
        self.take(1);
        let mut text = String::new();
        loop {
            let mut bytes = self.rest.bytes();
            let Some(length) = bytes.position(|byte| byte == quote as u8 || byte == b'\\') else {
                return Err(fault_at(unclosed, "the quote is never closed".to_owned()));
            };
            text += self.take(length);
            if self.take(1) != "\\" {
                return Ok(text);
            }
            text.extend(self.escaped()?);
        }
    }

    /// What follows a backslash. Before a line break, one joins the lines.
    fn escaped(&mut self) -> Result<Option<char>, Fault> {
        let meant = match self.rest.chars().next() {
            Some('n') => '\n',
            Some('t') => '\t',
            Some(plain @ ('"' | '\'' | '\\')) => plain,
            Some(blank) if blank.is_whitespace() => {
                self.take(self.rest.len() - self.rest.trim_start().len());
                return Ok(None);
            }
            _ => return Err(self.unexpected("n, t, a quote or a backslash after `\\`")),
        };
        self.take(1);
        Ok(Some(meant))
    }

    /// Takes a symbol and the blanks after it, and says whether it was there.
    fn eat(&mut self, symbol: char) -> Result<bool, Fault> {
        let is_there = self.rest.starts_with(symbol);
        if is_there {
            self.take(1);
            self.skip_blanks()?;
        }
        Ok(is_there)
    }

    fn skip_blanks(&mut self) -> Result<(), Fault> {
        loop {
            let is_blank = |symbol: char| symbol.is_whitespace() || UNSEEN.contains(&symbol);
            self.take(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
            if self.rest.starts_with("//") {
                self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            } else if self.rest.starts_with("/*") {
                self.take_through("*/")?;
            } else {
                return Ok(());
            }
        }
    }

    /// Gives what comes before `end`.
    fn take_through(&mut self, end: &str) -> Result<&'a str, Fault> {
        let unclosed = || self.fault(format!("it is never closed with `{end}`"));
        let length = self.rest.find(end).ok_or_else(unclosed)?;
        Ok(&self.take(length + end.len())[..length])
    }

    fn take(&mut self, length: usize) -> &'a str {
        let bytes = self.rest.as_bytes();
        for (at, &byte) in bytes[..length].iter().enumerate() {
            if byte == b'\n' || byte == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                self.line += 1;
                self.line_start = bytes.len() - at - 1;
            }
        }
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn place(&self) -> Place {
        Place {
            line: self.line,
            column: (self.line_start - self.rest.len() + 1) as u32,
            is_in_patch: false,
        }
    }

    fn unexpected(&self, wanted: &str) -> Fault {
        let found = match self.rest.chars().next() {
            Some('“' | '”' | '‘' | '’') => "a curly quote: type straight ones".to_owned(),
            Some(symbol) => format!("`{}`", symbol.escape_debug()),
            None => "the end of the file".to_owned(),
        };
        self.fault(format!("expected {wanted}, and found {found}"))
    }

    fn fault(&self, cause: String) -> Fault {
        fault_at(self.place(), cause)
    }
}

fn has_key(node: &Node) -> bool {
    node.key.is_some()
}

fn fault_at(place: Place, cause: String) -> Fault {
    let field = String::new();
    Fault {
        place,
        field,
        cause,
    }
}
