//! Taking in another profile, by merging or replacing.

use leptos::prelude::*;
use profile::{Backup, Dispute, LARGE_FILE_BYTES};
use routes::Route;
use ui::{Button, Dialog};

use crate::app::use_app;
use crate::network::server_url;
use crate::screens::games;
use crate::widgets::FileButton;

#[component]
pub fn ImportButton() -> impl IntoView {
    let file = RwSignal::new(None::<Result<String, String>>);
    let on_close = UnsyncCallback::new(move |()| file.set(None));
    let answer = move || {
        file.get().map(|text| match text {
            Ok(text) => untrack(|| question(&text, on_close)),
            Err(cause) => refusal(&cause),
        })
    };
    view! {
        <FileButton label="Import" most_bytes=LARGE_FILE_BYTES unless_head=Backup::begins on_read=move |text| file.set(Some(text)) />
        {answer}
    }
}

/// Asks what to do with an exported profile, or says why it does not open.
pub fn question(file: &str, on_close: UnsyncCallback<()>) -> AnyView {
    match Backup::from_file(file) {
        Ok(backup) => offer(backup, on_close),
        Err(cause) => refusal(&cause.to_string()),
    }
}

fn refusal(cause: &str) -> AnyView {
    view! { <p class="bad import-fault" role="alert">{format!("Nothing was imported: {cause}.")}</p> }.into_any()
}

pub(super) fn offer(other: Backup, on_close: UnsyncCallback<()>) -> AnyView {
    let app = use_app();
    let here = untrack(|| app.store.backup());
    let mut bound = other.clone();
    let its_server =
        Some(other.profile.settings.server.clone()).filter(|server| !server.is_empty());
    bound
        .profile
        .online
        .bind(its_server.or_else(|| untrack(server_url)).as_deref());
    let disputes = here.disputes(&bound, &games(app.screens));
    let answers = RwSignal::new(vec![false; disputes.len()]);
    let (ours, theirs) = (here.summary(), other.summary());
    let merge = move || {
        let merged = untrack(|| app.store.backup()).merged(
            &bound,
            &games(app.screens),
            &answers.read_untracked(),
        );
        if !answers.read_untracked().is_empty() {
            app.store.keep_to_go_back_to(&bound);
        }
        app.store.restore(merged);
        app.replace(&Route::Hub);
    };
    let replace = move || {
        app.store.restore(other.clone());
        app.replace(&Route::Hub);
    };
    let questions = disputes.into_iter().enumerate();
    let questions = questions
        .map(move |(index, dispute)| choice(dispute, answers, index))
        .collect_view();
    view! {
        <Dialog title="Import this profile?" icon="ui.warning" on_close>
            <div class="profile-summary well">
                <p><strong>"The other"</strong>{theirs}</p>
                <p><strong>"Here now"</strong>{ours}</p>
            </div>
            <p>"Merging keeps all that you have earned in either. Replacing keeps only the other's progress, settings, runs and key."</p>
            {questions}
            <p class="dim">"Whatever is left out is kept, and you can go back to it in Settings."</p>
            <div class="actions">
                <Button first=true label="Cancel" on_press=on_close />
                <Button class="danger" label="Replace" on_press=replace />
                <Button class="primary" label="Merge" on_press=merge />
            </div>
        </Dialog>
    }
    .into_any()
}

fn choice(
    Dispute {
        topic,
        ours,
        theirs,
    }: Dispute,
    answers: RwSignal<Vec<bool>>,
    index: usize,
) -> AnyView {
    let side = move |(is_theirs, title, text): (bool, &'static str, String)| {
        let is_picked = move || (answers.read()[index] == is_theirs).to_string();
        view! {
            <button type="button" class="button" aria-pressed=is_picked on:click=move |_| answers.write()[index] = is_theirs>
                <strong>{title}</strong>
                {text}
            </button>
        }
    };
    let sides = [
        (false, "Keep this one's", ours),
        (true, "Take the other's", theirs),
    ];
    view! {
        <div class="dispute" role="group" aria-label=topic.clone()>
            <h3 class="heading">{topic.clone()}</h3>
            {Vec::from(sides.map(side))}
        </div>
    }
    .into_any()
}
