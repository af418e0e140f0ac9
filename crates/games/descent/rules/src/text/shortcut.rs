//! Short ways to type an action.

use crate::rules::{Action, Descent, Location};

/// A number for a door or a choice, and `o` to go on. A stage in play has its game's own.
pub fn shortcut(run: &Descent, typed: &str) -> Option<Action> {
    if let Some(stage) = run.playing() {
        return stage.guest.shortcut(typed);
    }
    if typed == "o" {
        return Some(Action::Onward);
    }
    let index = typed.parse::<u8>().ok()?.checked_sub(1)?;
    match run.location {
        Location::Fork => Some(Action::Enter(index)),
        Location::Stage(_) | Location::Halt(_) => Some(Action::Choose(index)),
    }
}
