//! A card as it is drawn, and as it is told.

use cards::content::{Aim, Area, Fate};
use cards::{Card, Figure};
use leptos::prelude::*;
use ui::Sprite;

/// As it is printed. Its size follows `--scale`.
pub fn face(card: Card) -> AnyView {
    face_with(card, Figure::of(card))
}

/// With its main figure as that stands now.
pub fn face_with(card: Card, figure: Option<Figure>) -> AnyView {
    let kind = card.kind();
    let is_raised = figure != Figure::of(card);
    let figure = figure.map(|figure| {
        let (id, amount) = match figure {
            Figure::Damage(amount) => ("cards.intent_strike", amount),
            Figure::Shield(amount) => ("cards.armoured", amount),
            Figure::Heal(amount) => ("cards.intent_mend", amount),
            Figure::Other(amount) => ("cards.intent_spell", amount),
        };
        view! { <span class:changed=is_raised><Sprite id />{amount}</span> }
    });
    let range = Some(card.range()).filter(|range| *range > 0);
    let shape = shape_of(card).map(|id| view! { <span><Sprite id />{range}</span> });
    let suit = (kind.suit)
        .map(|suit| view! { <span class="cards-suit"><Sprite id=suit.sprite() /></span> });
    let upgrade = (card.upgrade())
        .map(|added| view! { <span class="cards-upgrade">{added.name.as_str()}</span> });
    view! {
        <span class=format!("cards-card {}", classes(card)) aria-hidden="true">
            <span class="cards-art"><Sprite id=kind.sprite() />{upgrade}</span>
            {suit}
            {level_badge(card)}
            <span class="cards-name">{kind.name.as_str()}</span>
            <span class="cards-figures">{figure}{shape}</span>
            {card.is_sealed().then(|| view! { <span class="cards-seal"><Sprite id="cards.seal" /></span> })}
        </span>
    }
    .into_any()
}

/// The icon for how it is aimed, or where it goes.
fn shape_of(card: Card) -> Option<&'static str> {
    let kind = card.kind();
    Some(match (&kind.fate, kind.aim, &kind.area) {
        (Fate::Power, ..) => "cards.shape_power",
        (Fate::Helper { .. }, ..) => "cards.shape_helper",
        (_, Aim::Spot, _) => "cards.shape_trap",
        (_, Aim::Landing, _) => "cards.shape_leap",
        (Fate::Lands, ..) => "cards.shape_thrown",
        (_, _, Area::Line) => "cards.shape_line",
        (_, _, Area::Disc(_) | Area::Chain(_) | Area::Cards) => "cards.shape_blast",
        (_, Aim::Hero, _) => return None,
        _ => "cards.range",
    })
}

/// Its rarity, and its suit if it has one.
fn classes(card: Card) -> String {
    let suit = card.kind().suit.map_or("", |suit| suit.name());
    format!("{} {suit}", card.kind().rarity.name())
}

/// Its suit or else its rarity, and its seal, as in "rare, sealed".
pub fn standing(card: Card) -> String {
    let kind = card.kind();
    let sort = kind.suit.map_or(kind.rarity.name(), |suit| suit.name());
    match card.is_sealed() {
        true => format!("{sort}, sealed"),
        false => sort.to_owned(),
    }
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
            <li class=classes(card) title=spoken(card)>
                <Sprite id=card.kind().sprite() label />
                {level_badge(card)}
                {count_badge(count)}
            </li>
        }
    };
    let pictures = stacks(cards).into_iter().map(picture);
    view! { <ul class="cards-strip">{pictures.collect_view()}</ul> }.into_any()
}

/// Cards as buttons, which say what they are in `note` when they are pointed at.
pub fn shelf(
    cards: &[Card],
    verb: &'static str,
    note: RwSignal<String>,
    on_press: UnsyncCallback<Card>,
) -> AnyView {
    let stack = move |(card, count): (Card, usize)| {
        view! {
            <button
                type="button"
                class="cards-stack"
                data-card=card.to_string()
                aria-label=format!("{verb} {}, {count} here", card.name())
                on:pointerenter=move |_| note.set(spoken(card))
                on:focus=move |_| note.set(spoken(card))
                on:click=move |_| on_press.run(card)
            >
                {face(card)}
                {count_badge(count)}
            </button>
        }
    };
    view! { <div class="cards-shelf">{stacks(cards).into_iter().map(stack).collect_view()}</div> }
        .into_any()
}

/// The line above some shelves.
pub fn note_line(line: Signal<String>) -> AnyView {
    view! { <p class="cards-note well" role="status" tabindex="0">{line}</p> }.into_any()
}
