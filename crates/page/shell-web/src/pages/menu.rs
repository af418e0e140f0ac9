//! The plain menu: a gate for each game, one tap from play.

use leptos::prelude::*;
use routes::{Chapter, Request, Route};
use shell::daily::DAILY_GAME;
use shell::selection::Selection;
use shell::statistics::best_score;
use ui::keys::Turn;
use ui::{Button, ScreenEntry, Sprite};

use crate::app::use_app;
use crate::browser;
use crate::screens::find_screen;
use crate::settings::BackupOffer;
use crate::widgets::{
    Archway, MAIN_GAME, MuteButton, Scene, enter_games_by_number, leave_on_cancel,
};

pub fn menu() -> AnyView {
    let app = use_app();
    enter_games_by_number();
    leave_on_cancel(Turn::InPlace, Route::Hub);
    let gates = app
        .screens
        .iter()
        .filter(|screen| screen.id() != DAILY_GAME)
        .zip(1..)
        .map(|(screen, number)| view! { <Gate screen=*screen number /> });
    let chapter =
        |chapter: Chapter, label| Some((Route::book(chapter, ""), chapter.sprite(), label));
    let leaderboard = Selection::top_of("").route(&browser::today());
    let has_daily = find_screen(app.screens, DAILY_GAME).is_ok();
    let places = [
        has_daily.then(|| (Route::start(DAILY_GAME), "descent.five", "Daily Five")),
        Some((Route::Prisoners, "ui.lock", "Prisoners")),
        Some((leaderboard, "ui.podium", "Leaderboard")),
        app.races.map(|_| (Route::race(""), "ui.race", "Races")),
        Some((
            Route::Contest {
                path: String::new(),
            },
            "ui.flag",
            "Contests",
        )),
        Some((Route::replay(""), "ui.eye", "Replays")),
        Some((Route::Packs, "ui.chest", "Packs")),
        chapter(Chapter::Statistics, "Statistics"),
        chapter(Chapter::Achievements, "Achievements"),
        chapter(Chapter::Codex, "Codex"),
        has_daily.then_some((Route::Prologue, "ui.hero", "Prologue")),
        Some((Route::Settings, "ui.gear", "Settings")),
    ];
    let place = |(route, icon, label): (Route, &'static str, &'static str)| {
        view! {
            <a class="place" href=route.to_string() on:click=|_| sound_web::effect("ui.click")>
                <Sprite id=icon />
                {label}
            </a>
        }
    };
    view! {
        <Scene title="" class="title">
            <h1 class="logo"><Sprite id="ui.logo" label="Undercroft" /></h1>
            <div class="hub-corner left">
                <Button bare=true icon="ui.back" label="Back to the hall" on_press=move || app.go(&Route::Hub) />
            </div>
            <BackupOffer class="in-corner" />
            <div class="hub-corner right"><MuteButton /></div>
            <ul class="gates" aria-label="Games">{gates.collect_view()}</ul>
            <nav class="places">{places.into_iter().flatten().map(place).collect_view()}</nav>
        </Scene>
    }
    .into_any()
}

#[component]
fn Gate(screen: ScreenEntry, number: u32) -> impl IntoView {
    let store = use_app().store;
    let about = screen.game.about();
    let standing = move || {
        let best = store.with_career(about.id, |career| best_score(screen.game, career));
        match store.run_under_way(about.id) {
            Some(save) => format!("Continue on {} {}", about.depth_name, save.depth),
            None if best > 0 => format!("Play · best {best}"),
            None => "Play".to_owned(),
        }
    };
    let has_won = move || store.with_career(about.id, |career| career.wins > 0);
    view! {
        <li class="gate" class:great=about.id == MAIN_GAME style=format!("--glow:var(--{})", screen.glow)>
            <a
                class="gate-way"
                href=Route::play(about.id, Request::Any).to_string()
                on:click=|_| sound_web::effect("ui.open")
            >
                <Archway screen />
                <span class="gate-words">
                    <strong>
                        <kbd aria-hidden="true">{number}</kbd>
                        {about.name}
                        <Show when=has_won><Sprite id="ui.trophy" scale=1.0 label="won" /></Show>
                    </strong>
                    <span class="gate-tagline">{about.tagline}</span>
                    <em><Sprite id="ui.play" scale=1.0 />" "{standing}</em>
                </span>
            </a>
            <a class="button gate-options" href=Route::start(about.id).to_string() aria-label=format!("New: {}", about.name)>
                <Sprite id="ui.dice" />
                <span>"New"</span>
            </a>
        </li>
    }
}
