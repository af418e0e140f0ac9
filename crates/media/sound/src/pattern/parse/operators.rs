//! Reads a step: a term, and the operators that follow it.

use std::collections::{BTreeMap, BTreeSet};

use super::{A_STEP, Parsed, Parser, Weighted, paced, starts_word};
use crate::pattern::time::Fraction;
use crate::pattern::tree::{Node, Pace, Word, suffixed};
use crate::pattern::{MAX_EVENTS, MAX_OPERATORS, PatternError};

const EVEN_CHANCE: f64 = 0.5;

impl Parser<'_> {
    pub(super) fn step(&mut self) -> Parsed<Weighted> {
        let mut node = self.term(A_STEP)?;
        let mut weight = Fraction::ONE;
        let mut operators = 0;
        while let Some(operator) = self.peek_operator() {
            if matches!(operator, '@' | '_') {
                weight = self.elongate(weight)?;
                continue;
            }
            if operators == MAX_OPERATORS {
                let expected = format!("at most {MAX_OPERATORS} operators on one step");
                return Err(self.expected(&expected));
            }
            operators += 1;
            node = match operator {
                '*' => paced(node, Pace::Faster, self.factor()?),
                '/' => paced(node, Pace::Slower, self.factor()?),
                '(' => self.nested(|parser| parser.euclid(node))?,
                ':' => self.suffix(node)?,
                '.' => self.range(node)?,
                '?' => self.thinning(node)?,
                _ => {
                    weight = self.copies()?;
                    Node::Repeat(Box::new(node), weight.floor())
                }
            };
        }
        Ok(Weighted { node, weight })
    }

    /// The first character of the operator that comes next, if one does.
    fn peek_operator(&mut self) -> Option<char> {
        let next = self.peek()?;
        ("@_*/(:?!".contains(next) || self.is_at_range()).then_some(next)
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

    fn suffix(&mut self, node: Node) -> Parsed<Node> {
        self.at += 1;
        let suffix = self.term("a number or a word to follow `:`")?;
        let endings: BTreeSet<&str> = suffix.words().into_iter().map(Word::text).collect();
        let mut values = BTreeMap::new();
        for word in node.words() {
            for ending in &endings {
                let joined = self.spell_out(suffixed(&word.text, ending), word.offset)?;
                values.entry(joined.text.clone()).or_insert(joined);
            }
        }
        Ok(Node::Suffix {
            node: Box::new(node),
            suffix: Box::new(suffix),
            values,
        })
    }

    fn range(&mut self, from: Node) -> Parsed<Node> {
        let (offset, expected) = (self.at, "a whole number at each end of `..`");
        self.at += 2;
        let from = self.only_numbers(from, expected, Fraction::is_whole)?;
        let to = self.term(expected)?;
        let to = self.only_numbers(to, expected, Fraction::is_whole)?;
        let ends = from.numbers().chain(to.numbers());
        let ends: BTreeSet<i128> = ends.map(Fraction::floor).collect();
        let mut values = BTreeMap::new();
        if let (Some(&lowest), Some(&highest)) = (ends.first(), ends.last()) {
            for number in lowest..=highest {
                values.insert(number, self.spell_out(number.to_string(), offset)?);
            }
        }
        Ok(Node::Range {
            from: Box::new(from),
            to: Box::new(to),
            values,
        })
    }

    /// A value that an operator can give, though it is not written. All are known once a pattern is
    /// read, so that a score's checks see them.
    fn spell_out(&mut self, text: String, offset: usize) -> Parsed<Word> {
        let left = self.spare_bytes.checked_sub(text.len());
        self.spare_bytes = left.ok_or(PatternError::TooManyValues)?;
        Ok(Word::new(text, offset))
    }

    fn thinning(&mut self, node: Node) -> Parsed<Node> {
        self.at += 1;
        let word = self.word(starts_word);
        let chance = match word.number {
            Some(number) if (Fraction::ZERO..=Fraction::ONE).contains(&number) => number.to_f64(),
            None if word.text.is_empty() => EVEN_CHANCE,
            _ => return Err(word.is_not("a chance from 0 to 1", self.source)),
        };
        Ok(Node::Thinned {
            node: Box::new(node),
            chance,
            dice: self.new_dice(),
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
