//! A card as it is drawn, and as it is told.

use cards::Card;
use cards::content::Effect;
use leptos::prelude::*;
use ui::Sprite;

/// Its size follows `--scale`.
pub fn face(card: Card) -> AnyView {
    let kind = card.kind();
    let range = (card.range() > 0).then(|| ("cards.range", card.range()));
    let figures = headline(card).into_iter().chain(range);
    let figures = figures.map(|(id, figure)| view! { <span><Sprite id />{figure}</span> });
    view! {
        <span class=format!("cards-card {}", kind.rarity.name()) aria-hidden="true">
            <span class="cards-art"><Sprite id=kind.sprite() /></span>
            {level_badge(card)}
            <span class="cards-name">{kind.name.as_str()}</span>
            <span class="cards-figures">{figures.collect_view()}</span>
            {card.is_sealed().then(|| view! { <span class="cards-seal"><Sprite id="cards.seal" /></span> })}
        </span>
    }
    .into_any()
}

/// The number that matters most, and its icon.
fn headline(card: Card) -> Option<(&'static str, i32)> {
    card.kind().effects.iter().find_map(|effect| {
        let icon = match effect {
            Effect::Damage(_) => "cards.intent_strike",
            Effect::Heal(_) => "cards.intent_mend",
            Effect::Shield(_) => "cards.armoured",
            Effect::Hone(_) | Effect::Chart(_) => "cards.intent_spell",
            _ => return None,
        };
        Some((icon, effect.amount(card.level())))
    })
}

/// Its rarity and its seal, as in "rare, sealed".
pub fn standing(card: Card) -> String {
    let seal = if card.is_sealed() { ", sealed" } else { "" };
    format!("{}{seal}", card.kind().rarity.name())
}

pub fn spoken(card: Card) -> String {
    format!("{} ({}). {}", card.name(), standing(card), card.describe())
}

/// Each different card, and how many there are of it.
pub fn stacks(cards: &[Card]) -> Vec<(Card, usize)> {
    let mut cards = cards.to_vec();
    cards.sort();
    let runs = cards.chunk_by(Card::eq);
    runs.map(|run| (run[0], run.len())).collect()
}

fn level_badge(card: Card) -> impl IntoView {
    card.numeral()
        .map(|numeral| view! { <span class="cards-level" aria-hidden="true">{numeral}</span> })
}

pub fn count_badge(count: usize) -> impl IntoView {
    (count > 1).then(|| view! { <span class="cards-count" aria-hidden="true">"×"{count}</span> })
}

/// Cards as small pictures in rows.
pub fn strip(cards: &[Card]) -> AnyView {
    let picture = |(card, count): (Card, usize)| {
        let label = format!("{count} of {}", card.name());
        view! {
            <li class=card.kind().rarity.name() title=spoken(card)>
                <Sprite id=card.kind().sprite() label />
                {level_badge(card)}
                {count_badge(count)}
            </li>
        }
    };
    let pictures = stacks(cards).into_iter().map(picture);
    view! { <ul class="cards-strip">{pictures.collect_view()}</ul> }.into_any()
}
