//! What is always in view: health and purse, where the hero is, and a boss's health.

use crypt::{Crypt, Item, Key, View};
use leptos::prelude::*;
use ui::{Counter, Meter, Sprite, Table};

use crate::inventory::{Described, theme_of};
use crate::state::{Pockets, ScreenState};

#[component]
pub fn Vitals(table: Table<Crypt>, pockets: Pockets) -> impl IntoView {
    let keys = table.select(|view| view.hero.keys.clone());
    let gold = table.select(|view| view.hero.gold);
    let key = |key: Key| {
        let item = Item::Key(key);
        view! { <span title=item.to_string()><Sprite id=item.sprite() label=item.to_string() /></span> }
    };
    view! {
        <div class="crypt-vitals">
            {table.health_meter(table.select(|view| view.hero.health), table.select(|view| view.hero.max_health))}
            {(!table.is_stage()).then(|| view! {
                <Counter label="Gold" icon="ui.coin" value=gold node_ref=pockets.gold />
            })}
            <span class="crypt-keys well" title="Keys" node_ref=pockets.keys>
                {move || keys.get().into_iter().map(key).collect_view()}
                <Show when=move || keys.read().is_empty()><span class="crypt-none">"No key"</span></Show>
            </span>
        </div>
    }
}

/// Floor, theme and room.
#[component]
pub fn Whereabouts(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let floor = table.select(|view| match &view.stage {
        Some(stage) => format!("Fight {}/{}", stage.fight, stage.fights),
        None => format!("Floor {}/{}", view.floor, view.last_floor),
    });
    let has_a_count = !table.is_stage() || table.peek().stage.is_some();
    let theme = table.select(theme_of);
    let room = table.select(|view| {
        view.room()
            .map_or("Corridor", |room| room.get().name.as_str())
    });
    view! {
        <div class="crypt-place">
            {has_a_count.then(|| view! { <strong class="crypt-floor">{floor}</strong> })}
            <span class="crypt-room dim">{room}</span>
            <span class="crypt-theme">
                {move || view! { <Described state subject=theme.get() /> }}
                {move || theme.get().name}
            </span>
        </div>
    }
}

/// What to do next, with a picture of it.
#[component]
pub fn Goal(table: Table<Crypt>) -> impl IntoView {
    let goal = table.select(View::objective);
    view! { <p class="crypt-goal"><Sprite id=move || goal.get().0 />{move || goal.get().1}</p> }
}

/// The floor's theme and its effect, from arriving until the hero has taken a few steps.
#[component]
pub fn Arrival(table: Table<Crypt>) -> impl IntoView {
    const TURNS_SHOWN: i32 = 3;
    let floor = table.select(|view| view.floor);
    move || {
        let (floor, theme) = (floor.get(), table.peek().theme.get());
        let is_past = table.select(|view| {
            view.floor_turn >= TURNS_SHOWN || view.in_danger() || view.stage.is_some()
        });
        view! {
            <div class="crypt-arrival" class:past=is_past aria-hidden="true">
                {(!table.is_stage()).then(|| view! { <span class="dim">"Floor "{floor}</span> })}
                <strong><Sprite id=theme.sprite.as_str() />{theme.name.as_str()}</strong>
                <span>{theme.text.as_str()}</span>
            </div>
        }
    }
}

#[component]
pub fn BossBar(table: Table<Crypt>) -> impl IntoView {
    let boss = table.select(|view| {
        let boss = view.enemies.iter().find(|enemy| enemy.phase.is_some())?;
        Some((boss.name(), boss.health, boss.max_health))
    });
    let shown = Memo::new(move |_| boss.get().unwrap_or_default());
    view! {
        <Show when=move || boss.read().is_some()>
            <div class="crypt-boss">
                <strong class="outlined">{move || shown.get().0}</strong>
                <Meter
                    label="The boss's health"
                    colour="violet"
                    value=Signal::derive(move || shown.get().1)
                    most=Signal::derive(move || shown.get().2)
                />
            </div>
        </Show>
    }
}
