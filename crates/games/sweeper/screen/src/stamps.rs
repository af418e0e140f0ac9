//! The stamps for special wins.

use engine::Game;
use leptos::prelude::*;
use sweeper::{Stamp, Sweeper};
use ui::Sprite;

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
