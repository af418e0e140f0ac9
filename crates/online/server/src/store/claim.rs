//! Who has the right to send a run.

use crate::Id;

/// A run's first sender, who stays its owner when the run itself is no longer kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claimant {
    Player(Id),
    /// The player has removed their rows, and this is their seal on the run.
    Sealed(Id),
    /// A moderator removed the run.
    Nobody,
}

impl Claimant {
    pub(super) fn sealed(player: Id, run: Id) -> Self {
        Self::Sealed(player.seal(run))
    }

    pub(super) fn player(self) -> Option<Id> {
        match self {
            Self::Player(player) => Some(player),
            Self::Sealed(_) | Self::Nobody => None,
        }
    }

    /// From `player` and `sealed`, as backups and SQLite have them.
    pub(crate) fn from_fields(player: Option<Id>, sealed: bool) -> Self {
        match player {
            Some(seal) if sealed => Self::Sealed(seal),
            Some(player) => Self::Player(player),
            None => Self::Nobody,
        }
    }

    pub(crate) fn fields(self) -> (Option<Id>, bool) {
        match self {
            Self::Player(player) => (Some(player), false),
            Self::Sealed(seal) => (Some(seal), true),
            Self::Nobody => (None, false),
        }
    }
}
