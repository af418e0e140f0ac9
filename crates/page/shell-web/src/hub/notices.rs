//! What the hall tells a player: today's Daily Five, the next deeds, and the Warden's greeting.

use leptos::prelude::*;
use routes::{Request, Route};
use shell::daily::{self, DAILY_GAME};
use story::Prisoner;
use ui::dom::Timer;
use ui::{Sprite, dom};

use crate::app::use_app;
use crate::browser;
use crate::screens::find_screen;
use crate::widgets::{deed_of, warden_says};

const DEEDS_SHOWN: usize = 3;
const GREETING_MILLIS: f64 = 9000.0;

/// It leads into today's until that is played, and then to its result and the calendar.
pub fn daily_card() -> Option<AnyView> {
    let (app, today) = (use_app(), browser::today());
    let about = find_screen(app.screens, DAILY_GAME).ok()?.game.about();
    let is_under_way = app
        .store
        .run_under_way(DAILY_GAME)
        .is_some_and(|save| save.daily.is_some());
    let (is_played, standing, streak) = app.store.with(|profile| {
        let is_played = profile.has_played_daily(DAILY_GAME, &today);
        let standing = daily::standing(profile, is_under_way, &today);
        (is_played, standing, daily::streak_words(profile, &today))
    });
    let route = match (is_played, is_under_way) {
        (true, _) => Route::start(DAILY_GAME),
        (false, true) => Route::play(DAILY_GAME, Request::Any),
        (false, false) => Route::play(DAILY_GAME, Request::Daily),
    };
    let card = view! {
        <a class="button hub-daily" class:primary=!is_played href=route.to_string() on:click=|_| sound_web::effect("ui.open")>
            <Sprite id=if is_played { "ui.check" } else { "ui.calendar" } />
            <span><strong>{about.name}</strong><small>{standing}{streak.map(|words| format!(" · {words}"))}</small></span>
        </a>
    };
    Some(card.into_any())
}

pub fn deeds() -> AnyView {
    let store = use_app().store;
    let held: Vec<_> = store.with(|profile| Prisoner::still_held(profile).collect());
    let deed = |prisoner: &'static Prisoner| {
        let (about, deed) = deed_of(prisoner)?;
        Some(
            view! { <span><Sprite id=prisoner.sprite.as_str() /><span><b>{about.name}":"</b>" "{deed.text}</span></span> },
        )
    };
    let heading = match held.len() {
        0 => "All twelve are free. Each has a challenge for you.",
        _ => "To free a prisoner",
    };
    let deeds = held.into_iter().filter_map(deed).take(DEEDS_SHOWN);
    view! { <a class="hub-deeds" href=Route::Prisoners.to_string()><em>{heading}</em>{deeds.collect_view()}</a> }
        .into_any()
}

/// Presses pass through it, and it goes by itself.
pub fn greeting() -> AnyView {
    let line = use_app().store.greet();
    dom::announce(&format!("The Warden: {line}"));
    let is_shown = RwSignal::new(true);
    Timer::default().start(GREETING_MILLIS, move || is_shown.set(false));
    view! { <Show when=move || is_shown.get()>{warden_says(line.clone())}</Show> }.into_any()
}
