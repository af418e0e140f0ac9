//! The leaderboard screen.

use leptos::prelude::*;
use ranking::By;
use routes::{Request, Route};
use shell::editions;
use shell::selection::{self, Period, Selection};
use ui::Button;

use super::boards::{self, Boards};
use super::membership::MembershipButton;
use super::pickers::pickers;
use super::refusals::Refusals;
use super::rows::{Pager, Table, podium};
use crate::app::use_app;
use crate::browser;
use crate::network::listing::has_tried_daily;
use crate::network::{account, server_url};
use crate::widgets::{GameTabs, Sheet, dead_end, empty_list, play_button};

pub fn page(path: &str) -> AnyView {
    let app = use_app();
    let mut first = Selection::parse(path, &browser::today());
    if let Some(screen) = app.screens.first().filter(|_| first.game.is_empty()) {
        first.game = screen.id().to_owned();
    }
    if let Err(cause) = boards::screen_of(app, &first) {
        return dead_end("No such leaderboard", &cause);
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
        boards.choose(|selection| selection.switch_game(game));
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

fn heading(boards: Boards) -> String {
    let (game, board) = (boards.screen().game, boards.board.get());
    selection::heading(game, &board, boards.is_personal.get())
}

fn body(boards: Boards) -> AnyView {
    let (app, screen, board) = (boards.app, boards.screen(), boards.board.get());
    let is_today = board.date == Some(browser::today());
    let play = move || match is_today && editions::is_newest(screen.game) {
        true => play_button("Play the daily", Route::play(screen.id(), Request::Daily)),
        false => play_button("Start a run", Route::start(screen.id())),
    };
    match boards.listing.get() {
        None => empty_list("ui.hourglass", "Asking the server…", ().into_any()),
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
            empty_list("ui.warning", &cause, actions.into_any())
        }
        Some(Ok(listing)) if listing.total == 0 => {
            let text = match (boards.is_personal.get(), board.by) {
                (true, By::Score) => "Your best runs will be kept here, to watch and to race.",
                (true, By::Time) => "Your fastest wins will be kept here, to watch and to race.",
                (false, By::Score) => "Nobody is here yet. The first place is free.",
                (false, By::Time) => "Nobody has won against the server's clock yet.",
            };
            empty_list("ui.trophy", text, play())
        }
        Some(Ok(listing)) => {
            let is_sealed = is_today && !has_tried_daily(app.store, screen.game);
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
