use input::guard::Change;
use leptos::prelude::*;

use crate::{Button, Dialog, KeyCap, Sprite, guard, keys};

/// One thing on offer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChoiceCard {
    pub sprite: String,
    pub name: String,
    pub text: String,
    /// Figures, which line up across the cards for comparison.
    pub facts: Vec<Fact>,
    /// What picking it does, such as "Equip" or "Buy for 30".
    pub verb: String,
    /// A sprite after the verb, such as a coin.
    pub verb_sprite: Option<String>,
    /// Shown but out of reach.
    pub disabled: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fact {
    pub label: String,
    pub value: String,
    pub trend: Trend,
}

/// How a figure compares with what the player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trend {
    Better,
    #[default]
    Level,
    Worse,
}

/// The one dialog for rewards, shops and bets. Number keys pick; so do arrows and Enter.
#[component]
pub fn ChoiceDialog(
    #[prop(into)] title: TextProp,
    #[prop(optional, into)] icon: Option<TextProp>,
    /// A line under the title.
    #[prop(optional, into)]
    text: Option<TextProp>,
    #[prop(into)] cards: Signal<Vec<ChoiceCard>>,
    /// Given the card's index.
    on_pick: impl Fn(usize) + 'static,
    /// Lets the player take nothing, by a button or Escape.
    #[prop(optional_no_strip, into)]
    on_leave: Option<UnsyncCallback<()>>,
    #[prop(default = "Leave")] leave: &'static str,
) -> impl IntoView {
    guard::watch_value(Change::Offer, move || cards.get());
    let on_pick = UnsyncCallback::new(on_pick);
    let take_keys = move || {
        keys::on_press(move |press| {
            let index = press.index();
            let is_open = |index: &usize| {
                cards.with(|cards| cards.get(*index).is_some_and(|card| !card.disabled))
            };
            match (index.filter(is_open), on_leave) {
                _ if press.repeat => return press.arrow().is_some(),
                (Some(index), _) => on_pick.run(index),
                (None, Some(on_leave)) if press.cancels() => on_leave.run(()),
                _ => return false,
            }
            true
        });
    };
    let card = move |(index, card): (usize, ChoiceCard)| {
        let pick = move |_| on_pick.run(index);
        view! {
            <button type="button" class="choice-card" style=format!("--order:{index}") disabled=card.disabled on:click=pick>
                <KeyCap name=(index + 1).to_string() />
                <Face card=card.clone() />
            </button>
        }
    };
    // With no card to take the focus, the list takes it, so that keys can scroll it.
    let tabindex =
        move || cards.with(|cards| cards.iter().all(|card| card.disabled).then_some("0"));
    view! {
        <Dialog title icon=icon.unwrap_or("ui.chest".into()) class="choice">
            {take_keys()}
            {text.map(|text| view! { <p class="dim">{move || text.get().to_string()}</p> })}
            <div class="choice-cards" tabindex=tabindex>
                {move || cards.get().into_iter().enumerate().map(card).collect_view()}
            </div>
            {on_leave.map(|on_press| view! { <div class="actions"><Button label=leave key="Esc" on_press /></div> })}
        </Dialog>
    }
}

#[component]
fn Face(card: ChoiceCard) -> impl IntoView {
    let fact = |fact: Fact| {
        let mark = match fact.trend {
            Trend::Better => Some(("trend better", "better")),
            Trend::Level => None,
            Trend::Worse => Some(("trend worse", "worse")),
        };
        view! {
            <span class="choice-fact">
                <span class="dim">{fact.label}</span>
                <span>{fact.value}</span>
                {mark.map(|(class, label)| view! { <span class=class role="img" aria-label=label></span> })}
            </span>
        }
    };
    view! {
        <span class="choice-picture"><Sprite id=card.sprite idle=true /></span>
        <strong>{card.name}</strong>
        <span class="choice-text">{card.text} {card.facts.into_iter().map(fact).collect_view()}</span>
        <span class="choice-verb">{card.verb} {card.verb_sprite.map(|id| view! { <Sprite id scale=1.0 /> })}</span>
    }
}
