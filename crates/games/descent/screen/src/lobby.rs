//! The start screen's choice of hero.

use descent::controls::lobby::{is_picked, is_unlocked, pick};
use descent::{Descent, HeroCard};
use leptos::prelude::*;
use ui::{Lobby, Sprite};

pub fn heroes(lobby: Lobby<Descent>) -> AnyView {
    let heroes = descent::heroes(lobby.ruleset());
    let cards = heroes.into_iter().map(|hero| card(lobby, hero));
    view! { <div class="descent-heroes" role="group" aria-label="Hero">{cards.collect_view()}</div> }
        .into_any()
}

fn card(lobby: Lobby<Descent>, hero: HeroCard) -> AnyView {
    let (options, badge, games) = (lobby.options(), hero.badge, hero.unlocked_by);
    let (ruleset, start) = (lobby.ruleset(), hero.start.clone());
    let is_open = Memo::new(move |_| is_unlocked(&hero, |game| lobby.has_won(game)));
    let is_pressed = move || is_picked(ruleset, &options.read(), badge.id);
    let press = move |_| {
        if is_open.get_untracked() {
            sound_web::effect("ui.choose");
            pick(&mut options.write(), badge.id);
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
            aria-pressed=move || is_pressed().to_string()
            aria-disabled=move || (!is_open.get()).then_some("true")
            on:click=press
        >
            {crate::parts::portrait(badge.sprite)}
            <span class="descent-label"><strong>{badge.name}</strong></span>
            <span class="descent-does">{start}{standing}</span>
        </button>
    }
    .into_any()
}
