//! The inventory: what is worn, what is carried, and what the chosen item would do.

use doors::controls::{Panel, use_of};
use doors::{Command, Item, Slot};
use engine::content::Handle;
use leptos::prelude::*;
use ui::Button;
use ui::focus::keep_focus;

use crate::parts::{Forecast, Framed, Sheet, description};
use crate::state::ScreenState;

/// The inventory has no limit; empty cells only keep it from looking bare.
const LEAST_CELLS: usize = 35;

#[component]
pub fn Inventory(state: ScreenState) -> impl IntoView {
    let items = state.select(|view| view.hero.inventory.items().collect::<Vec<_>>());
    if state.selected.get_untracked().is_none() {
        let worn = untrack(|| state.view()).hero.outfit().next();
        state
            .selected
            .set(items.get_untracked().first().copied().or(worn));
    }
    let button = move |command: Command,
                       icon: &'static str,
                       label: &'static str,
                       key: &'static str| {
        let disabled = Signal::derive(move || !state.allows(command));
        view! { <Button silent=true icon label key disabled on_press=move || state.act(command) /> }
    };
    let empty_cell = |_| view! { <span class="doors-empty well"></span> };
    view! {
        <Sheet state title="Pack" icon="doors.pack" class="wide doors-inventory">
            <div class="doors-columns">
                <div class="doors-stack">
                    <Outfit state />
                    <div class="doors-grid" role="group" aria-label="Carried">
                        <For each=move || items.get() key=|item| *item let:item><Cell state item /></For>
                        {move || (items.with(Vec::len)..LEAST_CELLS).map(empty_cell).collect_view()}
                    </div>
                </div>
                <div class="doors-stack">
                    <div class="doors-detail well">{move || Some(detail(state, state.selected.get()?))}</div>
                    {state.ruleset.stakes().is_none().then(|| view! {
                        <div class="actions">
                            {button(Command::WearBest, "doors.upgrade", "Wear best", "E")}
                            {button(Command::ClearOut, "ui.coin", "Scrap outclassed", "X")}
                        </div>
                    })}
                </div>
            </div>
        </Sheet>
    }
}

fn detail(state: ScreenState, item: Handle<Item>) -> impl IntoView {
    let view = state.view();
    let offer = use_of(&view, item).map(|(command, label)| match view.check(command) {
        Err(refusal) => view! { <p class="bad">{refusal.to_string()}</p> }.into_any(),
        Ok(()) => view! {
            <div class="doors-deed">
                <Forecast state command />
                <Button
                    class="primary"
                    silent=true
                    label
                    key="Enter"
                    disabled=!state.allows(command)
                    on_press=move || state.act(command)
                />
            </div>
        }
        .into_any(),
    });
    view! { {description(&view, item)} {offer} }
}

#[component]
pub fn Outfit(state: ScreenState) -> impl IntoView {
    let slot = move |slot: Slot| {
        let worn = state.select(move |view| view.hero.worn(slot));
        move || match worn.get() {
            Some(item) => view! { <Cell state item worn=true /> }.into_any(),
            None => {
                let ghost = format!("doors.soldiers_{}", typical(slot));
                view! {
                    <span class="doors-empty well" title=slot.name()>
                        <ui::Sprite id=ghost label=format!("Empty {} slot", slot.name()) />
                    </span>
                }
                .into_any()
            }
        }
    };
    view! { <div class="doors-outfit" role="group" aria-label="Worn">{Slot::ALL.map(slot)}</div> }
}

/// The base that pictures an empty slot.
fn typical(slot: Slot) -> &'static str {
    match slot {
        Slot::Weapon => "sword",
        Slot::Shield => "kite",
        Slot::Head => "helm",
        Slot::Body => "jerkin",
        Slot::Legs => "breeches",
        Slot::Feet => "boots",
    }
}

/// The focus or a first press chooses it; Enter or a second press uses it.
#[component]
fn Cell(state: ScreenState, item: Handle<Item>, #[prop(optional)] worn: bool) -> impl IntoView {
    let is_in_panel = move || state.panel.get() == Some(Panel::Inventory);
    let is_selected = Memo::new(move |_| is_in_panel() && state.selected.get() == Some(item));
    let press = move |_| state.carry_out(state.controls().tap_cell(&state.table.peek(), item));
    let count = state.select(move |view| {
        if worn {
            1
        } else {
            view.hero.inventory.count(item)
        }
    });
    let is_upgrade = state.select(move |view| !worn && view.is_upgrade(item));
    let is_idle = state.select(move |view| {
        view.hero.is_spent(item)
            || !worn && item.slot().is_some() && view.hero.can_wear(item).is_err()
    });
    view! {
        <button
            type="button"
            class="doors-cell"
            class:selected=is_selected
            class:idle=is_idle
            data-item=item.id.clone()
            data-first=is_selected.get_untracked()
            aria-label=move || format!("{}{}", item.name, if is_upgrade.get() { ", upgrade" } else { "" })
            title=item.name.clone()
            on:mousedown=keep_focus
            on:focus=move |_| state.selected.set(Some(item))
            on:click=press
        >
            <Framed item count upgrade=is_upgrade />
        </button>
    }
}
