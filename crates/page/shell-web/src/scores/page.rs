//! The leaderboard screen.

use engine::OptionSpec;
use leptos::prelude::*;
use ranking::{Board, By};
use routes::{Request, Route};
use shell::outbox::sentence;
use ui::text::capitalised;
use ui::{Button, Picker, ScreenEntry};
use wasm_bindgen_futures::spawn_local;

use super::listing::{Listing, Row, has_tried_daily};
use super::membership::MembershipButton;
use super::rows::{PODIUM_PLACES, Pager, Table, podium};
use super::selection::{Period, Rows, Selection};
use super::{Refusals, account, server_url};
use crate::app::{App, find_screen, use_app};
use crate::browser;
use crate::pages::{self, GameTabs, Sheet, play_button, vacancy};
use crate::play::launch::chosen_options;

/// What the screen's parts share.
#[derive(Clone, Copy)]
struct Boards {
    app: App,
    selection: RwSignal<Selection>,
    board: Memo<Board>,
    /// Shows the player's own bests, by choice or for want of a server.
    is_personal: Memo<bool>,
    /// `None` while a board loads.
    listing: RwSignal<Option<Result<Listing, String>>>,
    leaders: RwSignal<Vec<Row>>,
}

pub fn page(path: &str) -> AnyView {
    let app = use_app();
    let mut first = Selection::parse(path);
    if let Some(screen) = app.screens.first().filter(|_| first.game.is_empty()) {
        first.game = screen.id().to_owned();
    }
    if let Err(error) = find_screen(app.screens, &first.game) {
        return pages::dead_end("No such leaderboard", &error.to_string());
    }
    let boards = Boards::new(app, first);
    let listing = Signal::derive(move || {
        boards
            .listing
            .get()
            .and_then(Result::ok)
            .unwrap_or_default()
    });
    let on_turn = UnsyncCallback::new(move |rows| boards.choose(|selection| selection.rows = rows));
    let picked = Signal::derive(move || boards.screen().id());
    let on_pick = UnsyncCallback::new(move |game: &'static str| {
        boards.choose(|selection| selection.game = game.to_owned());
    });
    view! {
        <Sheet title="Leaderboard" icon="ui.podium" class="scores">
            <div class="score-choices"><GameTabs picked on_pick />{pickers(boards)}</div>
            <div class="podium" aria-hidden="true">
                {move || podium(&boards.leaders.read(), boards.board.read().by)}
            </div>
            <section class="score-board">
                <Refusals />
                <h2 class="heading">{move || heading(boards)}</h2>
                {move || body(boards)}
                <Pager listing on_turn />
            </section>
            <Footer />
        </Sheet>
    }
    .into_any()
}

impl Boards {
    fn new(app: App, first: Selection) -> Self {
        let selection = RwSignal::new(first);
        let is_personal =
            Memo::new(move |_| selection.read().period == Period::Mine || server_url().is_none());
        let board = Memo::new(move |_| {
            let mut selection = selection.get();
            if is_personal.get() {
                selection.period = Period::Mine;
            }
            let screen = screen_of(app, &selection.game);
            if selection.difficulty.is_empty() {
                let chosen = chosen_options(app, screen);
                selection.difficulty = chosen.get(OptionSpec::DIFFICULTY.key).to_owned();
            }
            selection.board(screen.game.about())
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

    fn screen(self) -> ScreenEntry {
        screen_of(self.app, &self.board.read().game)
    }

    /// Changes the board, and goes to its top unless `change` says otherwise.
    fn choose(self, change: impl FnOnce(&mut Selection)) {
        let mut selection = self.selection.get_untracked();
        selection.rows = Rows::From(0);
        change(&mut selection);
        self.app.rename(&selection.route());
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
                self.show(Ok(Listing::personal(store, &board)));
                return showing;
            }
            spawn_local(async move {
                let is_wanted = || requests.try_get_value() == Some(request);
                let listing = Listing::fetch(&board, rows, key).await;
                if is_wanted() {
                    self.show(listing.map_err(|failure| sentence(&failure)));
                }
                let lacks_leaders = is_wanted() && self.leaders.with_untracked(Vec::is_empty);
                if lacks_leaders
                    && rows != Rows::From(0)
                    && let Ok(top) = Listing::fetch(&board, Rows::From(0), None).await
                    && is_wanted()
                {
                    self.crown(&top);
                }
            });
            showing
        });
    }

    fn show(self, listing: Result<Listing, String>) {
        listing.iter().for_each(|listing| self.crown(listing));
        self.listing.set(Some(listing));
    }

    fn crown(self, listing: &Listing) {
        if listing.total == 0 || listing.rows.first().is_some_and(|row| row.rank == 1) {
            self.leaders
                .set(listing.rows.iter().take(PODIUM_PLACES).cloned().collect());
        }
    }
}

fn screen_of(app: App, game: &str) -> ScreenEntry {
    find_screen(app.screens, game).expect("only a listed game is ever selected")
}

