//! Drawing a board: its podium, its rows and its pages.

use leptos::prelude::*;
use ranking::By;
use routes::Route;
use shell::listing::{Listing, Row, Run};
use shell::outbox::sentence;
use shell::selection::{PAGE_LENGTH, Rows};
use ui::{Button, Dialog, ScreenEntry, Sprite};
use wasm_bindgen_futures::spawn_local;

use crate::app::use_app;
use crate::network::listing::code_of;

/// A picture of what the first rows say.
pub fn podium(leaders: &[Row], by: By) -> AnyView {
    let step = |rank: usize| {
        let leader = leaders.get(rank - 1);
        let winner = leader.map(|row| {
            view! {
                <bdi>{row.name.clone()}</bdi>
                <Sprite id="ui.hero" idle=true mirror=rank == 3 />
            }
        });
        view! {
            <div class="podium-step" data-rank=rank>
                {winner}
                <p><strong>{rank}</strong>{leader.map(|row| row.figures(by).0)}</p>
            </div>
        }
    };
    view! {
        <Sprite id="ui.torch" idle=true />
        {[2, 1, 3].map(step)}
        <Sprite id="ui.torch" idle=true />
    }
    .into_any()
}

#[component]
pub fn Table(
    screen: ScreenEntry,
    listing: Listing,
    by: By,
    /// The runs cannot be watched yet.
    is_sealed: bool,
) -> impl IntoView {
    let app = use_app();
    let fault = RwSignal::new(None);
    let open = move |run: Run, route: fn(&str) -> Route| {
        move || {
            let run = run.clone();
            spawn_local(async move {
                match code_of(run, app.store, screen.game).await {
                    // The player has gone elsewhere in the meantime.
                    _ if fault.is_disposed() => {}
                    Ok(code) => app.go(&route(&code)),
                    Err(failure) => fault.set(Some(sentence(&failure))),
                }
            });
        }
    };
    let own_rank = listing.own.as_ref().map(|own| own.rank);
    let row = move |row: Row| {
        let (figure, tie_breaker) = row.figures(by);
        let is_own = Some(row.rank) == own_rank;
        let action = |icon: &'static str, verb: &str, route| {
            let label = format!("{verb}: {}", row.name);
            view! { <Button bare=true icon label disabled=is_sealed on_press=open(row.run.clone(), route) /> }
        };
        let watch = action("ui.eye", "Watch", Route::replay);
        let race =
            (app.races.is_some()).then(|| action("ui.ghost", "Race this ghost", Route::ghost));
        view! {
            <li class="score-row" class:own=is_own data-rank=row.rank>
                <span class="score-rank">{row.rank}</span>
                <span class="score-name">
                    <bdi>{row.name}</bdi>
                    <small>{is_own.then_some("You · ")}{tie_breaker}</small>
                </span>
                <strong>{figure}</strong>
                {watch}
                {race}
            </li>
        }
    };
    view! {
        <ol class="score-rows" aria-label="Rows">
            {listing.into_rows().into_iter().map(row).collect_view()}
        </ol>
        <Show when=move || fault.with(Option::is_some)>
            <Dialog
                title="That run does not open"
                icon="ui.warning"
                on_close=UnsyncCallback::new(move |()| fault.set(None))
            >
                <p role="alert">{fault}</p>
            </Dialog>
        </Show>
    }
}

/// It stays in place while a page loads, so that it keeps the focus.
#[component]
pub fn Pager(listing: Signal<Listing>, on_turn: UnsyncCallback<Rows>) -> impl IntoView {
    let span = Memo::new(move |_| {
        listing.with(|listing| {
            let (first, last) = listing.span();
            (first, last, listing.total)
        })
    });
    let earlier = move || on_turn.run(listing.with_untracked(Listing::previous_page));
    let later = move || on_turn.run(listing.with_untracked(Listing::next_page));
    let is_first = Signal::derive(move || span.get().0 == 1);
    let is_last = Signal::derive(move || span.with(|(_, last, total)| last >= total));
    let has_no_row = Signal::derive(move || listing.with(|listing| listing.own.is_none()));
    view! {
        <nav class="score-pager" aria-label="Pages" hidden=move || span.with(|span| span.2 <= PAGE_LENGTH)>
            <Button bare=true icon="ui.up" label="Top" disabled=is_first on_press=move || on_turn.run(Rows::From(0)) />
            <Button bare=true icon="ui.left" label="Previous page" disabled=is_first on_press=earlier />
            <span role="status">{move || span.with(|(first, last, total)| format!("{first}–{last} of {total}"))}</span>
            <Button bare=true icon="ui.right" label="Next page" disabled=is_last on_press=later />
            <Button label="Around me" disabled=has_no_row on_press=move || on_turn.run(Rows::AroundMe) />
        </nav>
    }
}
