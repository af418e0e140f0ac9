//! What the start screen and the end screen say about a run's rank.

use engine::Options;
use leptos::prelude::*;
use ranking::api::{Place, Receipt};
use ranking::{Attempt, By};
use shell::outbox::Fate;
use ui::{Button, ScreenEntry, Sprite};

use super::selection::Selection;
use super::{Membership, Refusals, account, refusals, server_url};
use crate::app::use_app;

/// Whether the run that the start button would begin is ranked, and what to do if it is not.
#[component]
pub fn Prospect(
    screen: ScreenEntry,
    /// With what progress adds.
    options: Signal<Options>,
    has_own_seed: Signal<bool>,
    #[prop(into)] on_ranked_run: UnsyncCallback<()>,
) -> impl IntoView {
    let store = use_app().store;
    let is_joining = RwSignal::new(false);
    let join = move || view! { <Button label="Join" on_press=move || is_joining.set(true) /> };
    let note = move || {
        // With no server there is no rank to lose, and the leaderboard's page says how to set one.
        if server_url().is_none() {
            return ().into_any();
        }
        let options = options.get();
        let attempt = Attempt {
            ticket: !has_own_seed.get(),
            ..Attempt::planned(screen.game, &options)
        };
        let ranked_run =
            || view! { <Button label="Play ranked" on_press=on_ranked_run /> }.into_any();
        match attempt.boards() {
            _ if account::key(store).is_none() => {
                let cause = "Nothing is sent until you join the leaderboard.";
                note("ui.lock", "Unranked", cause, join().into_any())
            }
            Ok(boards) if boards.iter().any(|board| board.by == By::Time) => {
                let terms = format!("By score and by time, as {}.", account::name());
                note("ui.podium", "Ranked", &terms, ().into_any())
            }
            Ok(_) => note(
                "ui.podium",
                "Ranked",
                "By score only, as you chose the seed.",
                ranked_run(),
            ),
            Err(ranking::Unranked::Debug) => note(
                "ui.bug",
                "Unranked",
                "Debug runs are not ranked.",
                ().into_any(),
            ),
            Err(ranking::Unranked::Options(labels)) => {
                let cause = format!("Not the default: {labels}.");
                note("ui.lock", "Unranked", &cause, ranked_run())
            }
            Err(ranking::Unranked::NeedsTicket(_)) => {
                let cause = "This game ranks only on a seed from the server.";
                note("ui.lock", "Unranked", cause, ranked_run())
            }
            Err(cause) => note("ui.lock", "Unranked", &cause.to_string(), ranked_run()),
        }
    };
    view! {
        <Refusals />
        <div class="rank-note" role="status">{note}</div>
        <Show when=move || is_joining.get()><Membership on_close=move || is_joining.set(false) /></Show>
    }
}

/// Where the ended run with this code stands.
#[component]
pub fn Standing(
    screen: ScreenEntry,
    code: String,
    is_race: bool,
    is_joining: RwSignal<bool>,
) -> impl IntoView {
    let app = use_app();
    let outbox = app.outbox;
    let code = StoredValue::new(code);
    let fate = Memo::new(move |before: Option<&Option<Fate>>| {
        if is_race {
            return Some(Fate::Unranked("Races are not ranked.".to_owned()));
        }
        // A refusal leaves the profile once it is shown, and must stay on the screen.
        let refusal = before.cloned().flatten();
        let refusal = refusal.filter(|fate| matches!(fate, Fate::Unranked(_)));
        outbox.fate_of(&code.read_value()).or(refusal)
    });
    Effect::new(move || match fate.get() {
        Some(Fate::Held) if account::key(app.store).is_some() => outbox.queue_latest(),
        Some(Fate::Unranked(_)) => refusals::acknowledge(app, &code.read_value()),
        _ => {}
    });
    let has_declined = move || account::with(app.store, |account| account.consent == Some(false));
    let note = move || {
        server_url().filter(|_| !has_declined())?;
        Some(match fate.get()? {
            Fate::Unranked(cause) => note("ui.lock", "Unranked", &cause, ().into_any()),
            Fate::Held => {
                let join = view! { <Button label="Join" on_press=move || is_joining.set(true) /> };
                note(
                    "ui.podium",
                    "Leaderboard",
                    "See where this run ranks.",
                    join.into_any(),
                )
            }
            Fate::Sending => note(
                "ui.hourglass",
                "Leaderboard",
                "The server is checking the run.",
                ().into_any(),
            ),
            Fate::Delayed(mut cause) => {
                if screen.game.competition().against_clock {
                    cause.push_str(" This run ranks only if it arrives within a few minutes.");
                }
                let again =
                    view! { <Button label="Try now" on_press=move || outbox.send_soon() /> };
                note("ui.hourglass", "To be sent later", &cause, again.into_any())
            }
            Fate::Ranked(receipt, remark) => places(receipt, remark),
        })
    };
    view! {
        <div class="rank-note" role="status">{note}</div>
        <Refusals />
    }
}

pub(super) fn note(
    sprite: &'static str,
    title: &'static str,
    text: &str,
    action: AnyView,
) -> AnyView {
    view! {
        <Sprite id=sprite />
        <p><strong>{title}</strong>" "{text.to_owned()}</p>
        {action}
    }
    .into_any()
}

fn places(receipt: Receipt, remark: Option<String>) -> AnyView {
    let place = |place: Place| {
        let period = if place.board.date.is_some() {
            "daily, "
        } else {
            ""
        };
        let whose = if place.best { "" } else { " (an earlier run)" };
        view! {
            <a class="rank-place" href=Selection::around_me(&place.board).route().to_string()>
                <strong>{format!("#{}", place.rank)}</strong>
                <span>{format!(" of {}", place.total)}</span>
                <small>{format!(" {period}by {}{whose}", place.board.by.word())}</small>
            </a>
        }
    };
    view! {
        <div class="rank-places">
            {receipt.places.into_iter().map(place).collect_view()}
            {remark.map(|remark| view! { <p>{remark}</p> })}
        </div>
    }
    .into_any()
}
