//! The buttons under the room: what is at hand, resting, and the ways into the inventory.

use doors::controls::{self, BELT, Panel};
use doors::{Command, Item};
use engine::content::Handle;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Button, KeyCap, Sprite};

use crate::parts::{Figure, Framed, Previewed};
use crate::stakes::Charms;
use crate::state::ScreenState;

#[component]
pub fn Dock(state: ScreenState) -> impl IntoView {
    let prepared = state.select(|view| match view.hero.slipping {
        true => "Next foe: slip past".to_owned(),
        false if view.hero.prepared.is_empty() => String::new(),
        false => format!("Next fight: {:+}", view.hero.prepared),
    });
    let rows = match state.ruleset.stakes() {
        Some(_) => view! { <Trinkets state /> }.into_any(),
        None => view! { <Chores state /> }.into_any(),
    };
    view! { <div class="doors-dock"><p class="doors-prepared">{prepared}</p> {rows}</div> }
}

/// With stakes there are no chores: only charms, and whatever can be used.
#[component]
fn Trinkets(state: ScreenState) -> impl IntoView {
    let belt = state.select(controls::belt);
    let (recipes, inventory) = (
        move || state.show(Panel::Recipes),
        move || state.show(Panel::Inventory),
    );
    view! {
        <div class="doors-potions">
            <For each=move || belt.get() key=|item| *item let:item><Handy state item /></For>
        </div>
        <div class="doors-trinkets">
            <Charms state />
            <Button bare=true silent=true icon="ui.book" label="Recipes" key="R" on_press=recipes />
            <Button class="doors-inventory-button" bare=true silent=true icon="doors.pack" label="Pack" key="B" on_press=inventory />
        </div>
    }
}

#[component]
fn Chores(state: ScreenState) -> impl IntoView {
    let belt = state.select(controls::belt);
    let points = state.select(|view| view.hero.points);
    let has_upgrade = Memo::new(move |_| state.allows(Command::WearBest));
    let can_craft = state.select(|view| view.hero.craftable().next().is_some());
    let empty_loop = |_| view! { <span class="doors-empty well"></span> };
    let show_recipes = move || state.show(Panel::Recipes);
    view! {
        <div class="doors-belt">
            <For each=move || belt.get() key=|item| *item let:item><Handy state item /></For>
            {move || (belt.with(Vec::len)..BELT).map(empty_loop).collect_view()}
            <span class="doors-craft" class:ready=can_craft>
                <Button bare=true silent=true icon="ui.book" label="Recipes" key="R" on_press=show_recipes />
            </span>
        </div>
        <div class="doors-buttons">
            <Rest state />
            <Show when=move || has_upgrade.get()>
                <Previewed state command=Command::WearBest>
                    <Button
                        class="primary doors-offered"
                        silent=true
                        icon="doors.upgrade"
                        label="Wear best"
                        key="E"
                        on_press=move || state.act(Command::WearBest)
                    />
                </Previewed>
            </Show>
            <Show when={move || points.get() > 0}>
                <Button
                    class="primary doors-offered doors-points"
                    silent=true
                    icon="ui.star"
                    label=move || format!("Spend {}", points.get())
                    key="C"
                    on_press=move || state.show(Panel::Character)
                />
            </Show>
            <Button
                class="doors-inventory-button"
                silent=true
                icon="doors.pack"
                label="Pack"
                key="B"
                on_press=move || state.show(Panel::Inventory)
            />
        </div>
    }
}

#[component]
fn Rest(state: ScreenState) -> impl IntoView {
    let cost = state.select(|view| view.hero.rest_cost());
    let price = move || {
        let cost = Some(cost.get()).filter(|cost| cost.hours > 0)?;
        Some(view! {
            <span class="doors-stakes">
                <Figure icon="doors.haunch" label="Food">{-cost.hours}</Figure>
                <Figure icon="doors.drink" label="Drink">{-cost.hours}</Figure>
            </span>
        })
    };
    let label = move || match cost.get().healed {
        0 => "Rest".to_owned(),
        healed => format!("Rest +{healed}"),
    };
    view! {
        <Previewed state command=Command::Rest>
            <button
                type="button"
                class="button doors-rest"
                disabled=move || !state.allows(Command::Rest)
                on:mousedown=keep_focus
                on:click=move |_| state.act(Command::Rest)
            >
                <Sprite id="doors.stat_rest" />
                <span>{label} {price}</span>
                <KeyCap name="W" />
            </button>
        </Previewed>
    }
}

#[component]
fn Handy(state: ScreenState, item: Handle<Item>) -> impl IntoView {
    let press = move |_| {
        state.carry_out(state.controls().tap_belt(item));
        state.consider(None);
    };
    view! {
        <Previewed state command=Command::Use(item)>
            <button
                type="button"
                class="doors-cell"
                class:doors-offered=controls::is_harmless(&item)
                aria-label=format!("Use {}", item.name)
                title=format!("{}: {}", item.name, state.ruleset.facts(item))
                on:mousedown=keep_focus
                on:click=press
            >
                <Framed item count=state.select(move |view| view.hero.inventory.count(item)) />
            </button>
        </Previewed>
    }
}
