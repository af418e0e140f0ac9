//! Short ways to type an action in the terminal.

use crate::content::Attribute;
use crate::rules::{Action, Door, Prompt};
use crate::view::View;

pub fn shortcut(view: &View, typed: &str) -> Option<Action> {
    if let Ok(number) = typed.parse::<u8>() {
        return numbered(view, number.checked_sub(1)?);
    }
    let camp = view
        .room
        .doors
        .iter()
        .position(|door| matches!(door, Door::Camp));
    match typed.to_lowercase().as_str() {
        "w" if view.is_at_camp() => Some(Action::Leave),
        "w" => Some(camp.map_or(Action::Rest, |door| Action::Open(door as u8))),
        "b" => Some(Action::WearBest),
        "x" if view.has_stakes() => Some(Action::Sell),
        "x" => Some(Action::ClearOut),
        key => Attribute::from_key(key).map(Action::Raise),
    }
}

/// A number answers whatever is being asked.
fn numbered(view: &View, index: u8) -> Option<Action> {
    match view.prompt() {
        None => Some(Action::Open(index)),
        Some(Prompt::Pick) => Some(Action::Choose(index)),
        Some(Prompt::Camp) => Some(Action::Buy(index)),
        Some(Prompt::Nerve | Prompt::Swap(_)) => {
            let answer = *view.legal_commands().get(usize::from(index))?;
            Some(answer.into())
        }
    }
}
