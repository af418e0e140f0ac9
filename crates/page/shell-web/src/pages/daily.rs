//! The Daily Five's own page: today, the streak and the calendar.

use engine::{Options, Record};
use leptos::prelude::*;
use routes::{Request, Route};
use shell::selection::{Period, Selection};
use shell::{Opened, daily, sharing};
use ui::{Button, Copyable, ScreenEntry, dom};

use crate::app::{App, use_app};
use crate::browser;
use crate::session::lobby::lobby;
use crate::widgets::{Sheet, game_banner};

pub fn daily(screen: ScreenEntry) -> AnyView {
    let (app, today) = (use_app(), browser::today());
    let about = screen.game.about();
    let go = move |request| app.go(&Route::play(about.id, request));
    let play_day = Callback::new(move |options| {
        go(Request::Custom {
            seed: None,
            options,
            rules: Some(screen.game.rules()),
        });
    });
    let calendar = (screen.start_panel)(lobby(
        app,
        screen,
        RwSignal::new(Options::default()),
        play_day,
    ));
    let streak = app
        .store
        .with(|profile| daily::streak_words(profile, &today));
    let streak = streak.unwrap_or_else(|| "Play today to start a streak".to_owned());
    let result = todays_result(app, screen, &today);
    let (class, label) = match (app.store.run_under_way(about.id), &result) {
        (Some(_), _) => ("primary", "Continue"),
        (None, None) => ("primary", "Play today's five"),
        (None, Some(_)) => ("", "Practise today's"),
    };
    let board = Selection {
        period: Period::Daily(today.clone()),
        ..Selection::top_of(about.id)
    };
    let board = board.route(&today);
    view! {
        <Sheet title=about.name icon=about.emblem wall=screen.wall class="daily-page">
            {game_banner(screen, streak)}
            {result.map(|text| view! { <Copyable label="Today's result" button="Copy" rows=8 text /> })}
            {calendar}
            <p class="dim footnote">"Past days are unranked. A streak forgives one missed day a week."</p>
            <div class="actions start-actions">
                <Button icon="ui.podium" label="Board" on_press=move || app.go(&board) />
                <Button class icon="ui.play" label on_press=move || go(Request::Any) />
            </div>
        </Sheet>
    }
    .into_any()
}

fn todays_result(app: App, screen: ScreenEntry, today: &str) -> Option<String> {
    let finished = app
        .store
        .with(|profile| daily::first_try(profile, today).cloned())?;
    let record = Record::from_code(&finished.code).ok()?;
    let ended = Opened {
        daily: finished.daily,
        ..Opened::new(screen.game.resume(&record).ok()?, 0)
    };
    let link = dom::share_link(&sharing::link_for_result(screen.game, &ended));
    sharing::result_text(screen.game, &ended, &link)
}
