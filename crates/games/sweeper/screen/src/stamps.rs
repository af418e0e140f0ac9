//! Stamps, and the game's part of the start screen.

use engine::{Difficulty, Game};
use leptos::prelude::*;
use sweeper::proof::Terms;
use sweeper::{Stamp, Sweeper};
use ui::{Lobby, Sprite};

#[component]
pub fn StartPanel(lobby: Lobby<Sweeper>) -> impl IntoView {
    let promise = move || {
        let difficulty = lobby.options().get().difficulty();
        let needs = match difficulty {
            Difficulty::Easy => "Numbers and counts are enough, with many hearts to spare.",
            Difficulty::Normal => {
                "A full clear calls for the monsters' tells, with some hearts to spare."
            }
            Difficulty::Hard => {
                "A full clear calls for comparing numbers too, and spares almost nothing."
            }
        };
        format!("{} hearts. {needs}", Terms::of(difficulty).hearts)
    };
    view! {
        <p class="dim">{promise}" These stamps are for special wins:"</p>
        {move || view! { <Stamps earned=lobby.progress().stamps.into_iter().collect() /> }}
    }
}

#[component]
pub fn Stamps(earned: Vec<Stamp>) -> impl IntoView {
    let stamp = |stamp: Stamp| {
        let about = Sweeper::ABOUT
            .achievements
            .iter()
            .find(|about| about.id == stamp.id())?;
        let is_earned = earned.contains(&stamp);
        Some(view! {
            <li class:earned=is_earned title=about.text>
                <span class="sweeper-seal">
                    <Sprite id=about.sprite label=if is_earned { "Earned" } else { "Not earned" } />
                </span>
                {about.name}
            </li>
        })
    };
    view! { <ul class="sweeper-stamps" aria-label="Stamps">{Stamp::ALL.map(stamp)}</ul> }
}
