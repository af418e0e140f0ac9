//! The plaque below a door: what it costs, and what it gives.

use doors::controls::Panel;
use doors::{Door, Foe, Item, Kind, LikelyLoot, Odds, Stat, Supply};
use engine::content::Handle;
use leptos::prelude::*;
use ui::Sprite;
use ui::focus::keep_focus;

use crate::journey;
use crate::parts::{Figure, Framed, loss};
use crate::state::ScreenState;

/// It is no stop for arrows or Tab: keys inspect the door itself.
#[component]
pub fn Plaque(state: ScreenState, index: u8, door: Door, odds: Memo<Odds>) -> impl IntoView {
    let has_stakes = state.ruleset.stakes().is_some();
    let warning = move || {
        let odds = odds.get();
        let line = match odds.warning() {
            Some(_) => format!("{} to die", odds.death_percent()),
            None if door.foe().is_none() && odds.loss > 0.0 => {
                format!("Costs {:.0} health", odds.loss)
            }
            None => return None,
        };
        Some(view! { <span class="bad doors-warning">{line}</span> })
    };
    let look = move |_| match untrack(|| journey::mark(state, index)) {
        Some(_) => journey::press_door(state, index),
        None => state.show(Panel::Door(index)),
    };
    view! {
        <button
            type="button"
            class="doors-plaque panel"
            tabindex="-1"
            title="Look closely"
            on:mousedown=keep_focus
            on:click=look
        >
            <strong>{title(&door)}</strong>
            {warning}
            {match door {
                Door::Foe(foe) if has_stakes => view! { <Bet state index foe /> }.into_any(),
                Door::Foe(foe) => view! { <Spoils state foe odds /> }.into_any(),
                Door::Find(item) | Door::Wares { item, .. } => unguarded(state, item),
                Door::Camp => view! { <CampOffer state /> }.into_any(),
                _ => view! { <span class="dim">{door.text().to_owned()}</span> }.into_any(),
            }}
        </button>
    }
}

fn title(door: &Door) -> String {
    match door.foe() {
        Some(foe) if foe.stats[Stat::Dire] > 0 => format!("Dire {}", door.name().to_lowercase()),
        _ => door.name().to_owned(),
    }
}

/// The door already shows the item, so its plaque says what it does.
fn unguarded(state: ScreenState, item: Handle<Item>) -> AnyView {
    let is_upgrade = state.select(move |view| view.is_upgrade(item));
    let caption = match item.kind {
        Kind::Book => "New recipes".to_owned(),
        Kind::Reagent => "A reagent".to_owned(),
        _ => ui::text::capitalised(&state.ruleset.facts(item)),
    };
    let picture = item
        .slot()
        .map(|_| view! { <Framed item upgrade=is_upgrade /> });
    view! { {picture} <span class="doors-facts">{caption}</span> }.into_any()
}

#[component]
fn Bet(state: ScreenState, index: u8, foe: Foe) -> impl IntoView {
    let pays = state.select(move |view| {
        view.room
            .doors
            .get(usize::from(index))
            .map_or(0, |door| view.pays(door))
    });
    let clings = foe.stats[Stat::Clinging] > 0;
    let is_foreseen = state.select(move |view| {
        let door = view.room.doors.get(usize::from(index));
        door.and_then(Door::foe)
            .is_some_and(|foe| foe.omen.is_some())
    });
    view! {
        <span class="doors-stakes doors-pays" class:nothing=move || pays.get() == 0>
            <Figure icon="doors.pot_full" label="Adds to the pot">"+" {pays}</Figure>
            {clings.then(|| view! { <Sprite id=Stat::Clinging.sprite() label="Cannot be fled from" /> })}
            {move || is_foreseen.get().then(|| view! { <Sprite id="ui.eye" label="Foreseen" /> })}
        </span>
        <Prize state item=foe.prize />
    }
}

#[component]
fn CampOffer(state: ScreenState) -> impl IntoView {
    let terms = state.select(doors::View::camp_terms);
    view! {
        <span class="doors-stakes doors-pays" class:nothing=move || terms.get().banks == 0>
            <Figure icon="ui.coin" label="Banks">"+" {move || terms.get().banks}</Figure>
        </span>
        <span class="doors-prize">
            <Show when={move || terms.get().heals > 0} fallback=|| view! { <span class="dim">"Rest and trade"</span> }>
                <Figure icon="ui.heart" label="Heals">"+" {move || terms.get().heals}</Figure>
            </Show>
            <Show when=move || terms.get().is_hungry><span class="bad">"No food"</span></Show>
        </span>
    }
}

#[component]
fn Spoils(state: ScreenState, foe: Foe, odds: Memo<Odds>) -> impl IntoView {
    let experience = state.select(move |view| view.experience_from(&foe));
    let traits = foe
        .stats
        .traits()
        .map(|(stat, _)| view! { <Sprite id=stat.sprite() label=stat.name() /> });
    let loot = move || {
        let rules = state.view().likely_loot(&foe).into_iter().take(2);
        let chance = |rule: LikelyLoot| {
            view! {
                <Figure icon=rule.example.sprite() label=rule.name>{rule.chance} "%"</Figure>
            }
        };
        rules.map(chance).collect_view()
    };
    view! {
        <span class="doors-stakes">
            <span class="doors-loss">
                <Figure icon="ui.heart" label="Expected loss">{move || loss(&odds.get())}</Figure>
            </span>
            <Figure icon="ui.star" label="Experience">{experience}</Figure>
            {traits.collect_view()}
        </span>
        <Prize state item=foe.prize />
        <span class="doors-stakes dim doors-likely"><span class="doors-lead">"May drop"</span>{loot}</span>
    }
}

#[component]
fn Prize(state: ScreenState, item: Handle<Item>) -> impl IntoView {
    let is_upgrade = state.select(move |view| view.is_upgrade(item));
    let caption = match item.kind {
        Kind::Provision => {
            let held = Supply::BOTH
                .into_iter()
                .filter(|supply| item.fills(*supply) > 0);
            held.map(|supply| format!("+{}\u{a0}{supply}", item.fills(supply)))
                .collect::<Vec<_>>()
                .join(" ")
        }
        Kind::Coin => format!("+{}\u{a0}coins", item.price),
        _ => item.name.clone(),
    };
    view! { <span class="doors-prize"><Framed item upgrade=is_upgrade /> <span>{caption}</span></span> }
}
