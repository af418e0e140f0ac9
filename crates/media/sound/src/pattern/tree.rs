//! A parsed pattern, and what can be known of it without playing it.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use num_integer::Integer;

use super::time::Fraction;

#[derive(Clone, Debug)]
pub(super) enum Node {
    Rest,
    Word(Word),
    /// Steps that share each cycle.
    Sequence(Vec<Step>),
    /// Parts that sound together.
    Stack(Vec<Node>),
    /// Each cycle of the node, played this many times within that cycle.
    Repeat(Box<Node>, i128),
    Pace {
        node: Box<Node>,
        pace: Pace,
        by: Box<Node>,
    },
    Euclid {
        node: Box<Node>,
        hits: Box<Node>,
        steps: Box<Node>,
        turn: Box<Node>,
    },
    /// One of these for each cycle.
    Choice(Vec<Node>, Dice),
    /// Each event is dropped with this chance.
    Thinned {
        node: Box<Node>,
        chance: f64,
        dice: Dice,
    },
    /// The node's events, each [`suffixed`] with the value that holds as it starts.
    Suffix {
        node: Box<Node>,
        suffix: Box<Node>,
        /// All that it can give, by their text.
        values: BTreeMap<String, Word>,
    },
    /// Each event of `from` is shared among the whole numbers from its value to that of `to`.
    Range {
        from: Box<Node>,
        to: Box<Node>,
        /// All that it can give.
        values: BTreeMap<i128, Word>,
    },
}

/// Chance that depends only on the time, so that a cycle is the same however often it is asked for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dice(pub u32);

impl Dice {
    /// At least 0, and under 1.
    pub fn roll(self, time: Fraction) -> f64 {
        let mut hasher = DefaultHasher::new();
        (self.0, time.numerator(), time.denominator()).hash(&mut hasher);
        f64::from(hasher.finish() as u32) / 2_f64.powi(32)
    }
}

pub(super) fn suffixed(value: &str, suffix: &str) -> String {
    format!("{value}:{suffix}")
}

/// A value as it was written.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    /// Where it starts, in characters from the start of the pattern.
    pub offset: usize,
    /// Its value, if it is a number.
    pub number: Option<Fraction>,
}

impl Word {
    pub fn new(text: String, offset: usize) -> Self {
        Self {
            number: Fraction::from_decimal(&text),
            text,
            offset,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A node and the part of the cycle that it fills.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub node: Node,
    pub start: Fraction,
    pub end: Fraction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pace {
    Faster,
    Slower,
}

impl Pace {
    /// How many of the node's cycles pass in one of ours. Nothing for zero, which silences the node.
    pub fn speed(self, by: Fraction) -> Option<Fraction> {
        let inverse = Fraction::ONE.over(by).ok()?;
        Some(if self == Self::Faster { by } else { inverse })
    }
}

impl Node {
    /// A number that the parser supplies itself.
    pub fn constant(number: Fraction) -> Self {
        Self::Word(Word {
            text: String::new(),
            offset: 0,
            number: Some(number),
        })
    }

    /// The words that can become this node's values, which leaves out the arguments of its operators.
    pub fn words(&self) -> Vec<&Word> {
        match self {
            Self::Rest => Vec::new(),
            Self::Word(word) => vec![word],
            Self::Sequence(steps) => steps.iter().flat_map(|step| step.node.words()).collect(),
            Self::Stack(parts) | Self::Choice(parts, _) => {
                parts.iter().flat_map(Self::words).collect()
            }
            Self::Repeat(node, _)
            | Self::Pace { node, .. }
            | Self::Euclid { node, .. }
            | Self::Thinned { node, .. } => node.words(),
            Self::Suffix { values, .. } => values.values().collect(),
            Self::Range { values, .. } => values.values().collect(),
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = Fraction> {
        self.words().into_iter().filter_map(|word| word.number)
    }

    /// A ceiling on the events and rests in any one cycle. It may be far too high, but is never too low.
    pub fn most_steps(&self) -> f64 {
        match self {
            Self::Rest | Self::Word(_) => 1.0,
            Self::Sequence(steps) => steps.iter().map(|step| step.node.most_steps()).sum(),
            Self::Stack(parts) => parts.iter().map(Self::most_steps).sum(),
            Self::Repeat(node, times) => node.most_steps() * *times as f64,
            Self::Pace { node, pace, by } => {
                let speeds = by.numbers().filter_map(|by| pace.speed(by));
                let cycles = speeds.map(most_cycles_touched).fold(1.0, f64::max);
                node.most_steps() * cycles * by.most_steps()
            }
            Self::Euclid {
                node,
                hits,
                steps,
                turn,
            } => {
                let longest = steps.numbers().map(Fraction::to_f64).fold(1.0, f64::max);
                let rhythms = hits.most_steps() * steps.most_steps() * turn.most_steps();
                node.most_steps() * longest * rhythms
            }
            Self::Choice(options, _) => options.iter().map(Self::most_steps).fold(1.0, f64::max),
            Self::Thinned { node, .. } => node.most_steps(),
            Self::Suffix { node, suffix, .. } => node.most_steps() * suffix.most_steps(),
            Self::Range { from, to, values } => {
                from.most_steps() * to.most_steps() * values.len().max(1) as f64
            }
        }
    }

    /// A number of cycles after which the node is sure to repeat, unless it has dice or that is too large to count.
    pub fn period(&self) -> Option<u64> {
        match self {
            Self::Rest | Self::Word(_) => Some(1),
            Self::Sequence(steps) => common_period(steps.iter().map(|step| step.node.period())),
            Self::Stack(parts) => common_period(parts.iter().map(Self::period)),
            Self::Repeat(node, _) => node.period(),
            Self::Pace { node, pace, by } => {
                let inner = Fraction::whole(node.period()?.into());
                let speeds = by.numbers().filter_map(|by| pace.speed(by));
                let periods =
                    speeds.map(|speed| inner.over(speed).ok()?.numerator().try_into().ok());
                common_period(periods.chain([by.period()]))
            }
            Self::Euclid {
                node,
                hits,
                steps,
                turn,
            } => common_period([node, hits, steps, turn].map(|part| part.period())),
            Self::Choice(..) | Self::Thinned { .. } => None,
            Self::Suffix { node, suffix, .. } => common_period([node.period(), suffix.period()]),
            Self::Range { from, to, .. } => common_period([from.period(), to.period()]),
        }
    }
}

/// How many of a node's cycles one of ours can overlap, when the node runs at this speed.
fn most_cycles_touched(speed: Fraction) -> f64 {
    let edges_line_up = speed.is_whole() || speed.numerator() == 1;
    speed.ceil() as f64 + if edges_line_up { 0.0 } else { 1.0 }
}

/// The least common multiple.
pub(crate) fn common_period(periods: impl IntoIterator<Item = Option<u64>>) -> Option<u64> {
    periods.into_iter().try_fold(1_u64, |common, period| {
        let period = period?;
        (common / common.gcd(&period)).checked_mul(period)
    })
}
