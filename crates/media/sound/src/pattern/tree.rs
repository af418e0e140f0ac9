//! A parsed pattern, and what can be known of it without playing it.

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
            Self::Stack(parts) => parts.iter().flat_map(Self::words).collect(),
            Self::Repeat(node, _) | Self::Pace { node, .. } | Self::Euclid { node, .. } => {
                node.words()
            }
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
        }
    }

    /// A number of cycles after which the node is sure to repeat, unless that is too large to count.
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
