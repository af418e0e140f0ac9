//! The pack: what is worn, what is carried, and what the chosen item would do.

use doors::{Action, Item, Kind, Slot, View};
use leptos::prelude::*;
use ui::Button;
use ui::focus::keep_focus;

use crate::director::{Director, Panel};
use crate::parts::{Forecast, Framed, Sheet, description};

/// The pack has no limit; empty cells only keep it from looking bare.
const LEAST_CELLS: usize = 35;

/// What pressing an item does, and the word for it.
fn use_of(view: &View, item: Item) -> Option<(Action, &'static str)> {
    let verb = match item.kind {
        Kind::Gear(slot) if view.hero.worn(slot) == Some(item) => {
            return Some((Action::TakeOff(slot), "Take off"));
        }
        _ if view.hero.pack.count(item) == 0 => return None,
        Kind::Gear(_) => return Some((Action::Wear(item), "Wear")),
        Kind::Container => "Open",
        Kind::Scroll => "Read",
        _ if item.effects.is_empty() => return None,
        _ => "Use",
    };
    Some((Action::Use(item), verb))
}

#[component]
pub fn Pack(director: Director) -> impl IntoView {
    let items = director.select(|view| view.hero.pack.items().collect::<Vec<_>>());
    if director.selected.get_untracked().is_none() {
        director
            .selected
            .set(items.get_untracked().first().copied());
    }
    let button = move |action: Action,
                       icon: &'static str,
                       label: &'static str,
                       key: &'static str| {
        let disabled = Signal::derive(move || !director.allows(action));
        view! { <Button silent=true icon label key disabled on_press=move || director.act(action) /> }
    };
    let empty_cell = |_| view! { <span class="doors-empty well"></span> };
    view! {
        <Sheet director title="Pack" icon="doors.pack" class="wide doors-pack">
            <div class="doors-columns">
                <div class="doors-stack">
                    <Outfit director />
                    <div class="doors-grid" role="group" aria-label="Carried">
                        <For each=move || items.get() key=|item| item.id() let:item><Cell director item /></For>
                        {move || (items.with(Vec::len)..LEAST_CELLS).map(empty_cell).collect_view()}
                    </div>
                </div>
                <div class="doors-stack">
                    <div class="doors-detail well">{move || Some(detail(director, director.selected.get()?))}</div>
                    <div class="actions">
                        {button(Action::WearBest, "doors.upgrade", "Wear best", "E")}
                        {button(Action::ClearOut, "ui.coin", "Scrap outclassed", "X")}
                    </div>
                </div>
            </div>
        </Sheet>
    }
}

fn detail(director: Director, item: Item) -> impl IntoView {
    let view = director.view();
    let offer = use_of(&view, item).map(|(action, label)| match view.check(action) {
        Err(refusal) => view! { <p class="bad">{refusal.to_string()}</p> }.into_any(),
        Ok(()) => view! {
            <div class="doors-deed">
                <Forecast director action />
                <Button
                    class="primary"
                    silent=true
                    label
                    key="Enter"
                    disabled=!director.allows(action)
                    on_press=move || director.act(action)
                />
            </div>
        }
        .into_any(),
    });
    let traits = item.stats.traits().map(|(stat, amount)| {
        view! { <p class="dim">{ui::text::capitalised(&stat.name())} ": " {stat.explain(amount)} "."</p> }
    });
    view! { {description(&view, item)} {traits.collect_view()} {offer} }
}

#[component]
pub fn Outfit(director: Director) -> impl IntoView {
    let slot = move |slot: Slot| {
        let worn = director.select(move |view| view.hero.worn(slot));
        move || match worn.get() {
            Some(item) => view! { <Cell director item worn=true /> }.into_any(),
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
fn Cell(director: Director, item: Item, #[prop(optional)] worn: bool) -> impl IntoView {
    let is_in_pack = move || director.panel.get() == Some(Panel::Pack);
    let is_selected = Memo::new(move |_| is_in_pack() && director.selected.get() == Some(item));
    let press = move |_| {
        if !untrack(is_in_pack) {
            director.show_item(item);
        } else if !is_selected.get_untracked() {
            sound_web::effect("ui.click");
            director.selected.set(Some(item));
        } else if let Some((action, _)) = use_of(&director.table.peek(), item) {
            director.act(action);
        }
    };
    let count = director.select(move |view| if worn { 1 } else { view.hero.pack.count(item) });
    let is_upgrade = director.select(move |view| !worn && view.is_upgrade(item));
    let is_idle = director.select(move |view| {
        view.hero.recharge_left(item) > 0
            || !worn && item.slot().is_some() && view.hero.can_wear(item).is_err()
    });
    view! {
        <button
            type="button"
            class="doors-cell"
            class:selected=is_selected
            class:idle=is_idle
            data-item=item.id()
            data-first=is_selected.get_untracked()
            aria-label=move || format!("{}{}", item.name, if is_upgrade.get() { ", upgrade" } else { "" })
            title=item.name.clone()
            on:mousedown=keep_focus
            on:focus=move |_| director.selected.set(Some(item))
            on:click=press
        >
            <Framed item count upgrade=is_upgrade />
        </button>
    }
}
