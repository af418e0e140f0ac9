//! The kinds of stage.

use std::fmt;

use engine::{About, Game};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What the Warden's last phase says about itself. Its sprites and sounds are among Descent's.
pub const FINALE: About = About {
    id: "finale",
    name: "The Last Lock",
    tagline: "Slide three stones into the Warden.",
    inspired_by: "Crypt and Temple",
    emblem: "descent.last_stone",
    depth_name: "round",
    achievements: &[],
    sprites: &[],
    sounds: &[],
};

/// The game in which a stage is played.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Crypt,
    Cards,
    Doors,
    Sweeper,
    Temple,
    /// The Warden's last phase.
    Finale,
}

impl Kind {
    /// The five games.
    pub const ALL: [Self; 5] = [
        Self::Crypt,
        Self::Cards,
        Self::Doors,
        Self::Sweeper,
        Self::Temple,
    ];

    /// The game's id, name and emblem.
    pub fn about(self) -> &'static About {
        match self {
            Self::Crypt => crypt::Crypt::ABOUT,
            Self::Cards => cards::Cards::ABOUT,
            Self::Doors => doors::Doors::ABOUT,
            Self::Sweeper => sweeper::Sweeper::ABOUT,
            Self::Temple => temple::Temple::ABOUT,
            Self::Finale => &FINALE,
        }
    }

    /// Failing it costs health, where failing a fight is death.
    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Sweeper | Self::Temple)
    }

    /// The ending of a run that was lost in this game, as in "slain by a rat in Crypt".
    pub(crate) fn ending(self, cause: &str) -> String {
        format!("{cause} in {self}")
    }

    /// Whether [`Self::ending`] wrote this. The simulator keeps only the words of an ending.
    pub(crate) fn is_named_in(self, ending: &str) -> bool {
        ending.ends_with(&self.ending(""))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.about().name)
    }
}
