//! The moment before a new run, in which a ranked one waits for its ticket.

use leptos::prelude::*;
use shell::plan::Plan;
use shell::tickets;
use ui::{ScreenEntry, Sprite};
use wasm_bindgen_futures::spawn_local;

use super::stage::solo_view;
use crate::app::use_app;
use crate::browser;
use crate::network::{account, ticket};
use crate::session::Session;
use crate::widgets::{Scene, dead_end};

pub fn open(screen: ScreenEntry, plan: Plan) -> AnyView {
    let key = untrack(|| account::key(use_app().store));
    let Some(request) = key.and_then(|key| plan.ticket_request(&key)) else {
        return begin(screen, plan, None);
    };
    let answer = RwSignal::new(None);
    spawn_local(async move {
        answer.try_set(Some(ticket::fetch(request).await));
    });
    let page = move || {
        let (answer, plan) = (answer.get(), plan.clone());
        untrack(|| match answer {
            None => waiting(screen),
            Some(Ok(ticket)) => {
                let plan = plan.on_ticket(&ticket, browser::epoch_seconds());
                begin(screen, plan, None)
            }
            Some(Err(failure)) => {
                let warning = tickets::warning(plan.game, &failure);
                begin(screen, plan, Some(&warning))
            }
        })
    };
    page.into_any()
}

fn begin(screen: ScreenEntry, plan: Plan, warning: Option<&str>) -> AnyView {
    let app = use_app();
    let session = match plan.start() {
        Ok(fresh) => Session::solo(app, screen, fresh),
        Err(error) => return dead_end("That run cannot start", &error.to_string()),
    };
    let caution = untrack(|| {
        app.store
            .with_career(screen.id(), |career| plan.caution(career))
    });
    if let Some(line) = warning.or(caution) {
        session.notices.notify("ui.warning", line);
    } else if let Some(newest) = session.rules_in_force().pop() {
        let line = format!("{}: {}", newest.name, newest.text);
        session.notices.notify(&newest.sprite, &line);
    }
    solo_view(session, plan.newest_instead)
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
