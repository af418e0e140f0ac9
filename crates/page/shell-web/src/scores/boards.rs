//! The board that is selected, and its rows as they arrive.

use engine::OptionSpec;
use leptos::prelude::*;
use ranking::Board;
use shell::editions;
use shell::listing::{Listing, Row};
use shell::outbox::sentence;
use shell::selection::{Period, Rows, Selection};
use ui::ScreenEntry;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::browser;
use crate::network::{account, listing, server_url};
use crate::screens::find_screen;
use crate::session::launch::chosen_options;

const SELECTED: &str = "only listed games and editions are ever selected";

#[derive(Clone, Copy)]
pub(super) struct Boards {
    pub app: App,
    pub selection: RwSignal<Selection>,
    pub board: Memo<Board>,
    /// Shows the player's own bests, by choice or for want of a server.
    pub is_personal: Memo<bool>,
    /// `None` while a board loads.
    pub listing: RwSignal<Option<Result<Listing, String>>>,
    pub leaders: RwSignal<Vec<Row>>,
}

/// The screen of the selected game and edition, or why there is none.
pub(super) fn screen_of(app: App, selection: &Selection) -> Result<ScreenEntry, String> {
    let screen = find_screen(app.screens, &selection.game).map_err(|error| error.to_string())?;
    let game = editions::named(screen.game, &selection.rules).map_err(|error| error.to_string())?;
    Ok(ScreenEntry { game, ..screen })
}

impl Boards {
    /// `first` must have a [screen](screen_of).
    pub fn new(app: App, first: Selection) -> Self {
        let selection = RwSignal::new(first);
        let is_personal =
            Memo::new(move |_| selection.read().period == Period::Mine || server_url().is_none());
        let board = Memo::new(move |_| {
            let mut selection = selection.get();
            if is_personal.get() {
                selection.period = Period::Mine;
            }
            let screen = screen_of(app, &selection).expect(SELECTED);
            if selection.difficulty.is_empty() {
                let chosen = chosen_options(app, screen);
                selection.difficulty = chosen.get(OptionSpec::DIFFICULTY.key).to_owned();
            }
            selection.board(screen.game)
        });
        let boards = Self {
            app,
            selection,
            board,
            is_personal,
            listing: RwSignal::new(None),
            leaders: RwSignal::default(),
        };
        boards.follow_selection();
        boards
    }

    /// With the board's edition. Tracked.
    pub fn screen(self) -> ScreenEntry {
        screen_of(self.app, &Selection::around_me(&self.board.read())).expect(SELECTED)
    }

    /// Changes the board, and goes to its top unless `change` says otherwise.
    pub fn choose(self, change: impl FnOnce(&mut Selection)) {
        let mut selection = self.selection.get_untracked();
        selection.rows = Rows::From(0);
        change(&mut selection);
        self.app.rename(&selection.route(&browser::today()));
        self.selection.set(selection);
    }

    fn follow_selection(self) {
        let store = self.app.store;
        let asker = Memo::new(move |_| (server_url(), account::key(store)));
        let requests = StoredValue::new(0_u32);
        Effect::new(move |shown: Option<(Board, bool)>| {
            self.app.outbox.track_answers();
            let (board, is_personal) = (self.board.get(), self.is_personal.get());
            let (rows, (_, key)) = (self.selection.read().rows, asker.get());
            *requests.write_value() += 1;
            let request = requests.get_value();
            let showing = (board.clone(), is_personal);
            if shown.as_ref() != Some(&showing) {
                self.listing.set(None);
                self.leaders.set(Vec::new());
            }
            if is_personal {
                self.show(Ok(store.with(|profile| Listing::personal(profile, &board))));
                return showing;
            }
            spawn_local(async move {
                let is_wanted = || requests.try_get_value() == Some(request);
                let listing = listing::fetch(&board, rows, key).await;
                if is_wanted() {
                    self.show(listing.map_err(|failure| sentence(&failure)));
                }
                let lacks_leaders = is_wanted() && self.leaders.with_untracked(Vec::is_empty);
                if lacks_leaders
                    && rows != Rows::From(0)
                    && let Ok(top) = listing::fetch(&board, Rows::From(0), None).await
                    && is_wanted()
                {
                    self.note_leaders(&top);
                }
            });
            showing
        });
    }

    fn show(self, listing: Result<Listing, String>) {
        if let Ok(listing) = &listing {
            self.note_leaders(listing);
        }
        self.listing.set(Some(listing));
    }

    fn note_leaders(self, listing: &Listing) {
        if let Some(leaders) = listing.leaders() {
            self.leaders.set(leaders);
        }
    }
}
