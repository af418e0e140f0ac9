//! The start screen's choice of hero.

use descent::{Descent, HeroCard};
use leptos::prelude::*;
use ui::{Lobby, Sprite};

const OPTION: &str = "hero";

pub fn heroes(lobby: Lobby<Descent>) -> AnyView {
    let heroes = descent::heroes();
    let default = heroes.first().map_or("", |hero| hero.badge.id);
    let cards = heroes.into_iter().map(|hero| card(lobby, hero, default));
    view! { <div class="descent-heroes" role="group" aria-label="Hero">{cards.collect_view()}</div> }
        .into_any()
}

fn card(lobby: Lobby<Descent>, hero: HeroCard, default: &'static str) -> AnyView {
    let (options, badge, games) = (lobby.options(), hero.badge, hero.unlocked_by);
    let is_open = Memo::new(move |_| {
        games.is_empty() || games.iter().any(|game| lobby.has_won(game.about().id))
    });
    let is_picked = move || match options.read().get(OPTION) {
        "" => badge.id == default,
        picked => badge.id == picked,
    };
    let pick = move |_| {
        if is_open.get_untracked() {
            sound_web::effect("ui.choose");
            options.write().set(OPTION, badge.id);
        } else {
            sound_web::effect("ui.refuse");
        }
    };
    let names: Vec<_> = games.iter().map(|game| game.about().name).collect();
    let key = format!("Win {} to unlock.", names.join(" or "));
    let standing = move || match is_open.get() {
        true => view! { <span class="dim">{badge.text}</span> }.into_any(),
        false => view! { <span class="descent-lock"><Sprite id="ui.lock" />{key.clone()}</span> }
            .into_any(),
    };
    view! {
        <button
            type="button"
            class="descent-choice"
            aria-pressed=move || is_picked().to_string()
            aria-disabled=move || (!is_open.get()).then_some("true")
            on:click=pick
        >
            {crate::parts::portrait(badge.sprite)}
            <span class="descent-label"><strong>{badge.name}</strong></span>
            <span class="descent-does">{hero.start}{standing}</span>
        </button>
    }
    .into_any()
}
