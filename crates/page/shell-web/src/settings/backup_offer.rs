//! The offer of a backup where storage is at risk, or of an import in an empty home-screen app.

use leptos::prelude::*;
use profile::storage::{Offer, Risk};
use ui::{Button, Dialog};

use super::import::ImportButton;
use crate::app::use_app;

const KEY_NOTE: &str = "The backup holds your leaderboard key. Keep it private.";

/// Shows nothing unless there is something to offer.
#[component]
pub fn BackupOffer(
    /// `in-corner` puts it at the top of the page, and not in the flow.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let store = use_app().store;
    let offer = Memo::new(move |_| store.offer());
    let is_warning = RwSignal::new(false);
    let is_importing = RwSignal::new(false);
    let accept = move |_| {
        sound_web::effect("ui.click");
        if offer.get_untracked() == Some(Offer::Import) {
            return is_importing.set(true);
        }
        store.export();
        is_warning.set(untrack(|| store.with(|profile| profile.online.has_key())));
    };
    let dismiss = move || {
        is_warning.set(false);
        store.answer_offer();
    };
    let content = move || match offer.get().map(words) {
        Some((action, reason)) => view! {
            <button type="button" class="button" on:click=accept>
                <strong>{action}</strong>
                " "
                <small>{reason}</small>
            </button>
        }
        .into_any(),
        None => view! { <p role="alert">{KEY_NOTE}</p> }.into_any(),
    };
    let on_close = UnsyncCallback::new(move |()| is_importing.set(false));
    view! {
        <Show when=move || offer.get().is_some() || is_warning.get()>
            <div class=format!("backup-offer panel {class}")>
                {content}
                <Button bare=true class="quiet" icon="ui.close" label="Dismiss" on_press=dismiss />
            </div>
        </Show>
        <Show when=move || is_importing.get()>
            <Dialog title="Bring your profile" icon="ui.chest" on_close>
                <p>"An installed app may keep its own saves, apart from the browser's."</p>
                <p>"Open Undercroft in the browser, and choose Export in its settings. Then import that file here."</p>
                <ImportButton />
            </Dialog>
        </Show>
    }
}

/// What a press does, and why it is worth doing.
fn words(offer: Offer) -> (&'static str, &'static str) {
    match offer {
        Offer::Backup(Risk::Eviction) => ("Download a backup", "Browsers can clear saves."),
        Offer::Backup(Risk::TiedToPath) => ("Download a backup", "Moving this file loses saves."),
        Offer::Import => ("Import your profile", "Played in a browser before?"),
    }
}
