//! The page of packs: those that are kept, our own examples, and the way to open another.

use engine::Pack;
use engine::pack::MAX_PACKED_BYTES;
use engine::text::{capitalised, counted};
use leptos::prelude::*;
use profile::StoredPack;
use routes::Route;
use shell::faults;
use ui::{Button, Confirm, Sprite, dom};

use super::opening::open_text;
use super::sharing::download;
use crate::app::{App, use_app};
use crate::screens::find_screen;
use crate::widgets::{FileButton, Sheet, on_enter};

pub fn page() -> AnyView {
    let app = use_app();
    let (pasted, fault) = (
        RwSignal::new(String::new()),
        RwSignal::new(app.refused_file.write_value().take()),
    );
    let open = move |text: Result<String, String>| {
        let opened = text.and_then(|text| match Pack::from_code(&text) {
            Ok(_) => open_text(app, &text),
            Err(error) => Err(error.to_string()),
        });
        fault.set(opened.err());
    };
    let open_pasted = move || open(Ok(pasted.get_untracked()));
    let kept = move || {
        let packs = app
            .store
            .packs()
            .into_iter()
            .filter(|(_, pack)| !pack.is_removed);
        let rows: Vec<AnyView> = packs
            .map(|(hash, pack)| kept_row(app, hash, pack))
            .collect();
        (!rows.is_empty())
            .then(|| view! { <h2 class="heading">"Yours"</h2><ul class="past-runs">{rows}</ul> })
    };
    let examples = (app.example_packs.iter())
        .filter_map(|files| Pack::from_files(files.iter().map(|file| (file.name, file.text))).ok());
    let examples: Vec<AnyView> = examples.map(|pack| example_row(app, pack)).collect();
    let make = || _ = location().assign(&format!("{}?edit", dom::page_address()));
    view! {
        <Sheet title="Packs" icon="ui.chest">
            <p class="dim">"A pack gives a game new enemies, rooms, boards, looks or music. Anyone can make one."</p>
            {kept}
            <h2 class="heading">"Ours"</h2>
            <ul class="past-runs">{examples}</ul>
            <h2 class="heading">"A friend's"</h2>
            <div class="copyable">
                <input
                    class="text-field"
                    aria-label="A pack's link"
                    placeholder="Paste its link"
                    spellcheck="false"
                    enterkeyhint="go"
                    bind:value=pasted
                    on:keydown=on_enter(open_pasted)
                />
                <Button label="Open" on_press=open_pasted />
            </div>
            {move || fault.get().map(|cause| view! {
                <p class="bad fault" role="alert">{format!("That does not open: {}.", faults::abridged(&cause))}</p>
            })}
            <div class="pairs">
                <FileButton label="Open a file" most_bytes=2 * MAX_PACKED_BYTES on_read=open />
                <Button class="primary" icon="ui.gear" label="Make a pack" on_press=make />
            </div>
        </Sheet>
    }
    .into_any()
}

fn row(app: App, game: &str, name: String, line: String, route: &Route) -> AnyView {
    let emblem =
        find_screen(app.screens, game).map_or("ui.chest", |screen| screen.game.about().emblem);
    view! {
        <a class="past-run" href=route.to_string()>
            <Sprite id=emblem />
            <span>{name}<small>{line}</small></span>
            <Sprite id="ui.play" scale=1.0 />
        </a>
    }
    .into_any()
}

fn example_row(app: App, pack: Pack) -> AnyView {
    let manifest = pack.manifest().clone();
    let route = Route::pack(&pack.to_code().unwrap_or_default());
    view! { <li>{row(app, &manifest.game, manifest.name, manifest.text, &route)}</li> }.into_any()
}

fn kept_row(app: App, hash: String, pack: StoredPack) -> AnyView {
    let line = format!("{} · {} · {hash:.8}", capitalised(&pack.game), pack.added);
    let link = row(
        app,
        &pack.game,
        pack.name.clone(),
        line,
        &Route::pack(&hash),
    );
    let (label, remove) = (
        format!("Export {}", pack.name),
        remove_button(hash, &pack.name),
    );
    view! {
        <li class="pack-row">
            {link}
            <Button bare=true icon="ui.share" label on_press=move || download(&pack.name, &pack.code) />
            {remove}
        </li>
    }
    .into_any()
}

fn remove_button(hash: String, name: &str) -> AnyView {
    let (store, is_asking) = (use_app().store, RwSignal::new(false));
    let (label, hash) = (format!("Remove {name}"), StoredValue::new(hash));
    let text = move || match untrack(|| store.backup()).uses_of(&hash.read_value()) {
        0 => "Its bests go with it.".to_owned(),
        uses => format!(
            "Its bests go with it. Saved runs and replays of it still open: you have {}.",
            counted(uses as u64, "record")
        ),
    };
    view! {
        <Button bare=true icon="ui.close" label on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()>
            <Confirm
                title="Remove this pack?"
                text=text()
                yes="Remove"
                on_yes=move || store.remove_pack(&hash.get_value())
                on_no=move || is_asking.set(false)
            />
        </Show>
    }
    .into_any()
}
