//! The player's own run, which is saved like any other and outlasts its race.

use engine::{AnyRun, Millis};
use leptos::prelude::*;
use shell_web::parts::{App, EndScreen, Menu, Opened, Session, game_view, race_save};
use ui::ScreenEntry;

use crate::saved;

pub fn opened(run: Box<dyn AnyRun>, clock: Millis) -> Opened {
    Opened::new(run, clock)
}

/// The saved run, if it is of the same race as `run`. One of another race is given up.
pub fn take_up(app: App, screen: ScreenEntry, run: &dyn AnyRun) -> Option<Opened> {
    saved::races().forget_handover();
    let is_same = |saved: &Opened| {
        let saved = &saved.run;
        (saved.rules(), saved.seed(), saved.options()) == (run.rules(), run.seed(), run.options())
    };
    let saved = race_save::resume(app, screen).filter(is_same);
    if saved.is_none() {
        race_save::abandon(app, screen);
    }
    saved
}

/// The run that a race left unfinished, with no rival.
pub fn alone(app: App, screen: ScreenEntry) -> Option<AnyView> {
    saved::races().forget_handover();
    let session = Session::race(app, screen, race_save::resume(app, screen)?, false);
    let on_close = UnsyncCallback::new(move |()| session.menu.set(None));
    Some(game_view(session, &|stage| {
        view! {
            {stage}
            <Show when=move || session.menu.get() == Some(Menu::End)><EndScreen session on_close /></Show>
        }
        .into_any()
    }))
}
