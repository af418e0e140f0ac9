//! What a game's own panels are given of the profile and of the next run.

use engine::Options;
use leptos::prelude::*;
use ui::{AnyLobby, ScreenEntry};

use super::saved;
use crate::app::App;
use crate::browser;

pub fn lobby(
    app: App,
    screen: ScreenEntry,
    options: RwSignal<Options>,
    start: Callback<Options>,
) -> AnyLobby {
    AnyLobby {
        game: screen.game,
        options,
        progress: Memo::new(move |_| {
            app.store
                .with_career_of(screen.game, |career| career.progress.clone())
        })
        .into(),
        store_progress: Callback::new(move |progress| {
            saved::forget_unplayed(app, screen);
            app.store.update(|profile| {
                profile
                    .career_on_mut(screen.id(), screen.game.pack_hash())
                    .progress = progress
            });
        }),
        start,
        dailies: Signal::derive(move || {
            app.store.with_career_of(screen.game, |career| {
                let rules = screen.game.rules();
                let played =
                    |date: &str| Some((date.to_owned(), career.daily(rules, date)?.clone()));
                career.daily_dates(rules).filter_map(played).collect()
            })
        }),
        today: browser::today,
        won: Signal::derive(move || {
            app.store.with(|profile| {
                let won = profile.games.iter().filter(|(_, career)| career.wins > 0);
                won.map(|(game, _)| game.clone()).collect()
            })
        }),
    }
}
