//! A shop that has only vases, each with its odds.

use engine::content::Handle;
use leptos::prelude::*;
use temple::{Action, Vase, Wager};
use ui::{KeyCap, Sprite};

use crate::state::ScreenState;

#[component]
pub fn Stall(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let wager = table.select(|view| view.shop()?.wager);
    let vase = move |(index, vase): (u8, &'static Vase)| {
        let is_broken = move || wager.get().is_some_and(|wager| wager.vase == index);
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
                disabled=move || !table.view().can_bet()
                on:click=move |_| _ = table.act(Action::Bet { vase: index })
            >
                <KeyCap name=(index + 1).to_string() />
                <Sprite id=move || vase_sprite(wager.get(), index, vase) idle=true />
                <span class="temple-odds panel">{odds.map(row)}</span>
            </button>
        }
    };
    let vases = table.peek().shop().map_or(&[][..], |shop| shop.vases);
    let vases = vases.iter().copied().map(Handle::get);
    view! { <div class="temple-stall">{(0..).zip(vases).map(vase).collect_view()}</div> }
}

pub fn vase_sprite(wager: Option<Wager>, index: u8, vase: &Vase) -> String {
    match wager {
        Some(wager) if wager.vase == index => "temple.shards".to_owned(),
        _ => vase.sprite(),
    }
}
