//! A run against a rival or a ghost has a save of its own, so that the game's solo run stays as it is.

use shell::{Opened, Purpose};
use ui::ScreenEntry;

use super::saved;
use crate::app::App;

pub fn slot(game: &str) -> String {
    Purpose::race_slot(game)
}

pub fn resume(app: App, screen: ScreenEntry) -> Option<Opened> {
    saved::resume_from(app, screen, &slot(screen.id()))
}

/// Gives up the run that an earlier race left unfinished, so that what it earned is not lost.
pub fn abandon(app: App, screen: ScreenEntry) {
    if let Some(mut saved) = resume(app, screen).filter(|saved| !saved.run.log().is_empty()) {
        saved.give_up();
        app.store.settle(&slot(screen.id()), &*saved.run, None);
    }
}
