//! The pattern language: Tidal's and Strudel's mini-notation, in exact time.

mod euclid;
mod parse;
mod query;
mod time;
mod tree;

use std::fmt;

use query::Query;
pub use time::Fraction;
use time::Span;
use tree::{Node, Word};

pub(crate) use tree::common_period;

/// How deep brackets may nest.
pub const MAX_DEPTH: usize = 32;
/// How many events one cycle may hold.
pub const MAX_EVENTS: usize = 4096;
/// How many characters a pattern may have.
pub const MAX_LENGTH: usize = 65_536;
const MAX_OPERATORS: usize = 16;
/// The steps that the search of one cycle may take. Rests and brackets cost steps too.
const WORK_PER_CYCLE: usize = MAX_EVENTS * 40;
/// The steps that may go into proving that no cycle is too full.
const WORK_TO_PROVE: usize = MAX_EVENTS * 64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("{place}: expected {expected}, found {found}")]
    Expected {
        place: TextPosition,
        expected: String,
        found: String,
    },
    #[error("{0}: the pattern is nested over {MAX_DEPTH} deep")]
    TooDeep(TextPosition),
    #[error("the pattern has over {MAX_EVENTS} events in a cycle")]
    TooManyEvents,
    #[error("the pattern is over {MAX_LENGTH} characters long")]
    TooLong,
    #[error("the values that `:` and `..` stand for come to over {MAX_LENGTH} characters")]
    TooManyValues,
    #[error("the pattern divides time too finely to be counted exactly")]
    TooIntricate,
    #[error(
        "the pattern may have over {MAX_EVENTS} events in a cycle, and repeats too seldom to rule that out"
    )]
    Unproved,
}

/// A position in a pattern. Both numbers start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextPosition {
    pub line: usize,
    pub column: usize,
}

impl TextPosition {
    fn of(source: &str, offset: usize) -> Self {
        source
            .chars()
            .take(offset)
            .fold(
                Self { line: 1, column: 1 },
                |place, character| match character {
                    '\n' => Self {
                        line: place.line + 1,
                        column: 1,
                    },
                    _ => Self {
                        column: place.column + 1,
                        ..place
                    },
                },
            )
    }
}

impl fmt::Display for TextPosition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 1 {
            write!(formatter, "line {}, ", self.line)?;
        }
        write!(formatter, "column {}", self.column)
    }
}

impl PatternError {
    /// Where the fault lies, if it has one place.
    pub fn place(&self) -> Option<TextPosition> {
        match self {
            Self::Expected { place, .. } | Self::TooDeep(place) => Some(*place),
            _ => None,
        }
    }
}

impl Word {
    fn is_not(&self, expected: &str, source: &str) -> PatternError {
        PatternError::Expected {
            place: TextPosition::of(source, self.offset),
            expected: expected.to_owned(),
            found: format!("`{}`", self.text),
        }
    }
}

/// One whole event. Times are in cycles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event<'a> {
    pub start: Fraction,
    pub end: Fraction,
    pub value: &'a str,
}

impl fmt::Display for Event<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.start, self.end, self.value)
    }
}

#[derive(Clone, Debug)]
pub struct Pattern {
    source: String,
    root: Node,
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Pattern {
    pub fn parse(source: &str) -> Result<Self, PatternError> {
        if source.chars().nth(MAX_LENGTH).is_some() {
            return Err(PatternError::TooLong);
        }
        let pattern = Self {
            root: parse::parse(source)?,
            source: source.lines().map(str::trim).collect::<Vec<_>>().join("\n"),
        };
        pattern.events(0)?;
        if pattern.root.most_steps() > MAX_EVENTS as f64 {
            pattern.count_every_cycle()?;
        }
        Ok(pattern)
    }

    /// Parses a pattern whose values must all be of one kind, which `expected` names.
    pub fn parse_of(
        source: &str,
        expected: &str,
        allowed: impl Fn(&str) -> bool,
    ) -> Result<Self, PatternError> {
        let pattern = Self::parse(source)?;
        match pattern
            .root
            .words()
            .into_iter()
            .find(|word| !allowed(&word.text))
        {
            Some(word) => Err(word.is_not(expected, source)),
            None => Ok(pattern),
        }
    }

    /// The pattern as it was written, without indentation.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The events that start in this cycle, ordered by start. Those that start together stay in written order.
    pub fn events(&self, cycle: u64) -> Result<Vec<Event<'_>>, PatternError> {
        self.search(
            cycle,
            &mut Query {
                work_left: WORK_PER_CYCLE,
            },
        )
    }

    /// The value that holds at this moment, unless it falls in a rest.
    pub fn value_at(&self, time: Fraction) -> Option<&str> {
        let span = Span {
            start: time,
            end: time.plus(Fraction::INSTANT).ok()?,
        };
        let found = Query {
            work_left: WORK_PER_CYCLE,
        }
        .find(&self.root, span)
        .ok()?;
        found
            .iter()
            .find(|fragment| fragment.part.start == time)
            .map(|fragment| fragment.word.text.as_str())
    }

    /// A number of cycles after which the pattern is sure to repeat, unless it has dice or that is too large to count.
    pub fn period(&self) -> Option<u64> {
        self.root.period()
    }

    fn search(&self, cycle: u64, query: &mut Query) -> Result<Vec<Event<'_>>, PatternError> {
        let found = query.find(&self.root, Span::cycle(cycle.into()))?;
        let mut events: Vec<Event> = found
            .iter()
            .filter(|fragment| fragment.has_onset())
            .map(|fragment| Event {
                start: fragment.whole.start,
                end: fragment.whole.end,
                value: &fragment.word.text,
            })
            .collect();
        if events.len() > MAX_EVENTS {
            return Err(PatternError::TooManyEvents);
        }
        events.sort_by_key(|event| event.start);
        Ok(events)
    }

    /// Settles a pattern that the quick ceiling cannot, by playing it until it repeats.
    fn count_every_cycle(&self) -> Result<(), PatternError> {
        let mut spent = 0;
        for cycle in 1..self.period().unwrap_or(u64::MAX) {
            let mut query = Query {
                work_left: WORK_PER_CYCLE,
            };
            self.search(cycle, &mut query)?;
            spent += 1 + WORK_PER_CYCLE - query.work_left;
            if spent > WORK_TO_PROVE {
                return Err(PatternError::Unproved);
            }
        }
        Ok(())
    }
}
