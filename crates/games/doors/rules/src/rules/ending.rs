//! The ways in which a run ends.

use engine::content::Handle;

use crate::content::{Monster, Supply};

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Transcended,
    /// The hidden ending.
    Keeper,
    StageCleared,
    Slain(Handle<Monster>),
    Lacked(Supply),
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Transcended | Self::Keeper | Self::StageCleared)
    }

    pub fn cause(self) -> String {
        match self {
            Self::Transcended => "transcended".to_owned(),
            Self::Keeper => "became the keeper of the doors".to_owned(),
            Self::StageCleared => "cleared".to_owned(),
            Self::Slain(monster) => format!("slain by {}", monster.mention()),
            Self::Lacked(supply) => format!("lack of {supply}"),
        }
    }

    pub fn epilogue(self) -> Option<&'static str> {
        match self {
            Self::Transcended => {
                Some("You step into the light, and for once there is nothing to choose.")
            }
            Self::Keeper => Some(
                "The Doorkeeper hands you the ring of keys. Far above, somebody tries a handle.",
            ),
            _ => None,
        }
    }
}
