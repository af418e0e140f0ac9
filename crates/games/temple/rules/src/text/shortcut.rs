//! Short ways to type an action.

use crate::rules::action::Action;
use crate::rules::compass::{Slide, Way};

/// `u`, `r`, `o`, or a slide such as `b e 2` or `be2`; one cell if the number is left out.
pub(crate) fn parse(typed: &str) -> Option<Action> {
    let symbols: Vec<char> = typed
        .to_lowercase()
        .chars()
        .filter(|symbol| !symbol.is_whitespace())
        .collect();
    let (stone, way, cells) = match symbols[..] {
        ['u'] => return Some(Action::Undo),
        ['r'] => return Some(Action::Restart),
        ['o'] => return Some(Action::Oracle),
        [stone, way] => (stone, way, 1),
        [stone, way, cells] => (stone, way, cells.to_digit(10)? as u8),
        _ => return None,
    };
    let way = match way {
        'n' => Way::North,
        'e' => Way::East,
        's' => Way::South,
        'w' => Way::West,
        _ => return None,
    };
    Some(Action::Slide(Slide {
        stone: stone.to_ascii_uppercase(),
        way,
        cells,
    }))
}
