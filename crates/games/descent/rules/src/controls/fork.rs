//! Choosing a door. Doors count from 0, in the order of the view.

use input::Press;

use super::keyboard;
use super::lessons::{self, Taught};
use crate::view::DoorView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Enter {
        lane: u8,
    },
    Inspect {
        door: usize,
    },
    /// The press was meant for a door that is not there.
    Nothing,
}

/// `None` leaves the press to others. `focused` is the door that last had the focus.
pub fn key(doors: &[DoorView], focused: usize, taught: &Taught, press: &Press) -> Option<Intent> {
    match keyboard::numbered(press) {
        Some(door) if press.shift => Some(inspect(doors, door)),
        Some(door) => Some(choose(doors, door, taught)),
        None if press.key == "i" => Some(inspect(doors, focused)),
        None => None,
    }
}

/// A game that has never been taught is taught at its door, before any clock starts.
pub fn choose(doors: &[DoorView], door: usize, taught: &Taught) -> Intent {
    match doors.get(door) {
        Some(chosen) if lessons::is_due_at(chosen, taught) => Intent::Inspect { door },
        Some(chosen) => Intent::Enter { lane: chosen.lane },
        None => Intent::Nothing,
    }
}

fn inspect(doors: &[DoorView], door: usize) -> Intent {
    if door < doors.len() {
        Intent::Inspect { door }
    } else {
        Intent::Nothing
    }
}
