//! The buttons under the room: what is at hand, resting, and the ways into the pack.

use doors::{Action, Item, Kind, View};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Button, KeyCap, Sprite, dom};

use crate::director::{Director, Panel};
use crate::parts::{Figure, Framed, Previewed};

/// How many kinds of item the belt holds; the rest stay in the pack.
const BELT: usize = 6;

fn at_hand(view: &View) -> Vec<Item> {
    let is_handy = |item: &Item| item.kind <= Kind::Scroll && view.hero.recharge_left(*item) == 0;
    view.hero.pack.items().filter(is_handy).take(BELT).collect()
}

#[component]
pub fn Dock(director: Director) -> impl IntoView {
    let belt = director.select(at_hand);
    let points = director.select(|view| view.hero.points);
    let has_upgrade = Memo::new(move |_| director.allows(Action::WearBest));
    let can_craft = director.select(|view| view.hero.craftable().next().is_some());
    let prepared = director.select(|view| match view.hero.slipping {
        true => "Next foe: slip past".to_owned(),
        false if view.hero.prepared.is_empty() => String::new(),
        false => format!("Next fight: {:+}", view.hero.prepared),
    });
    let empty_loop = |_| view! { <span class="doors-empty well"></span> };
    let show_recipes = move || director.show(Panel::Recipes);
    view! {
        <div class="doors-dock">
            <p class="doors-prepared">{prepared}</p>
            <div class="doors-belt">
                <For each=move || belt.get() key=|item| item.id() let:item><Handy director item /></For>
                {move || (belt.with(Vec::len)..BELT).map(empty_loop).collect_view()}
                <span class="doors-craft" class:ready=can_craft>
                    <Button bare=true silent=true icon="ui.book" label="Recipes" key="R" on_press=show_recipes />
                </span>
            </div>
            <div class="doors-buttons">
                <Rest director />
                <Show when=move || has_upgrade.get()>
                    <Previewed director action=Action::WearBest>
                        <Button
                            class="primary doors-offered"
                            silent=true
                            icon="doors.upgrade"
                            label="Wear best"
                            key="E"
                            on_press=move || director.act(Action::WearBest)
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
                        on_press=move || director.show(Panel::Character)
                    />
                </Show>
                <Button
                    class="doors-pack-button"
                    silent=true
                    icon="doors.pack"
                    label="Pack"
                    key="B"
                    on_press=move || director.show(Panel::Pack)
                />
            </div>
        </div>
    }
}

#[component]
fn Rest(director: Director) -> impl IntoView {
    let cost = director.select(|view| view.hero.rest_cost());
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
        <Previewed director action=Action::Rest>
            <button
                type="button"
                class="button doors-rest"
                disabled=move || !director.allows(Action::Rest)
                on:mousedown=keep_focus
                on:click=move |_| director.act(Action::Rest)
            >
                <Sprite id="doors.stat_rest" />
                <span>{label} {price}</span>
                <KeyCap name="W" />
            </button>
        </Previewed>
    }
}

/// A finger cannot hover, so it is shown what a potion would do before spending it.
#[component]
fn Handy(director: Director, item: Item) -> impl IntoView {
    let press = move |_| {
        let is_harmless = matches!(item.kind, Kind::Container | Kind::Tonic);
        if (is_harmless || !dom::is_touch()) && !director.table.is_watching() {
            director.act(Action::Use(item));
            director.consider(None);
        } else {
            director.show_item(item);
        }
    };
    view! {
        <Previewed director action=Action::Use(item)>
            <button
                type="button"
                class="doors-cell"
                class:doors-offered=matches!(item.kind, Kind::Container | Kind::Tonic)
                aria-label=format!("Use {}", item.name)
                title=format!("{}: {}", item.name, item.facts())
                on:mousedown=keep_focus
                on:click=press
            >
                <Framed item count=director.select(move |view| view.hero.pack.count(item)) />
            </button>
        </Previewed>
    }
}