fn pickers(boards: Boards) -> impl IntoView {
    const ORDERS: [By; 2] = [By::Score, By::Time];
    let names = |words: &[&str]| {
        words
            .iter()
            .map(|word| capitalised(word))
            .collect::<Vec<_>>()
    };
    let order = Signal::derive(move || usize::from(boards.board.read().by == By::Time));
    let pick_order = move |index: usize| boards.choose(|selection| selection.by = ORDERS[index]);

    let period = Signal::derive(move || match boards.selection.read().period {
        Period::AllTime => 0_usize,
        Period::Daily(_) => 1,
        Period::Mine => 2,
    });
    let pick_period = move |index: usize| {
        let periods = [
            Period::AllTime,
            Period::Daily(browser::today()),
            Period::Mine,
        ];
        boards.choose(|selection| selection.period = periods[index].clone());
    };

    // A daily has one difficulty.
    let offered = Memo::new(move |_| {
        let all = ranking::difficulties(boards.screen().game.about());
        boards.board.read().date.is_none().then_some(all)
    });
    let difficulties = move |all: &'static [&'static str]| {
        let picked = Signal::derive(move || {
            let board = boards.board.read();
            all.iter()
                .position(|one| *one == board.difficulty)
                .unwrap_or(0)
        });
        let on_pick = move |index: usize| {
            boards.choose(|selection| selection.difficulty = all[index].to_owned())
        };
        view! { <Picker label="Difficulty" choices=names(all) picked on_pick /> }
    };
    view! {
        <Picker label="Order" choices=names(&ORDERS.map(By::word)) picked=order on_pick=pick_order />
        <Show when=|| server_url().is_some()>
            <Picker label="Period" choices=names(&["all time", "daily", "mine"]) picked=period on_pick=pick_period />
        </Show>
        {move || offered.get().map(difficulties)}
    }
}

fn heading(boards: Boards) -> String {
    let board = boards.board.get();
    let what = match (boards.is_personal.get(), board.by) {
        (true, By::Score) => "your best scores",
        (true, By::Time) => "your fastest wins",
        (false, By::Score) => "best scores",
        (false, By::Time) => "fastest wins",
    };
    let which = board.date.unwrap_or(board.difficulty);
    format!("{}, {which}: {what}", boards.screen().game.about().name)
}

fn body(boards: Boards) -> AnyView {
    let (app, screen, board) = (boards.app, boards.screen(), boards.board.get());
    let is_today = board.date == Some(browser::today());
    let play = move || match is_today {
        true => play_button("Play the daily", Route::play(screen.id(), Request::Daily)),
        false => play_button("Start a run", Route::start(screen.id())),
    };
    match boards.listing.get() {
        None => vacancy("ui.hourglass", "Asking the server…", ().into_any()),
        Some(Err(cause)) => {
            let again = move || {
                app.outbox.send_soon();
                boards.selection.notify();
            };
            let mine = move || boards.choose(|selection| selection.period = Period::Mine);
            let actions = view! {
                <div class="actions">
                    <Button icon="ui.again" label="Try again" on_press=again />
                    <Button icon="ui.chart" label="My own bests" on_press=mine />
                </div>
            };
            vacancy("ui.warning", &cause, actions.into_any())
        }
        Some(Ok(listing)) if listing.total == 0 => {
            let text = match (boards.is_personal.get(), board.by) {
                (true, By::Score) => "Your best runs will be kept here, to watch and to race.",
                (true, By::Time) => "Your fastest wins will be kept here, to watch and to race.",
                (false, By::Score) => "Nobody is here yet. The first place is free.",
                (false, By::Time) => "Nobody has won against the server's clock yet.",
            };
            vacancy("ui.trophy", text, play())
        }
        Some(Ok(listing)) => {
            let is_sealed = is_today && !has_tried_daily(app.store, screen.id());
            let seal = is_sealed.then(|| {
                view! { <div class="rank-note"><p>"These runs open once your own try is over."</p>{play()}</div> }
            });
            view! { {seal}<Table screen listing by=board.by is_sealed /> }.into_any()
        }
    }
}

#[component]
fn Footer() -> impl IntoView {
    let store = use_app().store;
    let words = Memo::new(move |_| {
        let waiting = account::with(store, |account| account.waiting.len());
        match (server_url(), account::key(store), waiting) {
            (None, ..) => (
                "Set a server",
                "With no server, these are your own runs.".to_owned(),
            ),
            (_, None, _) => (
                "Join",
                "You are only looking: none of your runs is sent.".to_owned(),
            ),
            (_, _, 0) => (
                "Name and rows",
                format!("Your ranked runs are sent as {}.", account::name()),
            ),
            _ => (
                "Name and rows",
                format!("Runs waiting to be sent: {waiting}."),
            ),
        }
    });
    view! {
        <div class="rank-note score-footer">
            <p>{move || words.get().1}</p>
            <MembershipButton label=move || words.get().0 />
        </div>
    }
}
