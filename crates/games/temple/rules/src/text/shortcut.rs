//! Short ways to type an action.

use crate::rules::action::Action;
use crate::rules::compass::{Slide, Way};
use crate::rules::gate::HARD;
use crate::rules::stone::Stone;
use crate::view::View;

/// `u`, `r`, `o`, `quick`, `hard`, or a slide such as `b e 2` or `be2`. With no number a stone slides one cell, and ice
/// all the way.
pub(crate) fn parse(view: &View, typed: &str) -> Option<Action> {
    let typed: String = typed.to_lowercase().split_whitespace().collect();
    match typed.as_str() {
        "u" => Some(Action::Undo),
        "r" => Some(Action::Restart),
        "o" => Some(Action::Oracle),
        "quick" => Some(Action::Enter { gate: 0 }),
        "hard" => Some(Action::Enter { gate: HARD }),
        _ => slide(view, &typed).map(Action::Slide),
    }
}

fn slide(view: &View, typed: &str) -> Option<Slide> {
    let mut symbols = typed.chars();
    let stone = symbols.next()?.to_ascii_uppercase();
    let way = match symbols.next()? {
        'n' => Way::North,
        'e' => Way::East,
        's' => Way::South,
        'w' => Way::West,
        _ => return None,
    };
    let (across, down) = way.step();
    let least = |stone: Stone| stone.slide(across + down).cells;
    let cells = match (symbols.next(), symbols.next()) {
        (None, _) => view.stone(stone).map_or(1, least),
        (Some(digit), None) => digit.to_digit(10)? as u8,
        (Some(_), Some(_)) => return None,
    };
    Some(Slide { stone, way, cells })
}
