//! What the start screen and the end screen say about a run's rank.

use engine::Options;
use leptos::prelude::*;
use ranking::api::{Placing, Receipt};
use shell::Purpose;
use shell::eligibility::{self, Forecast};
use shell::outbox::Delivery;
use shell::selection::Selection;
use ui::{Button, ScreenEntry};

use super::membership::Membership;
use super::note::note;
use super::refusals::{self, Refusals};
use crate::app::use_app;
use crate::browser;
use crate::network::{account, server_url};

/// Whether the run that the start button would begin is ranked, and what to do if it is not.
#[component]
pub fn RankForecast(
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
        if account::key(store).is_none() {
            let cause = "Nothing is sent until you join the leaderboard.";
            return note("ui.lock", "Unranked", cause, join().into_any());
        }
        let ranked_run =
            || view! { <Button label="Play ranked" on_press=on_ranked_run /> }.into_any();
        match eligibility::forecast(screen.game, &options.get(), has_own_seed.get()) {
            Forecast::ByScoreAndTime => {
                let terms = format!("By score and by time, as {}.", account::name());
                note("ui.podium", "Ranked", &terms, ().into_any())
            }
            Forecast::ByScoreOnly => {
                let terms = "By score only, as you chose the seed.";
                note("ui.podium", "Ranked", terms, ranked_run())
            }
            Forecast::Debug => {
                let cause = "Debug runs are not ranked.";
                note("ui.bug", "Unranked", cause, ().into_any())
            }
            Forecast::Unranked(cause) => note("ui.lock", "Unranked", &cause, ranked_run()),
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
pub fn RankResult(
    screen: ScreenEntry,
    code: String,
    purpose: Purpose,
    is_joining: RwSignal<bool>,
) -> impl IntoView {
    let app = use_app();
    let outbox = app.outbox;
    let code = StoredValue::new(code);
    let delivery = Memo::new(move |before: Option<&Option<Delivery>>| {
        if let Some(cause) = purpose.why_unranked() {
            return Some(Delivery::Unranked(cause.to_owned()));
        }
        // A refusal leaves the profile once it is shown, and must stay on the screen.
        let refusal = before.cloned().flatten();
        let refusal = refusal.filter(|delivery| matches!(delivery, Delivery::Unranked(_)));
        outbox.delivery_of(&code.read_value()).or(refusal)
    });
    Effect::new(move || match delivery.get() {
        Some(Delivery::Held) if account::key(app.store).is_some() => outbox.queue_latest(),
        Some(Delivery::Unranked(_)) => refusals::acknowledge(app, &code.read_value()),
        _ => {}
    });
    let has_declined = move || account::with(app.store, |account| account.consent == Some(false));
    let note = move || {
        server_url().filter(|_| !has_declined())?;
        Some(match delivery.get()? {
            Delivery::Unranked(cause) => note("ui.lock", "Unranked", &cause, ().into_any()),
            Delivery::Held => {
                let join = view! { <Button label="Join" on_press=move || is_joining.set(true) /> };
                note(
                    "ui.podium",
                    "Leaderboard",
                    "See where this run ranks.",
                    join.into_any(),
                )
            }
            Delivery::Sending => note(
                "ui.hourglass",
                "Leaderboard",
                "The server is checking the run.",
                ().into_any(),
            ),
            Delivery::Delayed(mut cause) => {
                if screen.game.competition().against_clock {
                    cause.push_str(" This run ranks only if it arrives within a few minutes.");
                }
                let again =
                    view! { <Button label="Try now" on_press=move || outbox.send_soon() /> };
                note("ui.hourglass", "To be sent later", &cause, again.into_any())
            }
            Delivery::Ranked(receipt, remark) => placings(receipt, remark),
        })
    };
    view! {
        <div class="rank-note" role="status">{note}</div>
        <Refusals />
    }
}

fn placings(receipt: Receipt, remark: Option<String>) -> AnyView {
    let link = |placing: Placing| {
        let period = if placing.board.date.is_some() {
            "daily, "
        } else {
            ""
        };
        let whose = if placing.best {
            ""
        } else {
            " (an earlier run)"
        };
        let board = Selection::around_me(&placing.board).route(&browser::today());
        view! {
            <a class="rank-place" href=board.to_string()>
                <strong>{format!("#{}", placing.rank)}</strong>
                <span>{format!(" of {}", placing.total)}</span>
                <small>{format!(" {period}by {}{whose}", placing.board.by.word())}</small>
            </a>
        }
    };
    view! {
        <div class="rank-places">
            {receipt.places.into_iter().map(link).collect_view()}
            {remark.map(|remark| view! { <p>{remark}</p> })}
        </div>
    }
    .into_any()
}
