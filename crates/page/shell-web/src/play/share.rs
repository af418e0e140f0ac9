//! Sharing a run: a short link to its seed, or the whole of it as a code or a file.

use engine::Record;
use leptos::prelude::*;
use routes::{Request, Route};
use ui::{Button, Copyable, Dialog, ScreenEntry, ShareLink};

use crate::browser;

#[component]
pub fn Share(screen: ScreenEntry, record: Record, on_close: UnsyncCallback<()>) -> impl IntoView {
    let request = Request::Custom {
        seed: Some(record.seed),
        options: (screen.game.on_loan(&record.options)).changed(screen.game.about()),
    };
    let route = Route::play(screen.id(), request);
    let code = record.to_code();
    let (name, file) = (
        format!("{}-{}.run", record.game, record.seed.code()),
        format!("{code}\n"),
    );
    view! {
        <Dialog title="Share" icon="ui.share" on_close>
            <ShareLink label="Link to this seed" route />
            <Copyable label="The whole run, to watch" button="Copy code" text=code />
            <Button icon="ui.scroll" label="Save the run as a file" on_press=move || browser::download(&name, &file) />
        </Dialog>
    }
}
