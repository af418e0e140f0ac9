//! A shop with wares: its three stands, and the dialogs that they open.

use leptos::prelude::*;
use temple::controls::intent::Intent;
use temple::controls::shop::{self, Counter, Stand};
use temple::{Action, Offer, ShopView, View, Ware};
use ui::{ChoiceCard, ChoiceDialog, Fact, KeyCap, Sprite};

use crate::intents;
use crate::state::ScreenState;

/// One thing on a stand.
#[derive(Clone, PartialEq)]
struct Exhibit {
    sprite: String,
    price: Option<u32>,
    is_within_reach: bool,
}

/// A card of a dialog, and what picking it does.
type Pick = (ChoiceCard, Intent);

#[component]
pub fn Stands(state: ScreenState) -> impl IntoView {
    let stand = move |stand: Stand| {
        let exhibits = state.table.select(move |view| exhibits(view, stand));
        let exhibit = |Exhibit {
                           sprite,
                           price,
                           is_within_reach,
                       }| {
            view! {
                <span class="temple-exhibit" class:temple-dear=!is_within_reach>
                    <Sprite id=sprite idle=true />
                    {price.map(|price| view! { <b>{price}</b> })}
                </span>
            }
        };
        view! {
            <button
                type="button"
                class="temple-stand"
                data-stand=stand.name()
                aria-label=stand.name()
                on:click=move |_| intents::carry_out(state, Intent::Open(Counter::Browsing(stand)))
            >
                <span class="temple-stand-name">{stand.name()}<KeyCap name=stand.key() /></span>
                {move || exhibits.get().into_iter().map(exhibit).collect_view()}
            </button>
        }
    };
    view! { <div class="temple-stands">{Stand::ALL.map(stand)}</div> }
}

#[component]
pub fn CounterDialog(state: ScreenState) -> impl IntoView {
    move || {
        let counter = state.counter.get()?;
        let view = state.table.peek();
        let (title, text, picks) = contents(&view, view.shop()?, counter);
        let (mut cards, intents): (Vec<_>, Vec<_>) = picks.into_iter().unzip();
        for card in &mut cards {
            card.disabled |= state.table.is_watching();
        }
        let on_pick = move |index: usize| intents::carry_out(state, intents[index]);
        let on_leave = Some(UnsyncCallback::new(move |()| state.counter.set(None)));
        Some(
            view! { <ChoiceDialog title icon="temple.keeper" text cards on_pick on_leave leave="Back" /> },
        )
    }
}

fn exhibits(view: &View, stand: Stand) -> Vec<Exhibit> {
    let Some(shop) = view.shop() else {
        return Vec::new();
    };
    if stand != Stand::Vases {
        let ware = |offer: Offer| Exhibit {
            sprite: offer.ware.sprite(),
            price: Some(offer.price),
            is_within_reach: offer.price <= view.mana,
        };
        return stand.offers(shop).into_iter().map(ware).collect();
    }
    let vase = |(index, vase): (u8, _)| Exhibit {
        sprite: crate::shop::vase_sprite(shop.wager, index, vase),
        price: None,
        is_within_reach: view.can_bet(),
    };
    let vases = shop.vases.iter().map(|vase| vase.get());
    (0..).zip(vases).map(vase).collect()
}

fn contents(view: &View, shop: &ShopView, counter: Counter) -> (&'static str, String, Vec<Pick>) {
    let mana = view.mana;
    match counter {
        Counter::Browsing(Stand::Vases) => {
            let text = match shop.wager {
                Some(_) => "It is one vase to a customer.".to_owned(),
                None => format!("A bet stakes all your {mana} mana."),
            };
            (Stand::Vases.name(), text, bets(view, shop))
        }
        Counter::Browsing(stand) => {
            let offers = stand.offers(shop).into_iter();
            let mut picks: Vec<Pick> = offers.map(|offer| purchase(view, offer)).collect();
            picks.extend(shop.restock_price.map(|price| restock(view, price)));
            let text = match stand {
                Stand::Blessings => {
                    format!("You have {mana} mana. A blessing lasts the whole run.")
                }
                _ => format!("You have {mana} mana. With a tool, a chamber pays as a quick one."),
            };
            (stand.name(), text, picks)
        }
        Counter::Replacing(offer) => {
            let text = format!("You have no room for {}.", offer.ware.name());
            ("Give up which?", text, exchanges(view, offer))
        }
    }
}

fn purchase(view: &View, offer: Offer) -> Pick {
    let card = ChoiceCard {
        verb: match offer.price {
            0 => "Take as a gift".to_owned(),
            price => format!("Buy for {price}"),
        },
        verb_sprite: (offer.price > 0).then(|| "temple.mana".to_owned()),
        disabled: offer.price > view.mana,
        ..card_of(offer.ware)
    };
    (card, Intent::picking(view, offer))
}

fn restock(view: &View, price: u32) -> Pick {
    let card = ChoiceCard {
        sprite: "ui.dice".to_owned(),
        name: "Other wares".to_owned(),
        text: "Changes the blessings and the tools.".to_owned(),
        verb: format!("Pay {price}"),
        verb_sprite: Some("temple.mana".to_owned()),
        disabled: price > view.mana,
        ..ChoiceCard::default()
    };
    (card, Intent::Act(Action::Restock))
}

fn exchanges(view: &View, offer: Offer) -> Vec<Pick> {
    let exchange = |(place, held)| {
        let card = ChoiceCard {
            verb: "Give up".to_owned(),
            ..card_of(held)
        };
        let (ware, replacing) = (offer.place, Some(place));
        (card, Intent::Act(Action::Buy { ware, replacing }))
    };
    (0..)
        .zip(shop::rivals(view, offer.ware))
        .map(exchange)
        .collect()
}

fn bets(view: &View, shop: &ShopView) -> Vec<Pick> {
    let fact = |(label, chance): (&str, u32)| Fact {
        label: label.to_owned(),
        value: format!("{chance}%"),
        ..Fact::default()
    };
    let mut picks = Vec::new();
    for (index, vase) in (0..).zip(shop.vases) {
        let odds = [
            ("Double", vase.doubles),
            ("Same", vase.returns),
            ("Lose", vase.loses),
        ];
        let card = ChoiceCard {
            sprite: vase.sprite(),
            name: vase.name.clone(),
            facts: odds.map(fact).into(),
            verb: "Bet".to_owned(),
            disabled: !view.can_bet(),
            ..ChoiceCard::default()
        };
        picks.push((card, Intent::Act(Action::Bet { vase: index })));
    }
    picks
}

fn card_of(ware: Ware) -> ChoiceCard {
    ChoiceCard {
        sprite: ware.sprite(),
        name: ware.name().to_owned(),
        text: ware.text(),
        ..ChoiceCard::default()
    }
}
