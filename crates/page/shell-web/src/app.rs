//! The root of the page: what all its parts share, and which of them is showing.

use engine::BadOptions;
use leptos::prelude::*;
use routes::Route;
use ui::{Button, Dialog, ScreenEntry, dom, keys};
use wasm_bindgen::JsValue;

use crate::pages::{self, Scene};
use crate::play::launch::Plan;
use crate::scores::{self, Outbox};
use crate::storage::{KeyWarning, Status, Store, export_profile};
use crate::{Races, Workshop, book, browser, hub, look, play};

/// In context everywhere.
#[derive(Clone, Copy)]
pub struct App {
    pub screens: &'static [ScreenEntry],
    pub store: Store,
    /// `None` in a page that is built without them.
    pub races: Option<Races>,
    /// `?debug`: a scratch profile, and runs that accept cheats.
    pub is_debug: bool,
    /// The letter, in the hub's plan, of what the hero last used.
    pub last_used: StoredValue<Option<char>>,
    pub outbox: Outbox,
    /// A run that has been launched, and asks for its ticket as its page opens.
    pub launched: StoredValue<Option<Plan>>,
    /// Counts arrivals, so that arriving at the same route again builds its page afresh.
    visits: RwSignal<u32>,
}

pub fn use_app() -> App {
    expect_context()
}

pub fn find_screen(screens: &[ScreenEntry], id: &str) -> Result<ScreenEntry, BadOptions> {
    let found = screens.iter().find(|screen| screen.id() == id).copied();
    found.ok_or_else(|| BadOptions::unknown("game", id, screens.iter().map(ScreenEntry::id)))
}

impl App {
    /// Goes to another route. The Back button returns.
    pub fn go(self, route: &Route) {
        let _ = location().set_hash(&route.to_string());
    }

    /// Shows a route afresh, in place of the present one.
    pub fn replace(self, route: &Route) {
        self.rename(route);
        self.arrive();
    }

    /// Changes the address alone.
    pub fn rename(self, route: &Route) {
        let address = route.to_string();
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    }

    fn arrive(self) {
        self.visits.update(|visits| *visits += 1);
    }
}

pub fn root(
    screens: &'static [ScreenEntry],
    workshop: Option<Workshop>,
    races: Option<Races>,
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
        visits: RwSignal::new(0),
    };
    provide_context(app);
    keys::install();
    look::install();
    pages::keep_for_offline();
    dom::listen(&window(), "hashchange", move |_: web_sys::Event| {
        app.arrive()
    });
    let status = Memo::new(move |_| store.status.get());
    let content = move || match (status.get(), workshop) {
        (_, Some(workshop)) => untrack(|| workshop(screens, play::scratch_room)),
        (Status::Loading, _) => ().into_any(),
        (Status::Elsewhere, _) => view! { <Elsewhere /> }.into_any(),
        (Status::Ready, _) => afresh(app.visits, move || page(app)).into_any(),
    };
    view! {
        {content}
        <StorageNews />
        <crate::controls::Gamepad />
        <div id="sparks" aria-hidden="true"></div>
        <div id="announcer" class="spoken" role="status"></div>
    }
}

/// Builds a view from nothing each time `count` changes. A plain closure would patch the old elements.
pub fn afresh(
    count: RwSignal<u32>,
    build: impl Fn() -> AnyView + Clone + Send + 'static,
) -> impl IntoView {
    view! { <For each=move || [count.get()] key=|count| *count children=move |_| untrack(&build) /> }
}

fn page(app: App) -> AnyView {
    let with_screen =
        |id: &str, build: &dyn Fn(ScreenEntry) -> AnyView| match find_screen(app.screens, id) {
            Ok(screen) => build(screen),
            Err(error) => pages::dead_end("No such place", &error.to_string()),
        };
    match Route::parse(&location().hash().unwrap_or_default()) {
        Route::Hub => hub::hub(),
        Route::Menu => pages::menu(),
        Route::Settings => pages::settings(),
        Route::Play { game, request } => {
            with_screen(&game, &|screen| play::enter(screen, &request))
        }
        Route::Start { game } => with_screen(&game, &pages::start),
        Route::Book { chapter, game } => match app.screens.first() {
            Some(first) if game.is_empty() => book::page(chapter, *first),
            _ => with_screen(&game, &|screen| book::page(chapter, screen)),
        },
        Route::Replay { code } => pages::replay(code),
        Route::Scores { path } => scores::page(&path),
        Route::Race { path } => match app.races {
            Some(races) => (races.page)(&path),
            None => pages::dead_end("No such place", "this page was built without races"),
        },
        Route::Companion { .. } => crate::companion::change_sides(),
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
    let dismiss = UnsyncCallback::new(move |()| store.news.set(None));
    view! {
        <Show when=move || store.news.with(Option::is_some)>
            <Dialog title="About your saves" icon="ui.warning" on_close=dismiss>
                <p role="alert">{move || store.news.get()}</p>
                <KeyWarning />
                <div class="actions">
                    <Button icon="ui.share" label="Export profile" on_press=move || export_profile(store) />
                    <Button class="primary" first=true label="Play on" on_press=dismiss />
                </div>
            </Dialog>
        </Show>
    }
}
