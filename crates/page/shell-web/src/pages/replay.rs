//! Opening a run to watch: from a link, a pasted code, a file, or the player's own history.

use engine::record::MAX_CODE_BYTES;
use engine::{Record, RecordError};
use leptos::prelude::*;
use routes::Route;
use routes::links;
use ui::Button;

use super::Sheet;
use super::files::FileButton;
use crate::app::{find_screen, use_app};
use crate::book::History;
use crate::play;

pub fn replay(code: String) -> AnyView {
    if code.trim().is_empty() {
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

/// Where a pasted code leads, or any link that the game has made.
fn route_to(pasted: &str) -> Result<Route, String> {
    match (Record::from_code(pasted), links::route_in(pasted)) {
        (Ok(record), _) => Ok(Route::replay(&record.to_code())),
        (_, Some(route @ (Route::Play { .. } | Route::Race { .. }))) => Ok(route),
        (Err(error), _) => Err(error.to_string()),
    }
}

fn chooser(first_fault: Option<String>) -> AnyView {
    let app = use_app();
    let pasted = RwSignal::new(String::new());
    let fault = RwSignal::new(first_fault);
    let open = move |text: Result<String, String>| match text.and_then(|text| route_to(&text)) {
        Ok(route) => app.go(&route),
        Err(cause) => fault.set(Some(cause)),
    };
    view! {
        <Sheet title="Replays" icon="ui.eye">
            <textarea
                class="text-field"
                rows="3"
                aria-label="Run code"
                placeholder="Paste a run's code or link"
                spellcheck="false"
                bind:value=pasted
            ></textarea>
            {move || fault.get().map(|cause| view! {
                <p class="bad" role="alert">{format!("That run does not open: {cause}.")}</p>
            })}
            <div class="pairs">
                <FileButton label="Open a file" most_bytes=MAX_CODE_BYTES on_read=open />
                <Button
                    class="primary"
                    icon="ui.play"
                    label="Watch"
                    on_press=move || open(Ok(pasted.get_untracked()))
                />
            </div>
            <History />
        </Sheet>
    }
    .into_any()
}
