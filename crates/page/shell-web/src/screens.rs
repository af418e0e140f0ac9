//! Finding a game's screen among those that the page is built with.

use art::Sheet;
use engine::{AnyGame, BadOptions};
use ui::ScreenEntry;

/// With the game's newest edition.
pub fn find_screen(screens: &[ScreenEntry], id: &str) -> Result<ScreenEntry, BadOptions> {
    let found = screens.iter().find(|screen| screen.id() == id).copied();
    found.ok_or_else(|| BadOptions::unknown("game", id, screens.iter().map(ScreenEntry::id)))
}

pub fn games(screens: &[ScreenEntry]) -> Vec<&'static dyn AnyGame> {
    screens.iter().map(|screen| screen.game).collect()
}

/// Compiles the common sprites and every game's.
pub fn sprites(screens: &[ScreenEntry]) -> Sheet {
    let own = screens
        .iter()
        .flat_map(|screen| screen.game.about().sprites);
    let files: Vec<&str> = art::COMMON.iter().chain(own).copied().collect();
    Sheet::parse(&files).unwrap_or_else(|error| panic!("{error}"))
}
