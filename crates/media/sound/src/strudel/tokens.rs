//! JavaScript's words, strings and brackets: as much of its syntax as it takes to step over what is not music.

use super::remark::Remark;

const MAX_DEPTH: usize = 48;

#[derive(Debug, PartialEq)]
pub struct Token {
    pub line: usize,
    /// No other token comes before it on its line.
    pub starts_line: bool,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    Word(String),
    Number(f64),
    Text(String),
    Sign(char),
    /// What stands in round brackets.
    Brackets(Vec<Token>),
    /// Square or curly ones, and all that is in them.
    Block,
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

pub fn parse(program: &str) -> Result<Vec<Token>, Remark> {
    let text = program.replace("\r\n", "\n").replace('\r', "\n");
    let rest = text.trim_start_matches('\u{feff}');
    Scanner { rest, line: 1 }.tokens(None, 0)
}

impl<'a> Scanner<'a> {
    /// Up to the sign that closes `open`, which is a bracket and its line.
    fn tokens(&mut self, open: Option<(char, usize)>, depth: usize) -> Result<Vec<Token>, Remark> {
        if depth > MAX_DEPTH {
            return Err(Remark::new(
                self.line,
                format!("brackets are nested over {MAX_DEPTH} deep"),
            ));
        }
        let mut tokens = Vec::new();
        loop {
            let last_line = self.line;
            self.skip_blanks()?;
            let line = self.line;
            let kind = match (self.rest.chars().next(), open) {
                (None, None) => return Ok(tokens),
                (None, Some((bracket, line))) => {
                    return Err(Remark::new(
                        line,
                        format!("this `{bracket}` is never closed"),
                    ));
                }
                (Some(')'), Some(('(', _)))
                | (Some(']'), Some(('[', _)))
                | (Some('}'), Some(('{', _))) => {
                    self.take(1);
                    return Ok(tokens);
                }
                (Some(first), _) => self.token(first, depth)?,
            };
            tokens.push(Token {
                line,
                starts_line: line > last_line,
                kind,
            });
        }
    }

    fn token(&mut self, first: char, depth: usize) -> Result<Kind, Remark> {
        let line = self.line;
        let is_in_word = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
        if self
            .rest
            .strip_prefix('.')
            .unwrap_or(self.rest)
            .starts_with(|letter: char| letter.is_ascii_digit())
        {
            let digits = self.take_while(|letter| letter.is_ascii_digit() || letter == '.');
            let number = digits
                .parse()
                .map_err(|_| Remark::new(line, format!("`{digits:.40}` is no number")))?;
            return Ok(Kind::Number(number));
        }
        if is_in_word(first) {
            return Ok(Kind::Word(self.take_while(is_in_word).to_owned()));
        }
        self.take(first.len_utf8());
        Ok(match first {
            '"' | '\'' | '`' => Kind::Text(self.text(first)?),
            '(' => Kind::Brackets(self.tokens(Some((first, line)), depth + 1)?),
            '[' | '{' => self
                .tokens(Some((first, line)), depth + 1)
                .map(|_| Kind::Block)?,
            ')' | ']' | '}' => {
                return Err(Remark::new(line, format!("this `{first}` closes nothing")));
            }
            '“' | '”' | '‘' | '’' => {
                return Err(Remark::new(
                    line,
                    format!("`{first}` must be a straight quote"),
                ));
            }
            sign => Kind::Sign(sign),
        })
    }

    /// After its opening quote.
    fn text(&mut self, quote: char) -> Result<String, Remark> {
        let (line, mut text) = (self.line, String::new());
        loop {
            text += self.take_while(|letter| {
                letter != quote && letter != '\\' && (letter != '\n' || quote == '`')
            });
            let mut letters = self.rest.chars();
            match (letters.next(), letters.next()) {
                (Some('\\'), Some(escaped)) => {
                    self.take(1 + escaped.len_utf8());
                    text.push(if "nt".contains(escaped) { ' ' } else { escaped });
                }
                (Some(closing), _) if closing == quote => {
                    self.take(1);
                    return Ok(text);
                }
                _ => return Err(Remark::new(line, "this string is never closed")),
            }
        }
    }

    fn skip_blanks(&mut self) -> Result<(), Remark> {
        loop {
            self.take_while(char::is_whitespace);
            if self.rest.starts_with("//") {
                self.take_while(|letter| letter != '\n');
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let length = comment
                    .find("*/")
                    .ok_or(Remark::new(self.line, "this comment is never closed"))?;
                self.take(length + "/**/".len());
            } else {
                return Ok(());
            }
        }
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.take(
            self.rest
                .find(|letter| !test(letter))
                .unwrap_or(self.rest.len()),
        )
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }
}

/// The parts between these signs, but for empty ones.
pub fn split(tokens: &[Token], sign: char) -> Vec<&[Token]> {
    let parts = tokens.split(|token| token.kind == Kind::Sign(sign));
    parts.filter(|part| !part.is_empty()).collect()
}
