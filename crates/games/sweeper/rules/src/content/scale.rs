//! Sets of kinds, weighed: what they may add to a number, and what a press on them may cost.

use std::sync::LazyLock;

use crate::kind::{Kind, KindSet, MINE_STRENGTH, Nature};

/// Monsters are weaker than this, so that a set of strengths fits a `u16`.
const STRENGTHS: usize = 16;

struct Scale {
    /// By measure and value: the kinds that weigh exactly that, and those that weigh less.
    exactly: [[KindSet; STRENGTHS]; 2],
    under: [[KindSet; STRENGTHS + 1]; 2],
    /// By kind: its strength as a bit. A mine's is that of 0.
    bits: [u16; KindSet::CAPACITY],
    mines: KindSet,
    disguised: KindSet,
    fogging: KindSet,
}

static SCALE: LazyLock<Scale> = LazyLock::new(|| {
    let weighing = |measure: Measure, test: &dyn Fn(usize) -> bool| {
        KindSet::matching(|kind| test(measure.of(kind).into()))
    };
    let mut bits = [0; KindSet::CAPACITY];
    Kind::all().for_each(|kind| bits[kind.index()] = 1 << Measure::Strength.of(kind));
    Scale {
        exactly: Measure::BOTH
            .map(|measure| std::array::from_fn(|value| weighing(measure, &|own| own == value))),
        under: Measure::BOTH
            .map(|measure| std::array::from_fn(|value| weighing(measure, &|own| own < value))),
        bits,
        mines: KindSet::matching(Kind::is_mine),
        disguised: KindSet::matching(|kind| matches!(kind.nature(), Nature::Disguised(_))),
        fogging: KindSet::matching(|kind| kind.traits().fogs),
    }
});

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
    pub fn exactly(value: i16) -> Self {
        Self {
            least: value,
            most: value,
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            least: self.least + other.least,
            most: self.most + other.most,
        }
    }

    /// What may be left of this once `other` is taken from it.
    pub(super) fn minus(self, other: Self) -> Self {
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
            Self::Mines => kind.strength() / MINE_STRENGTH,
            Self::Strength => kind.strength() % MINE_STRENGTH,
        }
    }

    pub fn span(self, kinds: KindSet) -> Span {
        match self {
            Self::Mines => Span {
                least: (kinds - SCALE.mines).is_empty().into(),
                most: kinds.meets(SCALE.mines).into(),
            },
            Self::Strength => {
                let strengths = strengths(kinds);
                Span {
                    least: strengths.trailing_zeros() as i16,
                    most: strengths.checked_ilog2().unwrap_or(0) as i16,
                }
            }
        }
    }

    /// The kinds whose weight is in the span.
    pub(super) fn within(self, span: Span) -> KindSet {
        let under =
            |value: i16| SCALE.under[self as usize][value.clamp(0, STRENGTHS as i16) as usize];
        under(span.most + 1) - under(span.least)
    }

    /// The kinds that make up `total` with one of `others`.
    pub(super) fn complements(self, others: KindSet, total: i16) -> KindSet {
        let exactly = &SCALE.exactly[self as usize];
        let values = (0..).zip(exactly).filter(|(_, kinds)| kinds.meets(others));
        values
            .filter_map(|(value, _): (i16, _)| exactly.get(usize::try_from(total - value).ok()?))
            .fold(KindSet::EMPTY, |all, kinds| all | *kinds)
    }
}

fn strengths(kinds: KindSet) -> u16 {
    let bits = &SCALE.bits;
    kinds.iter().fold(0, |all, kind| all | bits[kind.index()])
}

pub(super) fn fogging() -> KindSet {
    SCALE.fogging
}

/// What a press may cost, in hearts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    /// Bit `n` is set if it may cost `n`.
    hearts: u16,
    pub may_be_mine: bool,
}

impl Costs {
    pub fn worst(self) -> u8 {
        if self.may_be_mine {
            MINE_STRENGTH
        } else {
            self.hearts.checked_ilog2().unwrap_or(0) as u8
        }
    }

    pub fn best(self) -> u8 {
        self.iter().next().unwrap_or(MINE_STRENGTH)
    }

    pub fn is_certain(self) -> bool {
        self.best() == self.worst()
    }

    /// Every cost but a mine's, from the least up.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let mut rest = self.hearts;
        std::iter::from_fn(move || {
            let cost = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(cost)
        })
    }

    /// A disguised monster does not fight while it is face down.
    pub fn of(kinds: KindSet, face_down: bool) -> Self {
        let meek = if face_down {
            kinds & SCALE.disguised
        } else {
            KindSet::EMPTY
        };
        Self {
            hearts: strengths(kinds - SCALE.mines - meek) | u16::from(!meek.is_empty()),
            may_be_mine: kinds.meets(SCALE.mines),
        }
    }
}
