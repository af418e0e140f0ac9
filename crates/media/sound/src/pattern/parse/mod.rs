//! Reads the mini-notation.
//!
//! ```text
//! stack    = choice ("," choice)*
//! choice   = sequence ("|" sequence)*
//! sequence = step+
//! step     = term operator*
//! term     = word | "~" | "[" stack "]" | "<" stack ">"
//! operator = "*" term | "/" term | "@" number? | "_" | "!" number? | "(" step "," step ("," step)? ")"
//!          | ":" term | ".." term | "?" number?
//! ```

mod operators;

use super::time::Fraction;
use super::tree::{Dice, Node, Pace, Step, Word};
use super::{MAX_DEPTH, MAX_LENGTH, PatternError, TextPosition};

type Parsed<T> = Result<T, PatternError>;

const A_STEP: &str = "a note, a drum, a number, `~`, `[` or `<`";

pub(super) fn parse(source: &str) -> Parsed<Node> {
    let mut parser = Parser {
        source,
        chars: source.chars().collect(),
        at: 0,
        depth: 0,
        dice: 0,
        spare_bytes: MAX_LENGTH,
    };
    let node = parser.stack(Bracket::Square)?;
    match parser.peek() {
        None => Ok(node),
        Some(_) => Err(parser.expected("another step or the end of the pattern")),
    }
}

#[derive(Clone, Copy)]
enum Bracket {
    /// The steps share a cycle.
    Square,
    /// Each step has a cycle.
    Angle,
}

/// A step before it is known how many others it shares the cycle with.
struct Weighted {
    node: Node,
    weight: Fraction,
}

struct Parser<'a> {
    source: &'a str,
    chars: Vec<char>,
    at: usize,
    depth: usize,
    /// How many `?` and `|` have been given their own dice.
    dice: u32,
    /// What is left for the values that `:` and `..` spell out.
    spare_bytes: usize,
}

fn starts_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '-' | '.')
}

fn continues_word(character: char) -> bool {
    starts_word(character) || matches!(character, '#' | '_')
}

impl Parser<'_> {
    /// The next character that is not blank.
    fn peek(&mut self) -> Option<char> {
        while self
            .chars
            .get(self.at)
            .is_some_and(|&next| next.is_whitespace() || next == '\u{feff}')
        {
            self.at += 1;
        }
        self.chars.get(self.at).copied()
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn require(&mut self, wanted: char, expected: &str) -> Parsed<()> {
        if self.eat(wanted) {
            Ok(())
        } else {
            Err(self.expected(expected))
        }
    }

    fn place(&self) -> TextPosition {
        TextPosition::of(self.source, self.at)
    }

    fn expected(&self, expected: &str) -> PatternError {
        let found = match self.chars.get(self.at) {
            Some(character) => format!("`{}`", character.escape_debug()),
            None => "the end of the pattern".to_owned(),
        };
        PatternError::Expected {
            place: self.place(),
            expected: expected.to_owned(),
            found,
        }
    }

    /// Steps over an opening bracket and reads what it holds.
    fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            return Err(PatternError::TooDeep(self.place()));
        }
        self.at += 1;
        self.depth += 1;
        let result = inside(self);
        self.depth -= 1;
        result
    }

    fn stack(&mut self, bracket: Bracket) -> Parsed<Node> {
        let mut parts = vec![self.choice(bracket)?];
        while self.eat(',') {
            parts.push(self.choice(bracket)?);
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            Node::Stack(parts)
        })
    }

    fn choice(&mut self, bracket: Bracket) -> Parsed<Node> {
        let mut options = vec![self.sequence(bracket)?];
        while self.eat('|') {
            options.push(self.sequence(bracket)?);
        }
        Ok(if options.len() == 1 {
            options.remove(0)
        } else {
            Node::Choice(options, self.new_dice())
        })
    }

    fn new_dice(&mut self) -> Dice {
        self.dice += 1;
        Dice(self.dice)
    }

    fn sequence(&mut self, bracket: Bracket) -> Parsed<Node> {
        let mut steps = vec![self.step()?];
        while self
            .peek()
            .is_some_and(|next| starts_word(next) || matches!(next, '~' | '[' | '<'))
        {
            steps.push(self.step()?);
        }
        let total = steps
            .iter()
            .try_fold(Fraction::ZERO, |sum, step| sum.plus(step.weight))?;
        let node = share_cycle(steps, total)?;
        Ok(match bracket {
            Bracket::Square => node,
            Bracket::Angle => paced(node, Pace::Slower, Node::constant(total)),
        })
    }

    fn term(&mut self, expected: &str) -> Parsed<Node> {
        match self.peek() {
            Some('[') => self.group(Bracket::Square, ']'),
            Some('<') => self.group(Bracket::Angle, '>'),
            Some('~') => {
                self.at += 1;
                Ok(Node::Rest)
            }
            Some(next) if starts_word(next) && !self.is_at_range() => {
                let word = self.word(continues_word);
                match word.text.as_str() {
                    "-" => Ok(Node::Rest),
                    text if text.contains(char::is_alphanumeric) => Ok(Node::Word(word)),
                    _ => Err(word.is_not(expected, self.source)),
                }
            }
            _ => Err(self.expected(expected)),
        }
    }

    fn group(&mut self, bracket: Bracket, closer: char) -> Parsed<Node> {
        let node = self.nested(|parser| parser.stack(bracket))?;
        self.require(closer, &format!("another step or `{closer}`"))?;
        Ok(node)
    }

    fn word(&mut self, belongs: fn(char) -> bool) -> Word {
        let offset = self.at;
        while self.chars.get(self.at).is_some_and(|&next| belongs(next)) && !self.is_at_range() {
            self.at += 1;
        }
        Word::new(self.chars[offset..self.at].iter().collect(), offset)
    }

    fn is_at_range(&self) -> bool {
        self.chars[self.at..].starts_with(&['.', '.'])
    }
}

fn paced(node: Node, pace: Pace, by: Node) -> Node {
    Node::Pace {
        node: Box::new(node),
        pace,
        by: Box::new(by),
    }
}

/// Gives each step its share of the cycle.
fn share_cycle(mut steps: Vec<Weighted>, total: Fraction) -> Parsed<Node> {
    if steps.len() == 1 {
        return Ok(steps.remove(0).node);
    }
    let mut placed = Vec::with_capacity(steps.len());
    let mut start = Fraction::ZERO;
    for Weighted { node, weight } in steps {
        let end = start.plus(weight.over(total)?)?;
        placed.push(Step { node, start, end });
        start = end;
    }
    Ok(Node::Sequence(placed))
}
