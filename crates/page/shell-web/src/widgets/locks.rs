//! A game's ladder of locks: choosing how many, and the rules that a run is under.

use engine::{AnyGame, CodexEntry, LOCKS, Options};
use leptos::prelude::*;
use shell::locks;
use ui::{Button, Sprite};

use crate::app::use_app;

/// `None` for an edition without locks.
pub fn lock_picker(game: &'static dyn AnyGame, options: RwSignal<Options>) -> Option<AnyView> {
    let edition = game.edition();
    edition.option(LOCKS)?;
    let open = use_app()
        .store
        .with_career_of(game, |career| career.locks_open());
    if open == 0 {
        let note = view! { <p class="locks-note dim"><Sprite id="ui.lock" />"Win on normal to open the first of ten locks."</p> };
        return Some(note.into_any());
    }
    let count = Memo::new(move |_| locks::yielding(edition, options.get()).locks().min(open));
    let step = move |by: i8| {
        let wanted = count.get_untracked().saturating_add_signed(by).min(open);
        options.update(|options| *options = locks::choose(edition, options, wanted));
    };
    let codex = StoredValue::new(game.codex());
    let in_force = move || {
        let chosen = Options::default().with(LOCKS, &count.get().to_string());
        rules_in_force(CodexEntry::in_force(codex.get_value(), &chosen))
    };
    let view = view! {
        <div class="field" role="group" aria-label="Locks">
            <span class="field-label">"Locks"</span>
            <div class="locks-stepper">
                <Button label="Fewer" on_press=move || step(-1) />
                <output>{move || format!("{} of {open} open", count.get())}</output>
                <Button label="More" on_press=move || step(1) />
            </div>
        </div>
        {in_force}
    };
    Some(view.into_any())
}

/// The newest lock first. `None` if there are none.
pub fn rules_in_force(entries: Vec<CodexEntry>) -> Option<AnyView> {
    if entries.is_empty() {
        return None;
    }
    let rule = |entry: CodexEntry| {
        view! { <li><Sprite id=entry.sprite /><span><strong>{entry.name}"."</strong>" "{entry.text}</span></li> }
    };
    let rules = entries.into_iter().rev().map(rule).collect_view();
    Some(view! { <ul class="in-force" aria-label="Rules in force">{rules}</ul> }.into_any())
}
