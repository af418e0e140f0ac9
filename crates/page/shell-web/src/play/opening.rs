//! The moment before a new run, in which a ranked one waits for its ticket.

use leptos::prelude::*;
use ui::{ScreenEntry, Sprite};
use wasm_bindgen_futures::spawn_local;

use super::launch::{self, Plan};
use super::{Session, game_view};
use crate::app::use_app;
use crate::pages::{self, Scene};
use crate::scores::ticket;

const FIRST_TRY: &str = "Your one try today begins with your first move.";
const PAUSES_COUNT: &str = "This run is ranked. A long pause would unrank it.";
const SECOND_TRY: &str = "This try is for practice: only the first at a daily counts.";

pub fn open(screen: ScreenEntry, plan: Plan) -> AnyView {
    let app = use_app();
    let Some(request) = plan.ticket_request(app, screen) else {
        let remark = plan
            .daily_date()
            .map(|day| match launch::has_tried(app, screen, day) {
                true => SECOND_TRY,
                false => FIRST_TRY,
            });
        return begin(screen, &plan, remark.map(str::to_owned));
    };
    let answer = RwSignal::new(None);
    spawn_local(async move {
        answer.try_set(Some(ticket::fetch(request).await));
    });
    let page = move || {
        let answer = answer.get();
        untrack(|| match answer {
            None => waiting(screen),
            Some(Ok(ticket)) => {
                let warning = screen
                    .game
                    .competition()
                    .against_clock
                    .then_some(PAUSES_COUNT);
                begin(
                    screen,
                    &plan.clone().on_ticket(ticket),
                    warning.map(str::to_owned),
                )
            }
            Some(Err(failure)) => begin(screen, &plan, Some(ticket::warning(screen, &failure))),
        })
    };
    page.into_any()
}

fn begin(screen: ScreenEntry, plan: &Plan, warning: Option<String>) -> AnyView {
    let session = match plan.start(screen) {
        Ok(fresh) => Session::new(use_app(), screen, fresh),
        Err(error) => return pages::dead_end("That run cannot start", &error.to_string()),
    };
    if let Some(warning) = warning {
        session.notices.notify("ui.warning", &warning);
    }
    game_view(session, &|stage| stage)
}

fn waiting(screen: ScreenEntry) -> AnyView {
    view! {
        <Scene title=screen.game.about().name wall=screen.wall>
            <p class="rank-note panel" role="status">
                <Sprite id="ui.hourglass" />
                "Asking the server for a seed…"
            </p>
        </Scene>
    }
    .into_any()
}
