//! Making a new entry, with a sprite of its own, from one that is there.

use leptos::prelude::*;
use tables::Node;
use ui::{Button, Dialog, Sprite};

use super::entry::{name_of, sprite_of};
use crate::parts::Select;
use crate::work::{Tab, Work};

pub fn copy_dialog(work: Work, is_open: RwSignal<bool>) -> AnyView {
    view! { <Show when=move || is_open.get()>{untrack(|| dialog(work, is_open))}</Show> }.into_any()
}

fn dialog(work: Work, is_open: RwSignal<bool>) -> AnyView {
    let (table, first) = work.subject.get();
    let entries = work.draft.read().tables[table].edited.children.clone();
    let (names, entries) = (
        entries.iter().map(name_of).collect(),
        StoredValue::new(entries),
    );
    let (model, name, fault) = (
        RwSignal::new(first),
        RwSignal::new(String::new()),
        RwSignal::new(None),
    );
    let sprite = move || sprite_of(work, entries.read_value().get(model.get())?);
    let make = move || match untrack(|| copy(work, table, model.get(), &name.get(), sprite())) {
        Ok(()) => {
            is_open.set(false);
            work.tab.set(Tab::Tables);
        }
        Err(cause) => fault.set(Some(cause)),
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            make();
        }
    };
    view! {
        <Dialog title="A new entry" icon="ui.scroll" on_close=UnsyncCallback::new(move |()| is_open.set(false))>
            <label class="field">
                <span class="field-label">"Name"</span>
                <input class="text-field" data-first maxlength="24" enterkeyhint="done" bind:value=name on:keydown=on_key />
            </label>
            <div class="bench-row">
                <Select label="Start from" choices=names picked=model on_pick=move |index| model.set(index) />
                {move || sprite().map(|id| view! { <Sprite id idle=true /> })}
            </div>
            <p class="dim">"It turns up where that one does. You can change all of it next."</p>
            <p class="bench-fault bad" role="alert">{fault}</p>
            <Button class="primary" icon="ui.check" label="Make it" on_press=make />
        </Dialog>
    }
    .into_any()
}

fn copy(
    work: Work,
    table: usize,
    model: usize,
    name: &str,
    sprite: Option<String>,
) -> Result<(), String> {
    let mut draft = work.draft.write();
    let id = draft.copy_entry(table, model, name)?;
    let entries = &mut draft.tables[table].edited.children;
    let (old_id, last) = (
        entries[model].id().unwrap_or_default().to_owned(),
        entries.len() - 1,
    );
    if let Some(original) = sprite {
        let mut own = work.studio.sprite(&original);
        if entries[last].field("sprite").is_some() {
            own.id = format!("{}.my_{id}", work.screen.id());
            entries[last].set_field("sprite", Node::quoted(&own.id));
        } else {
            own.id = format!("{}{id}", original.trim_end_matches(&old_id));
        }
        work.studio.subject.set(own.id.clone());
        work.studio.keep(own);
    }
    work.subject.set((table, last));
    Ok(())
}
