//! Sharing a run: its result in words, a short link to its seed, or the whole of it as a code or a file.

use leptos::prelude::*;
use shell::sharing;
use ui::{Button, Copyable, Dialog, ShareLink};

use crate::browser;
use crate::session::Session;

#[component]
pub fn Share(session: Session, on_close: UnsyncCallback<()>) -> impl IntoView {
    let route = session.with_run(|run| sharing::link_to(session.screen.game, run));
    let result = session.result_text();
    let record = session.with_run(|run| run.record());
    let code = record.to_code();
    let (name, file) = (
        format!("{}-{}.run", record.game, record.seed.code()),
        format!("{code}\n"),
    );
    view! {
        <Dialog title="Share" icon="ui.share" on_close>
            {result.map(|text| view! { <Copyable label="The result, to post" button="Copy result" text /> })}
            <ShareLink label="Link to this seed" route />
            <Copyable label="The whole run, to watch" button="Copy code" text=code />
            <Button icon="ui.scroll" label="Save the run as a file" on_press=move || browser::download(&name, &file) />
        </Dialog>
    }
}
