//! What a game's address leads to: a run in progress, an end screen, a question or a new run.

use engine::{Options, Record, RecordError, Seed};
use input::Press;
use leptos::prelude::*;
use profile::FinishedRun;
use routes::Request;
use shell::arrival::{Arrival, Opening};
use shell::daily::{self, DAILY_GAME};
use shell::plan::Plan;
use shell::{Opened, editions, sharing};
use ui::{Confirm, Host, ScreenEntry, keys};

use super::opening;
use super::stage::{solo_view, stage};
use crate::app::use_app;
use crate::browser;
use crate::session::{Session, history, launch, saved};
use crate::widgets::{Scene, dead_end};

/// The page for `#/GAME`.
pub fn enter(screen: ScreenEntry, request: &Request) -> AnyView {
    let app = use_app();
    let launched = app.launched.write_value().take();
    if let Some(plan) = launched {
        return opening::open(screen, plan);
    }
    let today = &browser::today();
    let request = &match screen.id() {
        DAILY_GAME => daily::request(
            request,
            app.store.run_under_way(DAILY_GAME).is_some(),
            today,
        ),
        _ => request.clone(),
    };
    let arrival = Arrival {
        game: screen.game,
        request,
        today,
        played_here: history::played_here(),
    };
    let saved = saved::resume(app, screen);
    let with_plan =
        |go_on: fn(ScreenEntry, Plan) -> AnyView| match launch::plan(app, screen, |planner| {
            planner.for_request(request)
        }) {
            Ok(plan) => go_on(screen, plan),
            Err(error) => dead_end("No such edition", &error.to_string()),
        };
    match app.store.with(|profile| arrival.decide(saved, profile)) {
        Opening::Resume(saved) if saved.needs_new_ticket(browser::epoch_seconds()) => {
            let renewal = launch::plan(app, screen, |planner| planner.renewal(&saved));
            opening::open(screen, renewal)
        }
        Opening::Resume(saved) => {
            let session = Session::solo(app, screen, saved);
            let offer = sharing::newest_instead(screen.game, request);
            solo_view(
                session,
                offer.filter(|_| !editions::is_newest(session.screen.game)),
            )
        }
        Opening::Ended(finished) => ending_again(screen, finished),
        Opening::AskToReplace => with_plan(ask_to_replace),
        Opening::Start => with_plan(opening::open),
    }
}

/// A game's screen on a run that is never saved, for the workshop.
pub fn practice(screen: ScreenEntry, seed: Seed) -> AnyView {
    let app = use_app();
    let plan = launch::plan(app, screen, |planner| {
        planner.exact(Some(seed), Options::default())
    });
    request_animation_frame(close_opening_dialog);
    match plan.start() {
        Ok(fresh) => stage(Session::practice(app, screen, fresh)).into_any(),
        Err(error) => {
            view! { <p class="bad fault" role="alert">{error.to_string()}</p> }.into_any()
        }
    }
}

/// A record's run after so many actions, to play on as practice.
pub fn take_over(
    screen: ScreenEntry,
    record: &Record,
    actions: usize,
) -> Result<AnyView, RecordError> {
    screen.game.resume(record)?;
    let run = screen.game.take_over(record, actions)?;
    let clock = run.log().millis();
    let session = Session::practice(use_app(), screen, Opened::new(run, clock));
    session.notify("ui.sword", "Can you survive this? Nothing is at stake.");
    Ok(solo_view(session, None))
}

/// A dialog that a game opens with would hide the room that is being painted.
fn close_opening_dialog() {
    let stage = keys::topmost_dialog().and_then(|dialog| dialog.closest(".stage").ok()?);
    if stage.is_some() {
        keys::send(&Press::of("Esc"));
    }
}

fn ending_again(screen: ScreenEntry, finished: FinishedRun) -> AnyView {
    let record = Record::from_code(&finished.code);
    match record.and_then(|record| screen.game.resume(&record)) {
        Ok(run) => {
            let clock = run.log().millis();
            let ended = Opened {
                daily: finished.daily,
                ..Opened::new(run, clock)
            };
            solo_view(Session::settled(use_app(), screen, ended), None)
        }
        Err(error) => dead_end("That run does not open", &error.to_string()),
    }
}

fn ask_to_replace(screen: ScreenEntry, plan: Plan) -> AnyView {
    let app = use_app();
    if let Err(error) = plan.start() {
        return dead_end("That run cannot start", &error.to_string());
    }
    let keep = move || app.replace(&shell::packs::gate(screen.game));
    let replace = move || {
        saved::abandon(app, screen);
        launch::launch(app, plan.clone());
    };
    view! {
        <Scene title=screen.game.about().name wall=screen.wall>
            <ConfirmNewRun screen on_yes=replace on_no=keep />
        </Scene>
    }
    .into_any()
}

#[component]
pub fn ConfirmNewRun(
    screen: ScreenEntry,
    #[prop(into)] on_yes: UnsyncCallback<()>,
    #[prop(into)] on_no: UnsyncCallback<()>,
) -> impl IntoView {
    let (app, name) = (use_app(), shell::summary::title(screen.game));
    let saved = saved::resume(app, screen);
    let cost = saved.map(|saved| saved::cost_of_giving_up(app, &*saved.run));
    let cost = cost.unwrap_or_default();
    let text =
        format!("You have a run of {name} in progress. Starting another gives it up. {cost}");
    view! { <Confirm title="Start a new run?" text yes="Start anew" no="Keep my run" on_yes on_no /> }
}
