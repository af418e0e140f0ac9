//! Short ways to type an action in the terminal.

use crate::content::Attribute;
use crate::rules::Action;

pub fn shortcut(typed: &str) -> Option<Action> {
    if let Ok(number) = typed.parse::<u8>() {
        return number.checked_sub(1).map(Action::Open);
    }
    match typed.to_lowercase().as_str() {
        "w" => Some(Action::Rest),
        "b" => Some(Action::WearBest),
        "x" => Some(Action::ClearOut),
        key => Attribute::from_key(key).map(Action::Raise),
    }
}
