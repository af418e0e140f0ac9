//! The vases, each with its odds.

use leptos::prelude::*;
use temple::{Action, Room, Vase};
use ui::{KeyCap, Sprite};

use crate::state::Stage;

#[component]
pub fn Stall(stage: Stage) -> impl IntoView {
    let table = stage.table;
    let shop = table.select(|view| match view.room {
        Room::Shop(shop) => Some(shop),
        _ => None,
    });
    let wager = move || shop.get().and_then(|shop| shop.wager);
    let vase = move |(index, vase): (u8, &'static Vase)| {
        let is_broken = move || wager().is_some_and(|wager| wager.vase == index);
        let odds = [
            ("Double", "good", vase.doubles),
            ("Same", "dim", vase.returns),
            ("Lose", "bad", vase.loses),
        ];
        let row = |(word, class, chance)| view! { <span><span class=class>{word}</span>{format!("{chance}%")}</span> };
        view! {
            <button
                type="button"
                class="temple-vase"
                class:temple-broken=is_broken
                data-vase=index
                title=vase.text.as_str()
                aria-label=format!("Bet on the {}: {}", vase.name.to_lowercase(), vase.odds())
                disabled=move || wager().is_some() || table.view().mana == 0
                on:click=move |_| _ = table.act(Action::Bet { vase: index })
            >
                <KeyCap name=(index + 1).to_string() />
                <Sprite id=move || if is_broken() { "temple.shards".to_owned() } else { vase.sprite() } idle=true />
                <span class="temple-odds panel">{odds.map(row)}</span>
            </button>
        }
    };
    let vases = shop.get_untracked().map_or(&[][..], |shop| shop.vases);
    view! { <div class="temple-stall">{(0..).zip(vases).map(vase).collect_view()}</div> }
}
