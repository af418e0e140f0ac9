//! The state of the deck at a glance: the chain, the powers in force, and on a large screen every pile.

use cards::controls::Intent;
use cards::{Card, View};
use leptos::html::Div;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Sprite, dom};

use crate::face::{count_badge, face, spoken, stacks};
use crate::state::ScreenState;

/// Shown in a fight, where the chart is otherwise.
#[component]
pub fn Standing(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let chain = table.select(|view| (view.chain, view.longest_chain()));
    let powers = table.select(|view| view.powers.clone());
    let links = move || {
        let (chain, most) = chain.get();
        let link = move |number| match chain.filter(|chain| number <= chain.length) {
            Some(chain) => {
                view! { <i class="lit"><Sprite id=chain.suit.sprite() /></i> }.into_any()
            }
            None => view! { <i></i> }.into_any(),
        };
        (1..=most).map(link).collect_view()
    };
    let label = move || {
        let names: Vec<String> = powers.read().iter().map(|power| power.name()).collect();
        match (chain.get().0, names.is_empty()) {
            (Some(chain), true) => format!("A {} chain of {}", chain.suit.name(), chain.length),
            (Some(chain), false) => format!(
                "A {} chain of {}. In force: {}",
                chain.suit.name(),
                chain.length,
                names.join(", ")
            ),
            (None, true) => "No chain".to_owned(),
            (None, false) => format!("No chain. In force: {}", names.join(", ")),
        }
    };
    let pictures = move || {
        let picture = |power: Card| view! { <Sprite id=power.kind().sprite() /> };
        powers.get().into_iter().map(picture).collect_view()
    };
    view! {
        <button
            type="button"
            node_ref=state.anchors.standing
            class="cards-standing"
            title=label
            aria-label=label
            on:mousedown=keep_focus
            on:click=move |_| state.carry_out(Intent::OpenPiles)
        >
            <span class="cards-links">{links}</span>
            <span class="cards-powers">
                {pictures}
                <Show when=move || powers.read().is_empty()><span class="dim">"chain"</span></Show>
            </span>
        </button>
    }
}

/// Each pile that has cards in it, with its name.
pub fn piles_of(view: &View) -> Vec<(&'static str, Vec<Card>)> {
    let lying = view.lying.iter().map(|lying| lying.card);
    let spare = match view.is_drafted() {
        true => "Pack",
        false => "Pack, for the next bonfire",
    };
    let mut piles = vec![
        ("Still to draw", view.draw.clone()),
        ("Discards", view.discards.clone()),
        ("On the floor", lying.collect()),
        ("In force", view.powers.clone()),
        ("Spent", view.resting.clone()),
        (spare, view.spare.clone()),
    ];
    piles.retain(|(_, cards)| !cards.is_empty());
    piles
}

#[component]
pub fn Spread(state: ScreenState) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let size = dom::size_of(node);
    // A small screen hides it, and making its cards would be most of a turn's work.
    let is_shown = Memo::new(move |_| size.get().0 > 0.0);
    let piles = state.table.select(piles_of);
    let pile = |(name, cards): (&'static str, Vec<Card>)| {
        let stack = |(card, count): (Card, usize)| {
            view! { <span class="cards-stack" role="img" aria-label=card.name() title=spoken(card)>{face(card)}{count_badge(count)}</span> }
        };
        let stacks = stacks(&cards).into_iter().map(stack).collect_view();
        view! { <section><h2>{name}": "{cards.len()}</h2><div class="cards-shelf">{stacks}</div></section> }
    };
    view! {
        <div node_ref=node class="cards-spread" role="group" aria-label="Your piles" tabindex="0">
            {move || is_shown.get().then(|| piles.get().into_iter().map(pile).collect_view())}
        </div>
    }
}
