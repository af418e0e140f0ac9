//! Leaving a stage that is over.

use input::Press;

use super::keyboard;

/// How much of a stage's result is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The stage is in play, or its last moment is still in view.
    NotYet,
    Shown,
    /// Put aside, to look at the board.
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Show,
    Onward,
}

/// Enter never leaves a result unseen.
pub fn key(panel: Panel, press: &Press) -> Option<Intent> {
    match panel {
        _ if !keyboard::goes_on(press) => None,
        Panel::NotYet => Some(Intent::Show),
        Panel::Shown | Panel::Aside => Some(Intent::Onward),
    }
}
