//! Reads the mini-notation.
//!
//! ```text
//! stack    = sequence ("," sequence)*
//! sequence = step+
//! step     = term operator*
//! term     = word | "~" | "[" stack "]" | "<" stack ">"
//! operator = "*" term | "/" term | "@" number? | "_" | "!" number? | "(" step "," step ("," step)? ")"
//! ```

use super::time::Fraction;
use super::tree::{Node, Pace, Step, Word};
use super::{MAX_DEPTH, MAX_EVENTS, MAX_OPERATORS, PatternError, TextPosition};

type Parsed<T> = Result<T, PatternError>;

const A_STEP: &str = "a note, a drum, a number, `~`, `[` or `<`";

pub(super) fn parse(source: &str) -> Parsed<Node> {
    let mut parser = Parser {
        source,
        chars: source.chars().collect(),
        at: 0,
        depth: 0,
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
}

fn starts_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '-' | '.')
}

fn continues_word(character: char) -> bool {
    starts_word(character) || matches!(character, '#' | ':' | '_')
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
        let mut parts = vec![self.sequence(bracket)?];
        while self.eat(',') {
            parts.push(self.sequence(bracket)?);
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            Node::Stack(parts)
        })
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

    fn step(&mut self) -> Parsed<Weighted> {
        let mut node = self.term(A_STEP)?;
        let mut weight = Fraction::ONE;
        let mut operators = 0;
        loop {
            match self.peek() {
                Some('@' | '_') => weight = self.elongate(weight)?,
                Some('*' | '/' | '(' | '!') if operators == MAX_OPERATORS => {
                    return Err(
                        self.expected(&format!("at most {MAX_OPERATORS} operators on one step"))
                    );
                }
                Some(operator @ ('*' | '/' | '(' | '!')) => {
                    operators += 1;
                    node = match operator {
                        '*' => paced(node, Pace::Faster, self.factor()?),
                        '/' => paced(node, Pace::Slower, self.factor()?),
                        '(' => self.nested(|parser| parser.euclid(node))?,
                        _ => {
                            let copies = self.copies()?;
                            weight = copies;
                            Node::Repeat(Box::new(node), copies.floor())
                        }
                    };
                }
                _ => return Ok(Weighted { node, weight }),
            }
        }
    }

    fn term(&mut self, expected: &str) -> Parsed<Node> {
        match self.peek() {
            Some('[') => self.group(Bracket::Square, ']'),
            Some('<') => self.group(Bracket::Angle, '>'),
            Some('~') => {
                self.at += 1;
                Ok(Node::Rest)
            }
            Some(next) if starts_word(next) => {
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
        let text: String = self.chars[offset..]
            .iter()
            .take_while(|&&next| belongs(next))
            .collect();
        self.at += text.chars().count();
        Word {
            number: Fraction::from_decimal(&text),
            text,
            offset,
        }
    }

    /// Steps over `@`, `_` or `!`, and gives how many steps it adds. Without a number right after it, that is one.
    fn extra_steps(&mut self, expected: &str, allowed: fn(Fraction) -> bool) -> Parsed<Fraction> {
        self.at += 1;
        let word = self.word(starts_word);
        match word.number {
            Some(number) if number > Fraction::ZERO && allowed(number) => {
                number.minus(Fraction::ONE)
            }
            None if word.text.is_empty() => Ok(Fraction::ONE),
            _ => Err(word.is_not(expected, self.source)),
        }
    }

    fn elongate(&mut self, weight: Fraction) -> Parsed<Fraction> {
        let start = self.at;
        let weight = weight.plus(self.extra_steps("a length above 0", |_| true)?)?;
        if weight <= Fraction::ZERO {
            self.at = start;
            return Err(self.expected("lengths that add up to more than 0"));
        }
        Ok(weight)
    }

    /// Reads a run of `!`, which add up.
    fn copies(&mut self) -> Parsed<Fraction> {
        let mut copies = Fraction::ONE;
        while self.peek() == Some('!') {
            copies = copies
                .plus(self.extra_steps("a whole number of copies above 0", Fraction::is_whole)?)?;
        }
        Ok(copies)
    }

    fn factor(&mut self) -> Parsed<Node> {
        self.at += 1;
        let node = self.term("a number")?;
        self.only_numbers(node, "a number of 0 or more", |number| {
            number >= Fraction::ZERO
        })
    }

    fn euclid(&mut self, node: Node) -> Parsed<Node> {
        let hits = self.whole_argument("a whole number of hits", |_| true)?;
        self.require(',', "`,` and the number of steps")?;
        let in_range = |steps| (1..=MAX_EVENTS as i128).contains(&steps);
        let steps = self.whole_argument(
            &format!("a whole number of steps from 1 to {MAX_EVENTS}"),
            in_range,
        )?;
        let turn = if self.eat(',') {
            self.whole_argument("a whole number of steps to turn by", |_| true)?
        } else {
            Node::constant(Fraction::ZERO)
        };
        self.require(')', "`)`")?;

        let longest = steps
            .numbers()
            .map(Fraction::floor)
            .max()
            .unwrap_or(MAX_EVENTS as i128);
        let fits = |hits: Fraction| hits.floor().abs() <= longest;
        let hits = self.only_numbers(hits, &format!("at most {longest} hits"), fits)?;
        Ok(Node::Euclid {
            node: Box::new(node),
            hits: Box::new(hits),
            steps: Box::new(steps),
            turn: Box::new(turn),
        })
    }

    fn whole_argument(&mut self, expected: &str, allowed: impl Fn(i128) -> bool) -> Parsed<Node> {
        if matches!(self.peek(), None | Some(',' | ')')) {
            return Err(self.expected(expected));
        }
        let node = self.step()?.node;
        self.only_numbers(node, expected, |number| {
            number.is_whole() && allowed(number.floor())
        })
    }

    fn only_numbers(
        &self,
        node: Node,
        expected: &str,
        allowed: impl Fn(Fraction) -> bool,
    ) -> Parsed<Node> {
        match node
            .words()
            .into_iter()
            .find(|word| !word.number.is_some_and(&allowed))
        {
            Some(word) => Err(word.is_not(expected, self.source)),
            None => Ok(node),
        }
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
