//! The root of the page: it sets up what all parts share, and shows the one that the address names.

use leptos::prelude::*;
use routes::Route;
use shell::daily::DAILY_GAME;
use ui::{Button, Dialog, ScreenEntry, dom, gesture, guard, keys};

use crate::app::{App, ExamplePacks, Races, use_app};
use crate::controls::Gamepad;
use crate::network::{Outbox, contest};
use crate::screens::find_screen;
use crate::settings::{self, KeyWarning};
use crate::storage::{Status, Store};
use crate::widgets::{Scene, afresh, dead_end};
use crate::{appearance, book, browser, companion, contests, hub, packs, pages, play, scores};

/// Builds the `?edit` page.
pub type Workshop = fn() -> AnyView;

pub fn root(
    screens: &'static [ScreenEntry],
    workshop: Option<Workshop>,
    races: Option<Races>,
    example_packs: ExamplePacks,
) -> impl IntoView {
    let workshop = workshop.filter(|_| browser::has_flag("edit"));
    if workshop.is_some() {
        ui::sprites::follow_edits();
    }
    let is_debug = browser::has_flag("debug");
    let is_scratch = is_debug || workshop.is_some();
    let store = if is_scratch {
        Store::scratch()
    } else {
        Store::open()
    };
    let app = App {
        screens,
        store,
        races,
        is_debug,
        last_used: StoredValue::new(None),
        outbox: Outbox::open(store),
        launched: StoredValue::new(None),
        example_packs,
        offered_pack: StoredValue::new(None),
        refused_file: StoredValue::new(None),
        visits: RwSignal::new(0),
    };
    provide_context(app);
    contest::keep_sending(store);
    guard::install();
    gesture::forbid_flings();
    keys::install();
    appearance::install();
    settings::keep_for_offline();
    dom::listen(&window(), "hashchange", move |_: web_sys::Event| {
        app.arrive()
    });
    if workshop.is_none() {
        packs::follow_drops(app);
    }
    let status = Memo::new(move |_| store.status());
    Effect::new(move || {
        if status.get() != Status::Loading {
            appearance::remove_title();
        }
    });
    guard::watch(move || (status.get(), app.visits.get()));
    let content = move || match (status.get(), workshop) {
        (_, Some(workshop)) => untrack(workshop),
        (Status::Loading, _) => ().into_any(),
        (Status::Elsewhere, _) => view! { <Elsewhere /> }.into_any(),
        (Status::Ready, _) => afresh(app.visits, move || page(app)).into_any(),
    };
    view! {
        {content}
        <StorageNews />
        <Gamepad />
        <div id="sparks" aria-hidden="true"></div>
        <div id="announcer" class="spoken" role="status"></div>
    }
}

fn page(app: App) -> AnyView {
    let with_screen =
        |id: &str, build: &dyn Fn(ScreenEntry) -> AnyView| match find_screen(app.screens, id) {
            Ok(screen) => build(screen),
            Err(error) => dead_end("No such place", &error.to_string()),
        };
    ui::outfit::wear(None);
    if let Some(own) = packs::own_pack(app).filter(|_| browser::route() == Route::Hub) {
        app.rename(&own);
    }
    match browser::route() {
        Route::Packs => packs::list(),
        Route::Pack { name } => packs::with_pack(&name, pages::pack_start),
        Route::Hub => pages::for_newcomer(app).unwrap_or_else(hub::hub),
        Route::Prologue => with_screen(DAILY_GAME, &pages::prologue),
        Route::Prisoners => pages::prisoners(),
        Route::Ending => pages::ending(),
        Route::Menu => pages::menu(),
        Route::Settings => settings::page(),
        Route::Play { game, request } => match request.pack() {
            Some(name) => packs::with_pack(name, |screen| {
                play::enter(screen, &shell::packs::request_within(screen.game, &request))
            }),
            None => with_screen(&game, &|screen| play::enter(screen, &request)),
        },
        Route::Start { game } if game == DAILY_GAME => with_screen(&game, &pages::daily),
        Route::Start { game } => with_screen(&game, &pages::start),
        Route::Book { chapter, game } => match app.screens.first() {
            Some(first) if game.is_empty() => book::page(chapter, *first),
            _ => with_screen(&game, &|screen| book::page(chapter, screen)),
        },
        Route::Replay { code, cue } => pages::replay(&code, &cue),
        Route::Run { id, cue } => pages::fetched_replay(id, cue),
        Route::Scores { path } => scores::page(&path),
        Route::Contest { path } => contests::page(&path),
        Route::Race { path } => match app.races {
            Some(races) => (races.page)(&path),
            None => dead_end("No such place", "this page was built without races"),
        },
        Route::Move { path } => match app.races {
            Some(races) => (races.moving)(&path),
            None => dead_end("No such place", "this page was built without races"),
        },
        Route::Companion { .. } => companion::change_sides(),
    }
}

#[component]
fn Elsewhere() -> impl IntoView {
    let store = use_app().store;
    view! {
        <Scene title="Open in another tab">
            <Dialog title="Open in another tab" icon="ui.lock">
                <p>"Only one tab plays at a time, so that neither overwrites the other's saves."</p>
                <Button class="primary" first=true label="Play here instead" on_press=move || store.take_over() />
            </Dialog>
        </Scene>
    }
}

#[component]
fn StorageNews() -> impl IntoView {
    let store = use_app().store;
    let dismiss = UnsyncCallback::new(move |()| store.dismiss_news());
    view! {
        <Show when=move || store.news().is_some()>
            <Dialog title="About your saves" icon="ui.warning" on_close=dismiss>
                <p role="alert">{move || store.news()}</p>
                <KeyWarning />
                <div class="actions">
                    <Button icon="ui.share" label="Export profile" on_press=move || store.export() />
                    <Button class="primary" first=true label="Play on" on_press=dismiss />
                </div>
            </Dialog>
        </Show>
    }
}
