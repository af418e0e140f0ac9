//! Choosing at a halt.

use input::Press;

use super::keyboard;
use crate::content::HaltKind;
use crate::rules::Action;
use crate::view::HaltView;

/// A choice that cannot be taken is tried all the same, so that the player hears why not.
pub fn key(halt: &HaltView, press: &Press) -> Option<Action> {
    match keyboard::numbered(press) {
        Some(index) if index < halt.choices.len() => Some(Action::Choose(index as u8)),
        _ if keyboard::goes_on(press) && halt.onward.is_some() => Some(Action::Onward),
        _ => None,
    }
}

/// The choice that takes the focus. None has it where a hasty Enter would spend, lose or guess something.
pub fn first_choice(halt: &HaltView) -> Option<usize> {
    use HaltKind::{Merchant, Overload, Vases, Writ};
    if matches!(halt.kind, Merchant | Vases | Overload | Writ) || halt.puzzle.is_some() {
        return None;
    }
    let mut choices = halt.choices.iter();
    choices.position(|choice| choice.refusal.is_none())
}
