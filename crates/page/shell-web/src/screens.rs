//! Finding a game's screen among those that the page is built with.

use engine::BadOptions;
use ui::ScreenEntry;

/// With the game's newest edition.
pub fn find_screen(screens: &[ScreenEntry], id: &str) -> Result<ScreenEntry, BadOptions> {
    let found = screens.iter().find(|screen| screen.id() == id).copied();
    found.ok_or_else(|| BadOptions::unknown("game", id, screens.iter().map(ScreenEntry::id)))
}
