//! The hearts that a press on a tile in doubt may take.

use crate::content::{KindSet, MINE_STRENGTH, Scale};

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
    pub fn of(scale: &Scale, kinds: KindSet, face_down: bool) -> Self {
        let meek = if face_down {
            kinds & scale.disguised
        } else {
            KindSet::EMPTY
        };
        Self {
            hearts: scale.strengths(kinds - scale.mines - meek) | u16::from(!meek.is_empty()),
            may_be_mine: kinds.meets(scale.mines),
        }
    }
}
