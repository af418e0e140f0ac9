//! What the player's input asks of the screen.

use grid::{Dir, Point};
use input::Press;

use super::travel::Walk;
use crate::rules::Action;

/// A skill that has been raised, and the target whose result is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub slot: u8,
    pub at: Point,
}

impl Aim {
    pub fn action(self) -> Action {
        Action::Skill {
            slot: self.slot,
            at: self.at,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// Take this step, which may be a blow, and then go on for as long as the walk does.
    Travel(Walk, Dir),
    /// A held key's repeat, which may take the next step of a walk that way.
    WalkOn(Dir),
    /// Show the hero walking into something solid. It takes no turn.
    Bump(Point),
    /// Inspect the tile under the mouse, or stop.
    Hover(Option<Point>),
    /// Inspect a tile until the next turn, or stop.
    Pin(Option<Point>),
    /// Move the keyboard's cursor, or put it away.
    MoveCursor(Option<Point>),
    /// Raise a skill or move its aim, or put it away.
    Aim(Option<Aim>),
    Open(Sheet),
    Refuse(&'static str),
    /// Stop walking, and do no more.
    Halt,
    /// Stop travelling. If the hero was not, the press is the shell's.
    Cancel,
    /// The input is the screen's, and changes nothing.
    Ignore,
}

impl Intent {
    /// Whether a walk that is under way ends before this is carried out.
    pub fn stops_walking(self) -> bool {
        !matches!(self, Self::WalkOn(_) | Self::Hover(_) | Self::Ignore)
    }
}

/// The screen's own dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Inventory,
    Log,
}

impl Sheet {
    pub(super) fn on_key(key: &str) -> Option<Self> {
        match key {
            "b" => Some(Self::Inventory),
            "l" => Some(Self::Log),
            _ => None,
        }
    }

    /// The key that opens it closes it too.
    pub fn is_closed_by(self, press: &Press) -> bool {
        Self::on_key(&press.key) == Some(self) && !press.repeat
    }
}
