//! What input asks of the screen.

use super::menu::Menu;
use super::question::Question;
use crate::content::{Tile, Tool};
use crate::rules::Action;

/// One input may give several, to be carried out in order. An action is always the last.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Act(Action),
    /// Press a tile only if the player confirms it.
    Ask(Question),
    /// Move the cursor, or hide it.
    Select(Option<Tile>),
    /// Tell of a tile in the panel.
    Describe(Tile),
    /// Tell of a tile in the shell's bar, as the panel is busy.
    Notify(Tile),
    /// Say this to screen readers.
    Announce(String),
    OpenMenu(Menu),
    /// Light one of the menu's entries, or none.
    AimMenu(Option<usize>),
    CloseMenu,
    /// Show this page of the hint or inquest.
    ShowPage(usize),
    OpenBook,
    /// Show the pictures from which the strangers' law is named.
    OpenRiddle,
    /// Let the next press aim this tool, or press as usual.
    Aim(Option<u8>),
    /// Use the journey's relic on this tile.
    Pick(Tile),
    DescribeTool(Tool),
    ToggleRemainders,
}
