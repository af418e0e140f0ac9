//! Loading the packs that the player has kept.

use engine::Pack;
use leptos::prelude::*;
use ui::ScreenEntry;

use crate::app::App;
use crate::screens::{find_screen, games};

/// The screen of the game that a kept pack makes. `None` if it is not here, or has yet to be checked.
pub fn load(app: App, hash: &str) -> Option<ScreenEntry> {
    let stored = untrack(|| app.store.pack(hash)).filter(|stored| stored.is_checked)?;
    let plain = find_screen(app.screens, &stored.game).ok()?;
    let mut editions = plain.game.editions().into_iter();
    let loaded = editions.find_map(|edition| edition.named(edition.rules(), Some(hash)).ok());
    let game = match loaded {
        Some(game) => game,
        None => packs::game_of(&games(app.screens), &Pack::from_code(&stored.code).ok()?).ok()?,
    };
    (game.pack_hash() == Some(hash)).then_some(ScreenEntry { game, ..plain })
}
