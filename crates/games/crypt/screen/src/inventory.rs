//! The hero's weapon, statuses and boons: as a strip of icons, and in full.

use crypt::content::Boon;
use crypt::controls::{Sheet, Subject};
use crypt::{Crypt, HeroView, Inspection, Ruleset, Status, View};
use engine::content::Handle;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Dialog, Sprite, Table};

use crate::input;
use crate::state::{Pockets, ScreenState};

fn described(sprite: &'static str, name: impl ToString, text: impl ToString) -> Inspection {
    Inspection {
        sprite,
        name: name.to_string(),
        lines: vec![text.to_string()],
    }
}

pub fn theme_of(view: &View) -> Inspection {
    let theme = view.theme.get();
    described(&theme.sprite, &theme.name, &theme.text)
}

fn weapon_of(hero: &HeroView) -> Inspection {
    let kind = hero.weapon.kind.get();
    described(
        &kind.sprite,
        hero.weapon,
        format!("{} damage. {}", hero.damage, kind.text),
    )
}

fn status_of((status, amount): (Status, i32), ruleset: &Ruleset) -> Inspection {
    described(status.sprite(), status.name(), status.text(amount, ruleset))
}

fn boon_of(boon: Handle<Boon>) -> Inspection {
    described(&boon.get().sprite, &boon.name, &boon.text)
}

/// An icon that explains itself under the mouse.
#[component]
pub fn Described(state: ScreenState, subject: Inspection) -> impl IntoView {
    let (sprite, name) = (subject.sprite, subject.name.clone());
    view! {
        <span
            class="crypt-icon"
            on:pointerenter=move |event| {
                if event.pointer_type() == "mouse" {
                    state.inspect(Some(Subject::Described(subject.clone())));
                }
            }
            on:pointerleave=move |_| state.inspect(None)
        >
            <Sprite id=sprite label=name />
        </span>
    }
}

/// The strip. Pressing it opens the [`InventorySheet`].
#[component]
pub fn Kit(state: ScreenState, pockets: Pockets) -> impl IntoView {
    let table = state.table;
    let ruleset = table.peek().ruleset;
    let weapon = table.select(|view| weapon_of(&view.hero));
    let statuses = table.select(|view| view.hero.statuses.clone());
    let boons = table.select(|view| view.hero.boons.clone());
    let status = move |status: (Status, i32)| {
        view! { <span class="crypt-status"><Described state subject=status_of(status, ruleset) />{status.1}</span> }
    };
    let boon = move |boon| view! { <Described state subject=boon_of(boon) /> };
    view! {
        <button
            type="button"
            class="crypt-kit"
            on:mousedown=keep_focus
            on:click=move |_| input::open(state, Sheet::Inventory)
        >
            <span class="crypt-weapon" node_ref=pockets.weapon>
                {move || view! { <Described state subject=weapon.get() /> }}
                <span>
                    <strong>{move || weapon.get().name}</strong>
                    <span class="dim">{table.select(|view| view.hero.damage)}" damage"</span>
                </span>
            </span>
            <span class="crypt-statuses">{move || statuses.get().into_iter().map(status).collect_view()}</span>
            <span class="crypt-boons" node_ref=pockets.boons>
                <span class="crypt-none">{move || if boons.read().is_empty() { "No boons yet" } else { "Boons" }}</span>
                {move || boons.get().into_iter().map(boon).collect_view()}
            </span>
        </button>
    }
}

#[component]
pub fn InventorySheet(
    table: Table<Crypt>,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let entries = move || {
        let view = table.view();
        let statuses = view
            .hero
            .statuses
            .iter()
            .map(|status| status_of(*status, view.ruleset));
        let boons = view.hero.boons.iter().copied().map(boon_of);
        let all = [theme_of(&view), weapon_of(&view.hero)]
            .into_iter()
            .chain(statuses)
            .chain(boons);
        all.map(entry).collect_view()
    };
    view! {
        <Dialog title="Your run" icon=table.hero_sprite("crypt.hero") class="wide" on_close=Some(on_close)>
            {input::close_on_key(Sheet::Inventory, on_close)}
            <ul class="crypt-inventory" tabindex="0">{entries}</ul>
        </Dialog>
    }
}

fn entry(entry: Inspection) -> impl IntoView {
    view! {
        <li>
            <Sprite id=entry.sprite />
            <span><strong>{entry.name}</strong>{entry.lines.join(" ")}</span>
        </li>
    }
}

/// What the hero ended with.
pub fn build_of(hero: &HeroView) -> impl IntoView + use<> {
    let parts = [weapon_of(hero)]
        .into_iter()
        .chain(hero.boons.iter().copied().map(boon_of));
    let icon = |Inspection { sprite, name, .. }| {
        let title = name.clone();
        view! { <span title=title><Sprite id=sprite label=name /></span> }
    };
    view! { <div class="crypt-build">{parts.map(icon).collect_view()}</div> }
}
