//! What all the page's parts share, and the way from one route to another.

use engine::Pack;
use engine::content::Source;
use leptos::prelude::*;
use routes::Route;
use shell::plan::Plan;
use ui::ScreenEntry;
use wasm_bindgen::JsValue;

use crate::browser;
use crate::network::Outbox;
use crate::storage::Store;

/// The pages under `#/race/`.
#[derive(Clone, Copy)]
pub struct Races {
    /// Is given the rest of the address.
    pub page: fn(&str) -> AnyView,
    /// The pages under `#/move/`, likewise.
    pub moving: fn(&str) -> AnyView,
    /// The form for relays, STUN and TURN.
    pub settings: fn() -> AnyView,
}

/// The files of each of our own packs.
pub type ExamplePacks = &'static [&'static [Source<'static>]];

/// In context everywhere.
#[derive(Clone, Copy)]
pub struct App {
    /// Each with its game's newest edition.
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
    pub(crate) example_packs: ExamplePacks,
    /// The last that came in a file or was pasted. It is not kept until the player says so.
    pub(crate) offered_pack: StoredValue<Option<Pack>>,
    /// Why a file that was dropped on the page did not open.
    pub(crate) refused_file: StoredValue<Option<String>>,
    /// Counts arrivals, so that arriving at the same route again builds its page afresh.
    pub(crate) visits: RwSignal<u32>,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    /// Goes to another route. The Back button returns.
    pub fn go(self, route: &Route) {
        let _ = location().set_hash(&route.to_string());
    }

    /// The same, and builds its page afresh if the player is there already.
    pub fn visit(self, route: &Route) {
        match browser::route() == *route {
            true => self.arrive(),
            false => self.go(route),
        }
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

    /// The same, but the Back button returns to the address before.
    pub fn note_step(self, route: &Route) {
        let address = route.to_string();
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&address)));
    }

    /// The profile as an exported file has it.
    pub fn profile_to_move(self) -> String {
        untrack(|| self.store.backup()).to_file()
    }

    /// Ends or skips the prologue. The hall then counts as visited, so that it is not offered again.
    pub(crate) fn leave_prologue(self) {
        let visit = Some(browser::today());
        self.store
            .update(|profile| profile.chronicle.last_visit = visit);
        self.replace(&Route::Hub);
    }

    pub(crate) fn arrive(self) {
        self.visits.update(|visits| *visits += 1);
    }
}
