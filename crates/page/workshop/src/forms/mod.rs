//! Any entry of any table, in a form.

mod copying;
mod entry;
mod form;
mod leaves;

use leptos::prelude::*;
use packs::DraftFile;
use tables::Node;
use ui::text::capitalised;
use ui::{Button, Sprite};

pub use self::copying::copy_dialog;
use self::entry::{name_of, sprite_of};
use self::form::Form;
use crate::pack::status;
use crate::parts::{Select, keyed};
use crate::work::{Tab, Work};

pub fn page(work: Work) -> AnyView {
    let (is_copying, rebuilds) = (RwSignal::new(false), RwSignal::new(0_u32));
    let shown = move || (work.subject.get(), rebuilds.get());
    let list = move |((table, picked), _)| entry_list(work, table, picked);
    let bench = move |((table, picked), _)| bench(work, table, picked, is_copying, rebuilds);
    let titles = work
        .draft
        .read_untracked()
        .tables
        .iter()
        .map(title)
        .collect();
    let table = Signal::derive(move || work.subject.get().0);
    view! {
        <div class="workshop-page forms">
            <section class="bench frame entry-list" aria-label="Entries">{keyed(shown, list)}</section>
            <section class="bench frame" aria-label="Controls">
                <div class="bench-body">
                    <Select label="Table" choices=titles picked=table on_pick=move |table| work.subject.set((table, 0)) />
                    {keyed(shown, bench)}
                </div>
                {status(work)}
            </section>
        </div>
        {copy_dialog(work, is_copying)}
    }
    .into_any()
}

fn title(file: &DraftFile) -> String {
    capitalised(&file.name.trim_end_matches(".ron").replace('/', ": "))
}

/// Marked where it is the maker's own.
fn label(file: &DraftFile, entry: &Node) -> String {
    match file.our_entry(entry.id().unwrap_or_default()) {
        Some(ours) if ours == entry => name_of(entry),
        Some(_) => format!("{} (changed)", name_of(entry)),
        None => format!("{} (new)", name_of(entry)),
    }
}

fn entry_list(work: Work, table: usize, picked: usize) -> AnyView {
    let draft = work.draft.read_untracked();
    let file = &draft.tables[table];
    if !file.lists_entries() {
        return view! { <div class="bench-body"><p class="dim">"This table is one piece."</p></div> }.into_any();
    }
    let button = |(position, entry): (usize, &Node)| {
        let pick = move |_| work.subject.set((table, position));
        view! {
            <button type="button" class="button" aria-pressed=(position == picked).to_string() on:click=pick>
                {sprite_of(work, entry).map(|id| view! { <Sprite id /> })}
                <span>{label(file, entry)}</span>
            </button>
        }
    };
    let buttons = file
        .edited
        .children
        .iter()
        .enumerate()
        .map(button)
        .collect_view();
    view! { <div class="bench-body">{buttons}</div> }.into_any()
}

fn bench(
    work: Work,
    table: usize,
    picked: usize,
    is_copying: RwSignal<bool>,
    rebuilds: RwSignal<u32>,
) -> AnyView {
    let file = work.draft.read_untracked().tables[table].clone();
    let restore = move |root: Node| {
        work.draft.write().tables[table].edited = root;
        *rebuilds.write() += 1;
    };
    let ours = Node::clone(&file.ours);
    let reset = view! { <Button icon="ui.again" label="Reset table" on_press=move || restore(ours.clone()) /> };
    let Some(entry) = file
        .edited
        .children
        .get(picked)
        .filter(|_| file.lists_entries())
    else {
        return view! { {Form::whole(work, table, Vec::new())}{reset} }.into_any();
    };
    let labels = file
        .edited
        .children
        .iter()
        .map(|entry| label(&file, entry))
        .collect();
    let paint = sprite_of(work, entry).map(|id| {
        let (icon, id) = (id.clone(), id);
        let on_press = move || {
            work.studio.subject.set(id.clone());
            work.tab.set(Tab::Sprite);
        };
        view! { <Button icon label="Paint" on_press /> }
    });
    let undo = file
        .our_entry(entry.id().unwrap_or_default())
        .cloned()
        .map(|ours| {
            let on_press = move || {
                work.draft.write().tables[table].edited.children[picked] = ours.clone();
                *rebuilds.write() += 1;
            };
            view! { <Button icon="ui.undo" label="Ours again" on_press /> }
        });
    let remove = move || {
        work.draft.write().remove_entry(table, picked);
        work.subject.set((table, picked.saturating_sub(1)));
        *rebuilds.write() += 1;
    };
    view! {
        <Select label="Entry" choices=labels picked on_pick=move |position| work.subject.set((table, position)) />
        <div class="pairs">
            {paint}
            <Button icon="ui.scroll" label="Copy as new" on_press=move || is_copying.set(true) />
        </div>
        {Form::whole(work, table, vec![picked])}
        <div class="pairs entry-actions">
            {undo}
            <Button icon="ui.close" label="Remove entry" on_press=remove />
            {(file.edited.children.len() < file.ours.children.len()).then_some(reset)}
        </div>
    }
    .into_any()
}
