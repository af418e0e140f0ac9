//! What a run is being played for, and all that follows from that.

use engine::AnyGame;

use crate::contest::ContestId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The game's own run, which its gate leads to.
    Solo,
    /// Against a rival or a ghost.
    Race(RaceState),
    /// A run that is neither saved nor settled, and earns nothing: in the workshop, or taken over from a replay.
    Practice,
    /// It is saved apart, and never settled.
    Prologue,
    Contest(ContestId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceState {
    /// A rival is running too.
    Live,
    /// Nobody else's clock is running, as against a ghost.
    Alone,
    /// The race has its result, though the run may go on.
    Decided,
}

impl Purpose {
    /// The name that the run is saved under. A race has its own, so that the solo run stays as it is.
    pub fn slot(self, game: &dyn AnyGame) -> Option<String> {
        match self {
            Self::Solo => Some(crate::packs::slot(game)),
            Self::Race(_) => Some(Self::race_slot(game.about().id)),
            Self::Contest(id) => Some(id.slot()),
            Self::Practice => None,
            Self::Prologue => Some(crate::prologue::SLOT.to_owned()),
        }
    }

    pub fn race_slot(game: &str) -> String {
        format!("race-{game}")
    }

    /// Why the run is not for the leaderboards, in a sentence.
    pub fn why_unranked(self) -> Option<&'static str> {
        match self {
            Self::Solo => None,
            Self::Race(_) => Some("Races are not ranked."),
            Self::Contest(_) => Some("A contest has a board of its own."),
            Self::Practice | Self::Prologue => Some("Practice is not ranked."),
        }
    }

    /// Whether a menu or a hidden tab stops the clock.
    pub fn can_pause(self) -> bool {
        self != Self::Race(RaceState::Live)
    }

    pub fn contest(self) -> Option<ContestId> {
        match self {
            Self::Contest(id) => Some(id),
            _ => None,
        }
    }

    pub fn is_decided(self) -> bool {
        self == Self::Race(RaceState::Decided)
    }

    /// Whether the shell leads the player on, with its end screen, new runs and the debug panel.
    /// A race has ways of its own.
    pub fn is_led_by_shell(self) -> bool {
        !matches!(self, Self::Race(_))
    }
}
