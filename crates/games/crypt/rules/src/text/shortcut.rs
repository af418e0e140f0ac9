//! Short ways to type an action in the terminal.

use grid::Dir;

use crate::rules::Action;

pub fn shortcut(typed: &str) -> Option<Action> {
    Some(match typed {
        "w" => Action::Move(Dir::North),
        "d" => Action::Move(Dir::East),
        "s" => Action::Move(Dir::South),
        "a" => Action::Move(Dir::West),
        "." => Action::Wait,
        "p" => Action::Drink,
        number => Action::Choose(number.parse::<u8>().ok()?.checked_sub(1)?),
    })
}
