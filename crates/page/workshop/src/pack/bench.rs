//! The draft's manifest, and opening, sharing or dropping the draft.

use engine::pack::MAX_PACKED_BYTES;
use engine::{OptionSpec, Options, Pack};
use leptos::prelude::*;
use packs::Draft;
use shell_web::parts::{FileButton, games, option_picker, share_fields};
use tables::{Kind, Node};
use ui::{Button, Confirm, Dialog};

use crate::parts::{Select, TextField, reader};
use crate::work::{Tab, Work, blank};

const OPTIONS: &str = "options";

pub fn bench(work: Work) -> AnyView {
    let screens = work.ours.screens;
    let names = screens
        .iter()
        .map(|screen| screen.game.about().name.to_owned());
    let switch = move |index: usize| work.switch_to(screens[index].id(), None);
    let is_sharing = RwSignal::new(false);
    let cannot = Signal::derive(move || work.sound_pack().is_none());
    let shared = move || work.any_pack().map(|pack| share_fields(&pack));
    view! {
        <section class="bench frame" aria-label="Controls">
            <div class="bench-body">
                <Select label="Game" choices=names.collect() picked=work.ours.chosen.get_value() on_pick=switch />
                {field(work, "Name", "name")}
                {field(work, "Author", "author")}
                {field(work, "About", "text")}
                <h2>"A run starts with"</h2>
                {defaults(work)}
                <h2>"Another draft"</h2>
                {other_drafts(work)}
            </div>
            <div class="actions">
                <Button icon="ui.play" label="Try it" on_press=move || work.tab.set(Tab::Play) />
                <Button class="primary" icon="ui.share" label="Share" disabled=cannot on_press=move || is_sharing.set(true) />
            </div>
        </section>
        <Show when=move || is_sharing.get()>
            <Dialog title="Share your pack" icon="ui.share" on_close=UnsyncCallback::new(move |()| is_sharing.set(false))>
                {shared()}
            </Dialog>
        </Show>
    }
    .into_any()
}

fn field(work: Work, label: &'static str, key: &'static str) -> AnyView {
    let value = Signal::derive(move || {
        let draft = work.draft.read();
        draft
            .manifest
            .field(key)
            .map(|field| field.text.clone())
            .unwrap_or_default()
    });
    let read = move |text: &str| {
        work.draft
            .write()
            .manifest
            .set_field(key, Node::quoted(text));
        Ok::<(), String>(())
    };
    view! { <TextField label value reader=reader(read) /> }.into_any()
}

fn defaults(work: Work) -> Vec<AnyView> {
    let written = work
        .draft
        .read_untracked()
        .manifest
        .field(OPTIONS)
        .cloned()
        .unwrap_or_default();
    let pairs = written
        .children
        .iter()
        .map(|value| (value.key_text(), &value.text));
    let options = RwSignal::new(pairs.collect::<Options>());
    let edition = work.screen.game.edition();
    let keep = move |options: &Options, _: Option<&Options>, _: Option<()>| {
        let changed = options.changed(edition);
        let pairs = changed
            .iter()
            .map(|(key, value)| Node::quoted(value).keyed(Node::quoted(key)));
        let map = Node::new(Kind::Map, "").holding(pairs.collect());
        work.draft.write().manifest.set_field(OPTIONS, map);
    };
    Effect::watch(move || options.get(), keep, false);
    let offered = edition.options.iter().filter(|spec| spec.offered);
    let picker = |spec: &'static OptionSpec| option_picker(spec.label, spec, options).into_any();
    offered.map(picker).collect()
}

fn other_drafts(work: Work) -> AnyView {
    let (waiting, fault) = (RwSignal::new(None::<Draft>), RwSignal::new(None));
    let offer = move |pack: Result<Pack, String>| {
        let open = |pack: Pack| {
            Draft::open(&games(work.ours.screens), pack.files()).map_err(|error| error.to_string())
        };
        let draft = pack.and_then(open);
        fault.set(
            draft
                .as_ref()
                .err()
                .map(|cause| format!("That does not open: {cause}.")),
        );
        waiting.set(draft.ok());
    };
    let on_read = move |text: Result<String, String>| {
        offer(text.and_then(|text| Pack::from_code(&text).map_err(|error| error.to_string())));
    };
    let example = move || {
        let files = work
            .screen
            .game
            .example_pack()
            .iter()
            .map(|file| (file.name, file.text));
        offer(Pack::from_files(files).map_err(|_| "the example is faulty".to_owned()));
    };
    let confirm = move || {
        let draft = waiting.get()?;
        let about = draft.game.about();
        let text = format!(
            "It takes the place of your draft for {}. To keep that, share it as a file first.",
            about.name
        );
        let on_yes = move || work.switch_to(about.id, Some(draft.clone()));
        Some(
            view! { <Confirm title="Replace your draft?" text yes="Replace" on_yes on_no=move || waiting.set(None) /> },
        )
    };
    view! {
        <p class="dim">"Each game has a draft of its own, kept in this browser."</p>
        <div class="pairs">
            <Button icon="ui.hint" label="Our example" on_press=example />
            <FileButton label="Open a file" most_bytes=2 * MAX_PACKED_BYTES on_read />
        </div>
        <p class="bench-fault bad" role="alert">{fault}</p>
        <Button icon="ui.again" label="Start afresh" on_press=move || waiting.set(Some(blank(work.screen))) />
        {confirm}
    }
    .into_any()
}
