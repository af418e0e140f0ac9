//! Opening a run to watch: from a link, a pasted code, a file, or the player's own history.

use engine::record::MAX_CODE_BYTES;
use engine::{Record, RecordError};
use leptos::prelude::*;
use shell::{faults, sharing};
use ui::Button;

use crate::app::use_app;
use crate::book::History;
use crate::play;
use crate::screens::find_screen;
use crate::widgets::{FileButton, Sheet, on_enter};

pub fn replay(code: String) -> AnyView {
    if engine::pasted::trim(&code).is_empty() {
        return chooser(None);
    }
    let watch = |record: Record| {
        let screen = find_screen(use_app().screens, &record.game);
        play::viewer(
            screen.map_err(|_| RecordError::UnknownGame(record.game.clone()))?,
            record,
        )
    };
    Record::from_code(&code)
        .and_then(watch)
        .unwrap_or_else(|error| chooser(Some(error.to_string())))
}

fn chooser(first_fault: Option<String>) -> AnyView {
    let app = use_app();
    let pasted = RwSignal::new(String::new());
    let fault = RwSignal::new(first_fault);
    let route_to = |text: &str| sharing::route_to(text).map_err(|error| error.to_string());
    let open = move |text: Result<String, String>| match text.and_then(|text| route_to(&text)) {
        Ok(route) => app.go(&route),
        Err(cause) => fault.set(Some(cause)),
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
