//! The keys: their list, their places on a gamepad, and their way to the controls.

use input::Press;
use ui::{Pad, caps};

use crate::state::ScreenState;

pub const KEYS: &[(&str, &str)] = &[
    ("Arrows or W A S D", "Move the cursor"),
    ("Enter or Space", "Press the tile"),
    ("I", "Inspect it, or open its marking menu"),
    ("1 2 3 4 5 6 7 8 9", "Mark a strength"),
    ("Shift with 0 1", "Mark 10, 11"),
    ("X", "Mark a mine"),
    ("U 0", "Mark unsure, safe"),
    ("Backspace", "Clear the mark"),
    ("L", "Level up"),
    ("H", "Hint, then its reasons"),
    ("B", "The book: laws, tools and monsters"),
    ("F G", "Take up your first or second tool"),
    ("N", "Name the strangers' law"),
    ("R", "Remainders on or off"),
];

pub const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "X"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "H"),
    (Pad::LeftTrigger, "Backspace"),
    (Pad::RightTrigger, "L"),
];

/// Says whether the press was used.
pub fn take(state: ScreenState, press: &Press) -> bool {
    let Some(intents) = state.decide(|controls| controls.key(press)) else {
        return false;
    };
    state.carry_out(intents);
    true
}
