//! How a run ended, as the end screen and the replay viewer both show it.

use engine::{AnyRun, CodexEntry};
use leptos::prelude::*;
use ui::{Dialog, ScreenEntry, Sprite};

use crate::widgets::Entry;

const RETREAT: &str = "end";

/// The head of a result's dialog.
#[derive(Clone, Copy)]
pub struct Heading {
    pub title: &'static str,
    pub icon: &'static str,
    pub class: &'static str,
}

impl Heading {
    pub fn of(screen: ScreenEntry, run: &dyn AnyRun) -> Self {
        let is_won = run.outcome().is_some_and(|outcome| outcome.won);
        let (title, icon, class) = match (is_won, (screen.retreat)(&*run.view_any())) {
            (true, _) => ("Victory", "ui.trophy", "end won"),
            (false, Some((title, icon))) => (title, icon, RETREAT),
            (false, None) => ("Defeat", "ui.skull", "end lost"),
        };
        Self { title, icon, class }
    }

    /// The run was neither won nor lost.
    pub fn is_retreat(self) -> bool {
        self.class == RETREAT
    }
}

/// Each part of a build, by picture and name. A press opens its page of the codex.
#[component]
pub fn Build(entries: Vec<CodexEntry>) -> impl IntoView {
    if entries.is_empty() {
        return None;
    }
    let inspected = RwSignal::new(None::<CodexEntry>);
    let part = move |entry: CodexEntry| {
        let (sprite, name, text) = (entry.sprite.clone(), entry.name.clone(), entry.text.clone());
        let inspect = move |_| {
            sound_web::effect("ui.open");
            inspected.set(Some(entry.clone()));
        };
        view! {
            <li>
                <button type="button" class="button quiet" title=text on:click=inspect>
                    <Sprite id=sprite />
                    <span>{name}</span>
                </button>
            </li>
        }
    };
    let on_close = UnsyncCallback::new(move |()| inspected.set(None));
    let page = move |entry: CodexEntry| {
        view! {
            <Dialog title=ui::text::capitalised(entry.kind) icon="ui.book" class="build-page" on_close>
                <ul><Entry sprite=entry.sprite name=entry.name text=entry.text facts=entry.facts /></ul>
            </Dialog>
        }
    };
    Some(view! {
        <ul class="build" aria-label="Build">{entries.into_iter().map(part).collect_view()}</ul>
        <For each=move || inspected.get() key=|entry| entry.id.clone() children=page />
    })
}
