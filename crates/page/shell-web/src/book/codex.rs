use engine::CodexEntry;
use leptos::prelude::*;
use ui::{ScreenEntry, Sprite};

use crate::app::use_app;
use crate::widgets::Entry;

/// How many shadows of things not yet met stand for all of them.
const MOST_SHADOWS: usize = 14;

#[component]
pub fn Codex(screen: ScreenEntry) -> impl IntoView {
    let met = use_app()
        .store
        .with_career_of(screen.game, |career| career.met.clone());
    let mut sections: Vec<(&str, Vec<CodexEntry>)> = Vec::new();
    for entry in screen.game.codex() {
        match sections.iter_mut().find(|(name, _)| *name == entry.section) {
            Some((_, entries)) => entries.push(entry),
            None => sections.push((entry.section, vec![entry])),
        }
    }
    let section = |(name, entries): (&'static str, Vec<CodexEntry>)| {
        let (known, unmet) = entries
            .into_iter()
            .partition(|entry| entry.known || met.contains(&entry.id));
        view! { <Section name known unmet /> }
    };
    view! {
        {(screen.codex_panel)(screen.game)}
        {sections.into_iter().map(section).collect_view()}
    }
}

#[component]
fn Section(name: &'static str, known: Vec<CodexEntry>, unmet: Vec<CodexEntry>) -> impl IntoView {
    let count = format!("{} of {}", known.len(), known.len() + unmet.len());
    let entries = known.into_iter().map(|entry| {
        view! { <Entry sprite=entry.sprite name=entry.name text=entry.text facts=entry.facts /> }
    });
    let shadows = unmet.into_iter().take(MOST_SHADOWS).map(|entry| {
        view! { <span class="entry-picture well"><Sprite id=entry.sprite /></span> }
    });
    view! {
        <section class="codex-section" tabindex="0" aria-label=name>
            <h2>{ui::text::capitalised(name)} <small>{count}</small></h2>
            <ul class="entries">{entries.collect_view()}</ul>
            <div class="shadows locked">{shadows.collect_view()}</div>
        </section>
    }
}
