//! Short ways to type an action.

use crate::content::Tile;
use crate::rules::Action;

pub fn shortcut(typed: &str) -> Option<Action> {
    match typed.trim().to_ascii_lowercase().as_str() {
        "u" => Some(Action::LevelUp),
        "h" => Some(Action::Hint),
        name => Tile::named(name).map(Action::Press),
    }
}
