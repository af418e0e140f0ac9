//! Why a run that was waiting will not rank. It stays until the player has seen it.

use engine::Record;
use leptos::prelude::*;
use profile::RefusedRun;
use ui::Button;

use super::note::note;
use crate::app::{App, use_app};
use crate::network::account;
use crate::screens::find_screen;

/// The oldest refusal, if there is one.
#[component]
pub fn Refusals() -> impl IntoView {
    let app = use_app();
    let oldest =
        Memo::new(move |_| account::with(app.store, |account| account.refused.first().cloned()));
    let notice = move |run: RefusedRun| {
        let text = format!("{} {}", heading(app, &run.code), run.reason);
        let dismiss = view! { <Button label="OK" on_press=move || acknowledge(app, &run.code) /> };
        let note = note(
            "ui.warning",
            "An earlier run was not ranked",
            &text,
            dismiss.into_any(),
        );
        view! { <div class="rank-note" role="alert">{note}</div> }
    };
    move || oldest.get().map(notice)
}

/// The player has seen why the run with this code was refused.
pub fn acknowledge(app: App, code: &str) {
    let is_listed = |account: &profile::Account| account.refused.iter().any(|run| run.code == code);
    if untrack(|| account::with(app.store, is_listed)) {
        account::update(app.store, |account| {
            account.refused.retain(|run| run.code != code)
        });
    }
}

fn heading(app: App, code: &str) -> String {
    let describe = || {
        let record = Record::from_code(code).ok()?;
        let name = find_screen(app.screens, &record.game)
            .ok()?
            .game
            .about()
            .name;
        Some(format!("It scored {} in {name}.", record.outcome?.score))
    };
    describe().unwrap_or_default()
}
