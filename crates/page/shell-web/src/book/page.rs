//! What a player has to show for each game: statistics, achievements and the codex.

mod achievements;
mod codex;
mod parts;
mod statistics;

use leptos::prelude::*;
use routes::{Chapter, Route};
use ui::text::capitalised;
use ui::{Picker, ScreenEntry};

use self::achievements::Achievements;
pub use self::codex::Codex;
pub use self::parts::{Entry, Figures};
pub use self::statistics::History;
use self::statistics::Statistics;
use crate::app::{find_screen, use_app};
use crate::pages::{GameTabs, Sheet};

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
        Chapter::Statistics => view! { <Statistics screen /> }.into_any(),
        Chapter::Achievements => view! { <Achievements screen /> }.into_any(),
        Chapter::Codex => view! { <Codex screen /> }.into_any(),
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
