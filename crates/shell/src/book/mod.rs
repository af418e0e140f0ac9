//! What a player has to show for each game: statistics, achievements and the codex.

mod achievements;
mod codex;
mod parts;
mod statistics;

use leptos::prelude::*;
use ui::text::capitalised;
use ui::{Picker, ScreenEntry};

use self::achievements::Achievements;
pub use self::codex::Codex;
pub use self::parts::{Entry, Figures};
pub use self::statistics::History;
use self::statistics::Statistics;
use crate::app::use_app;
use crate::pages::Sheet;
use crate::route::{Chapter, Route};

pub fn page(chapter: Chapter, first: ScreenEntry) -> AnyView {
    let app = use_app();
    let picked = RwSignal::new(
        app.screens
            .iter()
            .position(|screen| screen.id() == first.id())
            .unwrap_or(0),
    );
    let names = app
        .screens
        .iter()
        .map(|screen| screen.game.about().name.to_owned())
        .collect();
    let on_pick = move |index: usize| {
        picked.set(index);
        app.rename(&Route::book(chapter, app.screens[index].id()));
    };
    let chapters = Chapter::ALL
        .map(|chapter| capitalised(chapter.id()))
        .to_vec();
    let turn_to = move |index: usize| {
        app.replace(&Route::book(
            Chapter::ALL[index],
            app.screens[picked.get_untracked()].id(),
        ));
    };
    let content = move |index: usize| {
        let screen = app.screens[index];
        match chapter {
            Chapter::Statistics => view! { <Statistics screen /> }.into_any(),
            Chapter::Achievements => view! { <Achievements screen /> }.into_any(),
            Chapter::Codex => view! { <Codex screen /> }.into_any(),
        }
    };
    view! {
        <Sheet title=capitalised(chapter.id()) icon=chapter.sprite() class="wide book">
            <Picker label="Chapter" choices=chapters picked=chapter as usize on_pick=turn_to />
            <Picker label="Game" choices=names picked on_pick />
            <For each=move || [picked.get()] key=|index| *index children=move |index| untrack(|| content(index)) />
        </Sheet>
    }
    .into_any()
}
