//! The two things that a hero runs out of.

use std::fmt;

use serde::Deserialize;

use super::stat::Stat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Supply {
    Food,
    Drink,
}

impl Supply {
    pub const BOTH: [Self; 2] = [Self::Food, Self::Drink];

    /// The trait by which a monster takes it.
    pub fn stolen_by(self) -> Stat {
        match self {
            Self::Food => Stat::Thief,
            Self::Drink => Stat::Parch,
        }
    }
}

impl fmt::Display for Supply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Food => "food",
            Self::Drink => "drink",
        })
    }
}
