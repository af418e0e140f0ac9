//! Opening a run to watch: from a link, a pasted code, a file, or the player's own history.

use engine::record::MAX_CODE_BYTES;
use engine::{Record, RecordError};
use leptos::prelude::*;
use routes::{Cue, Mode, Request, Route};
use shell::{daily, faults, outbox};
use ui::Button;
use wasm_bindgen_futures::spawn_local;

use crate::app::use_app;
use crate::book::History;
use crate::network::listing;
use crate::screens::find_screen;
use crate::widgets::{FileButton, Sheet, empty_list, on_enter, play_button};
use crate::{browser, packs, play};

pub fn replay(code: &str, cue: &Cue) -> AnyView {
    if engine::pasted::trim(code).is_empty() {
        return chooser(None);
    }
    let read = cue.actions().and_then(|at| {
        Ok((
            at,
            Record::from_code(code).map_err(|error| error.to_string())?,
        ))
    });
    match read {
        Ok((at, record)) => packs::for_record(&record, code, || {
            open(record.clone(), at, cue.mode)
                .unwrap_or_else(|error| chooser(Some(error.to_string())))
        }),
        Err(cause) => chooser(Some(cause)),
    }
}

fn open(record: Record, at: Option<usize>, mode: Mode) -> Result<AnyView, RecordError> {
    let app = use_app();
    let screen = find_screen(app.screens, &record.game);
    let screen = screen.map_err(|_| RecordError::UnknownGame(record.game.clone()))?;
    if app
        .store
        .with(|profile| daily::is_closed(&record, profile, &browser::today()))
    {
        return Ok(closed(screen.id()));
    }
    match mode {
        Mode::Play => play::take_over(screen, &record, at.unwrap_or(0)),
        Mode::Watch | Mode::Review => play::viewer(screen, record, at, mode),
    }
}

fn closed(game: &str) -> AnyView {
    let text = "This is a run of today's daily. It opens once your own try is over.";
    let play = play_button("Play today's daily", Route::play(game, Request::Daily));
    view! { <Sheet title="Not yet" icon="ui.lock">{empty_list("ui.calendar", text, play)}</Sheet> }
        .into_any()
}

/// A short link's page, which gives way to the replay once the server has sent it.
pub fn fetched_replay(id: String, cue: Cue) -> AnyView {
    let app = use_app();
    let fault = RwSignal::new(None);
    spawn_local(async move {
        match listing::code_by_id(&id, app.store).await {
            // The player has gone elsewhere in the meantime.
            _ if fault.is_disposed() => {}
            Ok(code) => app.replace(&Route::cued(&code, cue)),
            Err(failure) => fault.set(Some(outbox::sentence(&failure))),
        }
    });
    let line = move || match fault.get() {
        Some(cause) => view! { <p class="bad fault" role="alert">{cause}</p> }.into_any(),
        None => view! { <p role="status">"Fetching the run."</p> }.into_any(),
    };
    view! { <Sheet title="Replay" icon="ui.eye">{line}</Sheet> }.into_any()
}

fn chooser(first_fault: Option<String>) -> AnyView {
    let app = use_app();
    let pasted = RwSignal::new(String::new());
    let fault = RwSignal::new(first_fault);
    let open = move |text: Result<String, String>| {
        fault.set(text.and_then(|text| packs::open_text(app, &text)).err())
    };
    let open_pasted = move || open(Ok(pasted.get_untracked()));
    view! {
        <Sheet title="Replays" icon="ui.eye">
            <textarea
                class="text-field"
                rows="3"
                aria-label="Run code"
                placeholder="Paste a run's code or link"
                spellcheck="false"
                enterkeyhint="go"
                bind:value=pasted
                on:keydown=on_enter(open_pasted)
            ></textarea>
            {move || fault.get().map(|cause| view! {
                <p class="bad fault" role="alert">{format!("That run does not open: {}.", faults::abridged(&cause))}</p>
            })}
            <div class="pairs">
                <FileButton label="Open a file" most_bytes=MAX_CODE_BYTES on_read=open />
                <Button class="primary" icon="ui.play" label="Watch" on_press=open_pasted />
            </div>
            <History />
        </Sheet>
    }
    .into_any()
}
