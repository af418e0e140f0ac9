use leptos::prelude::*;
use ui::{Meter, ScreenEntry};

use crate::app::use_app;
use crate::widgets::Entry;

#[component]
pub fn Achievements(screen: ScreenEntry) -> impl IntoView {
    let all = screen.game.about().achievements;
    let earned = use_app()
        .store
        .with_career(screen.id(), |career| career.achievements.clone());
    let count = all
        .iter()
        .filter(|achievement| earned.contains(achievement.id))
        .count();
    let entries = all.iter().map(|achievement| {
        let locked = !earned.contains(achievement.id);
        view! { <Entry sprite=achievement.sprite name=achievement.name text=achievement.text locked /> }
    });
    view! {
        <Meter label="Earned" icon="ui.star" colour="rust" value=count as i32 most=all.len() as i32 />
        <ul class="entries" tabindex="0" aria-label="Achievements">{entries.collect_view()}</ul>
    }
}
