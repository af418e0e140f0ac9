//! Where the hall's blocks stand, and which games its gates lead to.

use grid::Rect;
use scenery::hall::Block;
use ui::ScreenEntry;

use crate::widgets::MAIN_GAME;

/// The variables by which the style sheet puts a block on its tiles.
pub fn place(area: Rect) -> String {
    format!(
        "--x:{};--y:{};--wide:{};--tall:{}",
        area.min.x,
        area.min.y,
        area.width(),
        area.height()
    )
}

/// The game whose gate this is, if the page has it. The lesser gates go in the list's order.
pub fn game_behind(gate: Block, screens: &[ScreenEntry]) -> Option<ScreenEntry> {
    let mut screens = screens.iter().copied();
    match (gate.letter.to_digit(10)? as usize).checked_sub(1) {
        None => screens.find(|screen| screen.id() == MAIN_GAME),
        Some(index) => screens.filter(|screen| screen.id() != MAIN_GAME).nth(index),
    }
}
