//! A contest's rows.

use engine::text::clock;
use leptos::prelude::*;
use ranking::api::RunDetail;
use ranking::contest::{Phase, Row};
use routes::Route;
use shell::outbox::sentence;
use ui::Button;
use wasm_bindgen_futures::spawn_local;

use super::organiser;
use super::watch::Watch;
use crate::network::{Call, contest};
use crate::widgets::empty_list;

/// The first `most`. With `has_buttons`, the player's own row follows them if it is not among them.
pub(super) fn rows(watch: Watch, most: usize, has_buttons: bool) -> AnyView {
    let fault = RwSignal::new(String::new());
    let shown = Memo::new(move |_| {
        let mut rows = watch.standings.read().rows.clone();
        rows.truncate(most);
        let is_further_down = |own: &Row| {
            has_buttons && rows.len() == most && rows.iter().all(|row| row.id != own.id)
        };
        let own = watch.you.get().row.filter(is_further_down);
        rows.extend(own);
        rows
    });
    let vacancy = move || {
        let text = match watch.phase.get() {
            Phase::Waiting => "Nobody can see the dungeon until the start.",
            Phase::Open => "Nobody has finished yet. The first place is free.",
            Phase::Over => "Nobody finished a run.",
        };
        shown
            .read()
            .is_empty()
            .then(|| empty_list("ui.trophy", text, ().into_any()))
    };
    let key = |row: &Row| (row.id.clone(), row.sent);
    let line = move |row: Row| {
        let buttons = has_buttons.then(|| buttons(watch, &row, fault));
        line(watch, shown, row, buttons)
    };
    view! {
        {vacancy}
        <p class="bad fault" role="status">{fault}</p>
        <ol class="score-rows" aria-label="Rows"><For each=move || shown.get() key children=line /></ol>
    }
    .into_any()
}

/// It stays in place while its rank changes, so that it keeps the focus.
fn line(watch: Watch, shown: Memo<Vec<Row>>, row: Row, buttons: Option<AnyView>) -> AnyView {
    let (id, own_id) = (row.id.clone(), row.id);
    let rank = Memo::new(move |_| {
        shown
            .read()
            .iter()
            .find(|row| row.id == id)
            .map(|row| row.rank)
    });
    let is_own = Memo::new(move |_| {
        watch
            .you
            .read()
            .row
            .as_ref()
            .is_some_and(|own| own.id == own_id)
    });
    let fate = if row.won { "Won in" } else { "Lasted" };
    view! {
        <li class="score-row" class:own=is_own data-rank=rank>
            <span class="score-rank">{rank}</span>
            <span class="score-name">
                <bdi>{row.name}</bdi>
                <small>{move || format!("{}{fate} {}", if is_own.get() { "You · " } else { "" }, clock(row.millis))}</small>
            </span>
            <strong>{row.score}</strong>
            {buttons}
        </li>
    }
    .into_any()
}

fn buttons(watch: Watch, row: &Row, fault: RwSignal<String>) -> AnyView {
    let id: String = row.id.chars().filter(char::is_ascii_hexdigit).collect();
    let path = StoredValue::new(watch.id.api_path(&format!("/rows/{id}")));
    let replay = move || {
        let call = contest::at_server(Call::new("GET", &path.get_value()));
        spawn_local(async move {
            match call.answer::<RunDetail>().await {
                _ if fault.is_disposed() => {}
                Ok(run) => watch.app.go(&Route::replay(&run.code)),
                Err(failure) => fault.set(sentence(&failure)),
            }
        });
    };
    let label = format!("Watch: {}", row.name);
    let eye = move || {
        let is_over = watch.phase.get() == Phase::Over;
        is_over.then(
            || view! { <Button bare=true icon="ui.eye" label=label.clone() on_press=replay /> },
        )
    };
    view! { {eye}{organiser::remove_button(watch, &row.name, path.get_value(), fault)} }.into_any()
}
