//! The book's page, which turns by chapter, game and edition.

use leptos::prelude::*;
use routes::{Chapter, Route};
use ui::text::capitalised;
use ui::{Picker, ScreenEntry};

use super::achievements::Achievements;
use super::codex::Codex;
use super::statistics::Statistics;
use crate::app::use_app;
use crate::screens::find_screen;
use crate::widgets::{GameTabs, Sheet, edition_picker};

pub fn page(chapter: Chapter, first: ScreenEntry) -> AnyView {
    let app = use_app();
    let screen = RwSignal::new(first);
    let picked = Signal::derive(move || screen.read().id());
    let on_pick = UnsyncCallback::new(move |game: &'static str| {
        screen.set(find_screen(app.screens, game).unwrap_or(first));
        app.rename(&Route::book(chapter, game));
    });
    let chapters = Chapter::ALL
        .map(|chapter| capitalised(chapter.id()))
        .to_vec();
    let turn_to = move |index: usize| {
        app.replace(&Route::book(Chapter::ALL[index], picked.get_untracked()));
    };
    let content = move |screen: ScreenEntry| match chapter {
        Chapter::Statistics => {
            by_edition(screen, |screen| view! { <Statistics screen /> }.into_any())
        }
        Chapter::Achievements => view! { <Achievements screen /> }.into_any(),
        Chapter::Codex => by_edition(screen, |screen| view! { <Codex screen /> }.into_any()),
    };
    view! {
        <Sheet title=capitalised(chapter.id()) icon=chapter.sprite() class="wide book">
            <Picker label="Chapter" choices=chapters picked=chapter as usize on_pick=turn_to />
            <GameTabs picked on_pick />
            <For each=move || [screen.get()] key=ScreenEntry::id children=move |screen| untrack(|| content(screen)) />
        </Sheet>
    }
    .into_any()
}

/// A chapter that differs between editions, under the choice of one.
fn by_edition(newest: ScreenEntry, chapter: fn(ScreenEntry) -> AnyView) -> AnyView {
    let rules = RwSignal::new(newest.game.rules());
    let children = move |rules| untrack(|| chapter(newest.under(rules).unwrap_or(newest)));
    view! {
        {edition_picker(newest.game, rules.into(), move |picked| rules.set(picked))}
        <For each=move || [rules.get()] key=|rules| *rules children />
    }
    .into_any()
}
