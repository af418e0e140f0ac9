//! The start screen's choice of hero, class or deck.

use engine::{AnyGame, CodexEntry, OptionSpec, Options};
use leptos::prelude::*;
use shell::{build, choices};
use ui::Sprite;
use ui::text::capitalised;

/// A card for each choice of the edition's hero option, `spec`.
pub fn hero_picker(
    game: &dyn AnyGame,
    spec: &'static OptionSpec,
    options: RwSignal<Options>,
) -> AnyView {
    let picked = Memo::new(move |_| choices::picked(spec, &options.read()));
    let card = move |(index, entry): (usize, Option<CodexEntry>)| {
        let value = spec.kind.choices()[index];
        let (sprite, name, text) = match entry {
            Some(entry) => (Some(entry.sprite), entry.name, entry.text),
            None => (None, capitalised(value), String::new()),
        };
        let pick = move |_| {
            sound_web::effect("ui.click");
            options.write().set(spec.key, value);
        };
        let is_picked = move || (picked.get() == Some(index)).to_string();
        let picture = sprite
            .map(|id| view! { <span class="entry-picture well"><Sprite id idle=true /></span> });
        let (label, description) = (name.clone(), text.clone());
        view! {
            <button
                type="button"
                class="button hero-card"
                aria-label=label
                aria-description=description
                aria-pressed=is_picked
                on:click=pick
            >
                {picture}
                <span><strong>{name}</strong><small>{text}</small></span>
            </button>
        }
    };
    let cards = build::heroes(game).into_iter().enumerate().map(card);
    view! { <div class="hero-cards" role="group" aria-label=spec.label>{cards.collect_view()}</div> }
        .into_any()
}
