//! Short ways to type an action in the terminal.

use grid::Dir;

use crate::rules::Action;

/// A number picks while a prompt is up, and otherwise plays.
pub fn shortcut(typed: &str, is_prompted: bool) -> Option<Action> {
    let slot = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    Some(match typed {
        "w" => Action::Move(Dir::North),
        "d" => Action::Move(Dir::East),
        "s" => Action::Move(Dir::South),
        "a" => Action::Move(Dir::West),
        "." => Action::Wait,
        "x" if is_prompted => Action::Skip,
        _ if is_prompted => Action::Pick(slot(typed)?),
        _ => match typed.strip_prefix('x') {
            Some(number) => Action::Discard(slot(number)?),
            None => Action::Play {
                slot: slot(typed)?,
                target: None,
            },
        },
    })
}
