//! Rewards and shops, in the shared choice dialog.

use crypt::{Action, Card, Good, OfferView};
use leptos::prelude::*;
use ui::{ChoiceCard, ChoiceDialog, Fact, Trend};

use crate::state::ScreenState;

#[component]
pub fn Offer(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let offer = table.select(|view| view.offer.clone());
    // A shop stays open between purchases, so the dialog is built again only for another offer.
    let heading = Memo::new(move |_| {
        let offer = offer.get().filter(|_| !table.ended().get())?;
        Some((
            offer.title,
            offer.text,
            offer.sprite,
            offer.way_out().is_some(),
        ))
    });
    let cards = table.select(|view| {
        view.offer
            .as_ref()
            .map(|offer| cards(offer, &view.hero))
            .unwrap_or_default()
    });
    let gold = table.select(|view| view.hero.gold);
    let choose = move |choice: Option<Action>| {
        if let Some(action) = choice {
            table.act(action);
        }
    };
    let pick = move |shown: usize| choose(state.decide(|controls| controls.pick(shown)));
    let leave = move |()| choose(state.decide(|controls| controls.leave()));
    move || {
        let (title, text, icon, can_leave) = heading.get()?;
        let text = move || match offer.get() {
            Some(offer) if offer.cards.iter().any(|card| card.price > 0) => {
                format!("{text} You have {} gold.", gold.get())
            }
            _ => text.to_owned(),
        };
        let on_leave = can_leave.then(|| UnsyncCallback::new(leave));
        Some(view! { <ChoiceDialog title icon text cards on_pick=pick on_leave /> })
    }
}

fn cards(offer: &OfferView, hero: &crypt::HeroView) -> Vec<ChoiceCard> {
    let fact = |label: &str, value: String, trend| Fact {
        label: label.to_owned(),
        value,
        trend,
    };
    let card = |(_, card): (u8, &Card)| {
        let plain = ChoiceCard {
            sprite: card.sprite.to_owned(),
            name: card.name.clone(),
            text: card.text.clone(),
            facts: card
                .facts
                .iter()
                .map(|(label, value)| fact(label, value.clone(), Trend::Level))
                .collect(),
            verb: if card.price > 0 {
                format!("Buy for {}", card.price)
            } else {
                card.verb().to_owned()
            },
            verb_sprite: (card.price > 0).then(|| "ui.coin".to_owned()),
            disabled: !card.affordable,
        };
        match card.good {
            Good::Weapon(weapon) => {
                let change = weapon.damage() - hero.weapon.damage();
                let trend =
                    [Trend::Worse, Trend::Level, Trend::Better][(change.signum() + 1) as usize];
                let damage = match change {
                    0 => hero.damage.to_string(),
                    _ => format!("{} ({change:+})", hero.damage + change),
                };
                let facts = vec![
                    fact("Damage", damage, trend),
                    fact("Effect", weapon.kind.knack.clone(), Trend::Level),
                ];
                ChoiceCard {
                    name: weapon.to_string(),
                    facts,
                    ..plain
                }
            }
            // Selling a find is keeping the weapon in hand, so that is what stands beside it.
            Good::Sell(found) => ChoiceCard {
                sprite: hero.weapon.kind.sprite.clone(),
                name: format!("Your {}", hero.weapon),
                text: format!(
                    "{} The {found} sells for {} gold.",
                    hero.weapon.kind.text,
                    found.value()
                ),
                facts: vec![
                    fact("Damage", hero.damage.to_string(), Trend::Level),
                    fact("Effect", hero.weapon.kind.knack.clone(), Trend::Level),
                ],
                ..plain
            },
            _ => plain,
        }
    };
    offer.wares().map(card).collect()
}
