//! Sharing a run: its result as a picture or in words, a short link to its seed, or the whole of it as a code or a file.

use leptos::prelude::*;
use routes::{Cue, Route, links};
use shell::outbox::Delivery;
use shell::sharing;
use ui::{Button, Copyable, Dialog, ShareLink};

use super::picture::picture;
use crate::browser;
use crate::network::server_url;
use crate::session::Session;

#[component]
pub fn Share(session: Session, on_close: UnsyncCallback<()>) -> impl IntoView {
    let route = session.with_run(|run| sharing::link_to(session.screen.game, run));
    let result = session.result_text();
    let record = session.with_run(|run| run.record());
    let pack = session
        .screen
        .game
        .pack()
        .and_then(|pack| pack.to_code().ok())
        .unwrap_or_default();
    let note = (pack.len() > links::LONGEST_PACK).then(|| {
        view! { <p class="dim">"The pack is too large for a link. The code and the file below include it."</p> }
    });
    let code = record.to_code() + &pack;
    let (name, file) = (
        format!("{}-{}.run", record.game, record.seed.code()),
        format!("{code}\n"),
    );
    let short_link = short_link(session, code.clone());
    view! {
        <Dialog title="Share" icon="ui.share" on_close>
            {session.with_opened(|ended| picture(session.screen, ended))}
            {result.map(|text| view! { <Copyable label="The result, to post" button="Copy result" text /> })}
            <ShareLink label="Link to this seed" route />
            {note}
            {short_link}
            <Copyable label="The whole run, to watch" button="Copy code" text=code />
            <Button icon="ui.scroll" label="Save the run as a file" on_press=move || browser::download(&name, &file) />
        </Dialog>
    }
}

/// Once the run is ranked, its server has it.
fn short_link(session: Session, code: String) -> impl IntoView {
    move || {
        let Delivery::Ranked(receipt, _) = session.app.outbox.delivery_of(&code)? else {
            return None;
        };
        let (id, cue) = (receipt.run, Cue::default());
        let text = format!("{}/{}", server_url()?, Route::Run { id, cue });
        Some(view! { <Copyable label="A short link, to watch" button="Copy short link" text /> })
    }
}
