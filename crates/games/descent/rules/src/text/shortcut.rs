//! Short ways to type an action.

use crate::rules::{Action, Descent, Location};

/// The signs for the relics that are used by hand, by slot.
pub const HANDS: [char; 2] = ['[', ']'];

/// A number for a door or a choice, and `o` to go on. A stage in play has its game's own.
pub fn shortcut(run: &Descent, typed: &str) -> Option<Action> {
    if let Some(action) = by_hand(run, typed) {
        return Some(action);
    }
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

/// `[` for the first target, and `[2` for the second.
fn by_hand(run: &Descent, typed: &str) -> Option<Action> {
    let slot = HANDS.iter().position(|sign| typed.starts_with(*sign))? as u8;
    let place = match typed[1..].trim() {
        "" => 0,
        number => number.parse::<usize>().ok()?.checked_sub(1)?,
    };
    let targets = run.targets(slot).unwrap_or_default();
    // No target has this id, so the action is refused with the reason.
    let target = targets.get(place).map_or(u32::MAX, |target| target.id);
    Some(Action::Use { slot, target })
}
