//! The game window's side: it answers a companion, and tells screen readers the same things on a key.

use std::cell::RefCell;
use std::rc::Rc;

use input::companion::{Gate, Message, Moment, Report, State, Tap};
use leptos::prelude::*;
use ui::keys::{self, Press, Turn};
use ui::{Dashboard, Host, Remote, dom, guard, settings};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::channel::{self, Channel};
use crate::session::Session;
use crate::{browser, crash};

/// For as long as the present component lives. It costs nothing until a companion asks.
pub fn serve(session: Session) {
    let sitting = browser::entropy() as u32;
    let gate = RefCell::new(Gate::default());
    let answer = move |message, back: Channel| {
        match message {
            _ if crash::has_happened() => return,
            Message::Report(_) => return,
            Message::Ask => {}
            Message::Tap(tap) => {
                if gate
                    .borrow_mut()
                    .admits(&tap, &report(session, sitting), dom::now())
                {
                    obey(session, &tap.key);
                }
            }
        }
        back.send(&Message::Report(Box::new(report(session, sitting))));
    };
    channel::listen(
        |sender| channel::opener_of(sender) == Some(window()),
        Rc::new(answer),
    );

    keys::on_press_at(Turn::Last, move |press| {
        if press.key == "t" {
            dom::announce(&dashboard(session).spoken());
        }
        press.key == "t"
    });
}

fn obey(session: Session, key: &str) {
    if !guard::admits(&Press::of(key)) {
        return;
    }
    match (key, covering_dialog().as_ref().and_then(suggested_button)) {
        (Tap::PAUSE, _) => session.pause(),
        (Tap::RESUME, _) => session.menu.set(None),
        ("Enter", Some(button)) => button.click(),
        _ => _ = keys::send(&Press::of(key)),
    }
}

/// A dialog that has taken the keys of the dashboard's buttons. A choice that must be made is on the dashboard already.
fn covering_dialog() -> Option<Element> {
    keys::topmost_dialog().filter(|dialog| can_close(dialog) || !holds(dialog, ".choice-card"))
}

fn can_close(dialog: &Element) -> bool {
    holds(dialog, ".dialog-head button")
}

fn holds(dialog: &Element, selector: &str) -> bool {
    matches!(dialog.query_selector(selector), Ok(Some(_)))
}

fn suggested_button(dialog: &Element) -> Option<HtmlElement> {
    let button = dialog.query_selector(".button[data-first]").ok()??;
    Some(button.unchecked_into())
}

/// Puts the dialog's ways out in place of the game's buttons.
fn mirror(dialog: &Element, dashboard: &mut Dashboard) {
    let title = dialog.get_attribute("aria-label").unwrap_or_default();
    dashboard.advice = format!("In the game's window: {title}");
    dashboard.steers = false;
    dashboard.buttons.clear();
    let label = suggested_button(dialog)
        .and_then(|button| button.query_selector("span:not(.sprite)").ok()?);
    if let Some(label) = label.and_then(|label| label.text_content()) {
        dashboard
            .buttons
            .push(Remote::new(&label, "ui.check", "Enter").primary());
    }
    if can_close(dialog) {
        dashboard
            .buttons
            .push(Remote::new("Close", "ui.close", "Esc"));
    }
}

fn dashboard(session: Session) -> Dashboard {
    let view = session.with_run(|run| run.view_any());
    (session.screen.dashboard)(&*view, session.now()).unwrap_or_default()
}

fn report(session: Session, sitting: u32) -> Report {
    let is_in_menu = session.menu.with(Option::is_some);
    let state = match (session.paused().get(), !session.purpose().can_pause()) {
        _ if session.is_over.get() => State::Over,
        (false, false) => State::Playing,
        (false, true) => State::Racing,
        (true, false) if is_in_menu && !document().hidden() => State::Paused,
        (true, _) => State::Held,
    };
    let mut dashboard = dashboard(session);
    dashboard.surroundings.clear();
    if let Some(dialog) = covering_dialog().filter(|_| !is_in_menu) {
        mirror(&dialog, &mut dashboard);
    }
    if let Some(outcome) = session.with_run(|run| run.outcome().cloned()) {
        dashboard.advice = format!(
            "{}. Score {}.",
            ui::text::capitalised(&outcome.cause),
            outcome.score
        );
    }
    let turn = session.moves.get() as u32;
    Report {
        game: session.screen.id().to_owned(),
        moment: Moment { sitting, turn },
        state,
        dashboard,
        text_size: settings::signal().read().text_size,
        reduce_motion: ui::feel::is_calm(),
    }
}
