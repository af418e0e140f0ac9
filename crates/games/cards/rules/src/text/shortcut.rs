//! Short ways to type an action in the terminal.

use grid::Dir;

use crate::rules::Action;

pub fn shortcut(typed: &str) -> Option<Action> {
    let slot = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    Some(match typed {
        "w" => Action::Move(Dir::North),
        "d" => Action::Move(Dir::East),
        "s" => Action::Move(Dir::South),
        "a" => Action::Move(Dir::West),
        "." => Action::Wait,
        _ => match typed.strip_prefix('x') {
            Some(number) => Action::Discard(slot(number)?),
            None => Action::Play {
                slot: slot(typed)?,
                target: None,
            },
        },
    })
}
