//! What an action caused.

use std::fmt;

use engine::Millis;

use super::compass::{Slide, name};
use super::oracle::Hint;
use super::shop::{Fortune, Wager};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Slid(Slide),
    /// The slide that took a move back.
    Undid(Slide),
    Restarted,
    Foretold(Hint),
    Cleared(Clear),
    Entered {
        number: u32,
        par: u32,
        variation: bool,
    },
    ReachedShop,
    Smashed(Wager),
    /// The last chamber of a run that has one is behind.
    Escaped,
    Caught,
}

/// What a chamber took, and what it paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    /// The sarcophagus's own slide through the gate counts, as it does in the par.
    pub moves: u32,
    pub par: u32,
    /// Near enough to par, and without the oracle.
    pub efficient: bool,
    /// At par, and without the oracle.
    pub perfect: bool,
    pub mana: u32,
    pub points: u32,
    /// Time gained on the lava.
    pub gained: Millis,
}

impl fmt::Display for Event {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slid(slide) => write!(
                formatter,
                "You slide {} {} by {}.",
                name(slide.stone),
                slide.way,
                slide.cells
            ),
            Self::Undid(slide) => write!(
                formatter,
                "You take back the move of {}.",
                name(slide.stone)
            ),
            Self::Restarted => formatter.write_str("The stones return to where they began."),
            Self::Foretold(hint) => write!(formatter, "The oracle says: {hint}"),
            Self::Cleared(clear) => clear.fmt(formatter),
            Self::Entered {
                number,
                par,
                variation,
            } => {
                let echo = if *variation {
                    ", an echo of the last"
                } else {
                    ""
                };
                write!(formatter, "Chamber {number}{echo}: par {par}.")
            }
            Self::ReachedShop => {
                formatter.write_str("You reach the vase shop. The lava waits outside.")
            }
            Self::Smashed(Wager { stake, fortune, .. }) => match fortune {
                Fortune::Lost => write!(formatter, "The vase is empty. You lose {stake} mana."),
                Fortune::Returned => write!(formatter, "The vase returns your {stake} mana."),
                Fortune::Doubled => write!(formatter, "The vase doubles your {stake} mana!"),
            },
            Self::Escaped => formatter.write_str("The sarcophagus is free."),
            Self::Caught => formatter.write_str("The lava reaches the sarcophagus."),
        }
    }
}

impl fmt::Display for Clear {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "Cleared in {} moves, par {}: {} points",
            self.moves, self.par, self.points
        )?;
        if self.mana > 0 {
            write!(formatter, ", {} mana", self.mana)?;
        }
        if self.gained > 0 {
            write!(formatter, ", {} seconds gained", self.gained.div_ceil(1000))?;
        }
        formatter.write_str(".")
    }
}
