//! One die, with all that bends it.

use engine::Stream;

use super::chance::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    Only,
    BetterOfTwo,
    WorseOfTwo,
}

impl Keeps {
    /// A blessing and a curse cancel out.
    pub fn given(is_blessed: bool, is_cursed: bool) -> Self {
        match (is_blessed, is_cursed) {
            (true, false) => Self::BetterOfTwo,
            (false, true) => Self::WorseOfTwo,
            _ => Self::Only,
        }
    }
}

/// It runs from 0 to `top`.
#[derive(Clone, Copy, Debug)]
pub struct Die {
    pub top: u32,
    pub keeps: Keeps,
    /// A nought counts as the top.
    pub wild: bool,
    /// Any other roll below this counts as this.
    pub floor: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub value: u32,
    /// The second of two rolls was kept.
    pub is_second: bool,
    /// What the die showed, before it was counted as something else.
    pub shown: u32,
}

impl Die {
    fn value_of(self, shown: u32) -> u32 {
        if self.wild && shown == 0 {
            self.top
        } else {
            shown.max(self.floor.min(self.top))
        }
    }

    pub fn roll(self, dice: &mut Stream) -> Roll {
        let mut throw = |is_second| {
            let shown = dice.below(self.top + 1);
            Roll {
                value: self.value_of(shown),
                is_second,
                shown,
            }
        };
        let first = throw(false);
        if self.keeps == Keeps::Only {
            return first;
        }
        let second = throw(true);
        let is_kept = match self.keeps {
            Keeps::WorseOfTwo => second.value < first.value,
            _ => second.value > first.value,
        };
        if is_kept { second } else { first }
    }

    /// Of the `(top + 1)²` ways for two dice to fall, how many give each value.
    pub fn ways(self) -> Vec<u32> {
        let sides = self.top + 1;
        let mut ways = vec![0; sides as usize];
        for shown in 0..sides {
            ways[self.value_of(shown) as usize] += 1;
        }
        let mut lower = 0;
        for count in &mut ways {
            let faces = *count;
            let higher = sides - lower - faces;
            *count = match self.keeps {
                Keeps::Only => faces * sides,
                Keeps::BetterOfTwo => faces * (faces + 2 * lower),
                Keeps::WorseOfTwo => faces * (faces + 2 * higher),
            };
            lower += faces;
        }
        ways
    }

    /// The chance of each value.
    pub fn chances<C: Chance>(self) -> Vec<C> {
        let all = (self.top + 1).pow(2);
        let ways = self.ways().into_iter();
        ways.map(|count| C::ratio(count, all)).collect()
    }
}
