//! A game's run in progress, while it is not being played.

use engine::AnyRun;
use leptos::prelude::*;
use profile::Career;
use shell::Opened;
use shell::packs::slot;
use ui::ScreenEntry;

use crate::app::App;

/// The game's run in progress, in its own edition. A damaged one is set aside.
pub fn resume(app: App, screen: ScreenEntry) -> Option<Opened> {
    resume_from(app, screen, &slot(screen.game))
}

pub fn resume_from(app: App, screen: ScreenEntry, slot: &str) -> Option<Opened> {
    let save = untrack(|| app.store.save_of(slot))?;
    match Opened::from_save(screen.game, save) {
        Ok(opened) => Some(opened),
        Err(error) if error.is_from_newer_version() => {
            app.store.leave_to_newer(slot, &error.to_string());
            None
        }
        Err(error) => {
            app.store.set_save_aside(slot, &error.to_string());
            None
        }
    }
}

/// Whether starting another run would cost the player anything.
pub fn has_run_under_way(app: App, screen: ScreenEntry) -> bool {
    resume(app, screen).is_some_and(|saved| !saved.is_replaceable())
}

/// What giving up `run` would destroy, in sentences; empty if nothing.
pub fn cost_of_giving_up(app: App, run: &dyn AnyRun) -> String {
    let cost = |career: &Career| run.cost_of_giving_up(&career.progress);
    untrack(|| {
        app.store
            .with_career_on(run.about().id, run.options().pack(), cost)
    })
    .unwrap_or_default()
}

/// Gives up the run under way, if there is one. Call it before planning the next, which may depend on it.
pub fn abandon(app: App, screen: ScreenEntry) {
    if let Some(mut saved) = resume(app, screen).filter(|saved| !saved.run.log().is_empty()) {
        saved.give_up();
        app.outbox.take(screen.game, &saved);
        app.store
            .settle(&slot(screen.game), &*saved.run, saved.daily.as_deref());
    }
}

/// Drops a run that was opened but not played, so that the gate leads to one with the latest choices.
pub fn forget_unplayed(app: App, screen: ScreenEntry) {
    if resume(app, screen).is_some_and(|saved| saved.is_replaceable()) {
        app.store.drop_save(&slot(screen.game));
    }
}
