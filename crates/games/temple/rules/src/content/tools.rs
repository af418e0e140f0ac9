//! Tools: each is used once, on the chamber in which it is needed.

use engine::entry;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    pub id: String,
    pub name: String,
    /// It may have the gap `{amount}`.
    text: String,
    pub price: u32,
    pub(crate) does: Work,
}

entry!(Tool, "tool");

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Work {
    /// Takes a stone out.
    Lift,
    /// Turns a stone a quarter, about one of its cells.
    Turn,
    /// Takes one end off a beam.
    Chip,
    BreakPillar,
    /// Makes every stone plain, and takes the plates away.
    MakePlain,
    /// Stops the lava for this many seconds.
    Freeze(u8),
    /// The oracle gives this many answers, one after another.
    Guide(u8),
}

impl Tool {
    pub fn sprite(&self) -> String {
        format!("temple.tool_{}", self.id)
    }

    pub fn text(&self) -> String {
        match self.does {
            Work::Freeze(amount) | Work::Guide(amount) => {
                self.text.replace("{amount}", &amount.to_string())
            }
            _ => self.text.clone(),
        }
    }
}
