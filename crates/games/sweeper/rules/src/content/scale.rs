//! Sets of kinds, weighed: what they may add to a number.

use engine::content::Table;

use super::kind::{Kind, KindSpec, MINE_STRENGTH};
use super::kind_set::KindSet;

/// Monsters are weaker than this, so that a set of strengths fits a `u16`.
pub(super) const STRENGTHS: usize = 16;

/// The two things that a number tells: its hundreds count mines, and the rest is strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Mines,
    Strength,
}

/// From `least` to `most`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub least: i16,
    pub most: i16,
}

impl Span {
    /// All that a monster could add to a number.
    pub const ANY_WEIGHT: Self = Self {
        least: 0,
        most: STRENGTHS as i16 - 1,
    };

    pub fn exactly(value: i16) -> Self {
        Self {
            least: value,
            most: value,
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            least: self.least + other.least,
            most: self.most + other.most,
        }
    }

    /// What may be left of this once `other` is taken from it.
    pub(crate) fn minus(self, other: Self) -> Self {
        Self {
            least: self.least - other.most,
            most: self.most - other.least,
        }
    }
}

impl Measure {
    pub const BOTH: [Self; 2] = [Self::Mines, Self::Strength];

    fn of(self, kind: Kind) -> u8 {
        match self {
            Self::Mines => kind.weight() / MINE_STRENGTH,
            Self::Strength => kind.weight() % MINE_STRENGTH,
        }
    }
}

/// Look-up tables over one ruleset's kinds.
#[derive(Debug)]
pub struct Scale {
    /// By measure and value: the kinds that weigh exactly that, and those that weigh less.
    exactly: [[KindSet; STRENGTHS]; 2],
    under: [[KindSet; STRENGTHS + 1]; 2],
    /// By kind: its weight and its strength, each as a bit. A mine's are those of 0.
    weights: [u16; KindSet::CAPACITY],
    strengths: [u16; KindSet::CAPACITY],
    pub mines: KindSet,
    pub disguised: KindSet,
    pub fogging: KindSet,
    /// Those whose weight is not their strength.
    pub miscounting: KindSet,
}

impl Scale {
    /// The table must fit a [`KindSet`], and its monsters be weaker than [`STRENGTHS`].
    pub(super) fn new(table: &Table<KindSpec>) -> Self {
        let matching = |test: &dyn Fn(Kind) -> bool| -> KindSet {
            table.iter().filter(|kind| test(*kind)).collect()
        };
        let exactly = |measure: Measure| {
            std::array::from_fn(|value| matching(&|kind| usize::from(measure.of(kind)) == value))
        };
        let under = |measure: Measure| {
            std::array::from_fn(|value| matching(&|kind| usize::from(measure.of(kind)) < value))
        };
        let [mut weights, mut strengths] = [[0; KindSet::CAPACITY]; 2];
        for kind in table {
            weights[kind.index()] = 1 << Measure::Strength.of(kind);
            strengths[kind.index()] = 1 << (kind.strength % MINE_STRENGTH);
        }
        Self {
            exactly: Measure::BOTH.map(exactly),
            under: Measure::BOTH.map(under),
            weights,
            strengths,
            mines: matching(&|kind| kind.is_mine()),
            disguised: matching(&|kind| kind.disguise().is_some()),
            fogging: matching(&|kind| kind.fogs),
            miscounting: matching(&|kind| kind.counts.is_some()),
        }
    }

    /// What one of `kinds` may weigh, by each of [`Measure::BOTH`].
    pub fn spans(&self, kinds: KindSet) -> [Span; 2] {
        let mines = Span {
            least: (kinds - self.mines).is_empty().into(),
            most: kinds.meets(self.mines).into(),
        };
        let weights = union(&self.weights, kinds);
        let strength = Span {
            least: weights.trailing_zeros() as i16,
            most: weights.checked_ilog2().unwrap_or(0) as i16,
        };
        [mines, strength]
    }

    /// The kinds whose weight is in the span.
    pub fn within(&self, measure: Measure, span: Span) -> KindSet {
        let under =
            |value: i16| self.under[measure as usize][value.clamp(0, STRENGTHS as i16) as usize];
        under(span.most + 1) - under(span.least)
    }

    /// The kinds that make up `total` with one of `others`.
    pub fn complements(&self, measure: Measure, others: KindSet, total: i16) -> KindSet {
        let exactly = &self.exactly[measure as usize];
        let values = (0..).zip(exactly).filter(|(_, kinds)| kinds.meets(others));
        values
            .filter_map(|(value, _): (i16, _)| exactly.get(usize::try_from(total - value).ok()?))
            .fold(KindSet::EMPTY, |all, kinds| all | *kinds)
    }

    /// Bit `n` is set if one of `kinds` has strength `n`.
    pub fn strengths(&self, kinds: KindSet) -> u16 {
        union(&self.strengths, kinds)
    }
}

fn union(bits: &[u16; KindSet::CAPACITY], kinds: KindSet) -> u16 {
    kinds.indices().fold(0, |all, index| all | bits[index])
}
