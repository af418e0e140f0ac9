//! A run against a rival or a ghost has a save of its own, so that the game's solo run stays as it is.

use engine::Record;
use leptos::prelude::untrack;
use shell::{Opened, Purpose};
use ui::ScreenEntry;

use super::{packs, saved};
use crate::app::App;

pub fn slot(game: &str) -> String {
    Purpose::race_slot(game)
}

pub fn resume(app: App, screen: ScreenEntry) -> Option<Opened> {
    load_pack(app, screen.id());
    saved::resume_from(app, screen, &slot(screen.id()))
}

/// Loads the pack that the game's saved race is on, if there is one.
pub fn load_pack(app: App, game: &str) -> Option<ScreenEntry> {
    let save = untrack(|| app.store.save_of(&slot(game)))?;
    packs::load(app, Record::from_code(&save.code).ok()?.options.pack()?)
}

/// Gives up the run that an earlier race left unfinished, so that what it earned is not lost.
pub fn abandon(app: App, screen: ScreenEntry) {
    if let Some(mut saved) = resume(app, screen).filter(|saved| !saved.run.log().is_empty()) {
        saved.give_up();
        app.store.settle(&slot(screen.id()), &*saved.run, None);
    }
}
