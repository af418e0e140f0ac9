//! The two things that a hero runs out of.

use std::fmt;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Supply {
    Food,
    Drink,
}

impl Supply {
    pub const BOTH: [Self; 2] = [Self::Food, Self::Drink];
}

impl fmt::Display for Supply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Food => "food",
            Self::Drink => "drink",
        })
    }
}
