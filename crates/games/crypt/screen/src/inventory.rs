//! The hero's weapon, statuses and boons: as a strip of icons, and in full.

use crypt::controls::{Sheet, Subject};
use crypt::{HeroView, Inspection, Status, View};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Button, Dialog, Sprite};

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

fn twists_of(view: &View) -> Vec<Inspection> {
    let twists = view.stage.iter().flat_map(|stage| &stage.twists);
    twists
        .map(|twist| described(&twist.get().sprite, &twist.name, &twist.text))
        .collect()
}

fn status_of((status, amount): (Status, i32), view: &View) -> Inspection {
    described(
        status.sprite(),
        status.name(),
        view.status_text(status, amount),
    )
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
    let weapon = table.select(|view| weapon_of(&view.hero));
    let statuses = table.select(|view| view.hero.statuses.clone());
    let boons = table.select(|view| {
        let held = view.hero.boons.iter();
        held.map(|boon| (view.inspect_boon(*boon), view.hero.spent.contains(boon)))
            .collect::<Vec<_>>()
    });
    let next_blow = table.select(|view| match view.next_blow() {
        (least, most) if least == most => format!("{most} damage"),
        (least, most) => format!("{least} to {most} damage"),
    });
    let status = move |status: (Status, i32)| {
        view! { <span class="crypt-status"><Described state subject=status_of(status, &table.peek()) />{status.1}</span> }
    };
    let twists = move || {
        let twists = twists_of(&table.peek()).into_iter();
        twists.map(
            move |subject| view! { <span class="crypt-status"><Described state subject /></span> },
        )
    };
    let boon = move |(subject, is_spent)| view! { <span class:spent=is_spent><Described state subject /></span> };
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
                    <span class="dim">{next_blow}</span>
                </span>
            </span>
            <span class="crypt-statuses">{twists().collect_view()}{move || statuses.get().into_iter().map(status).collect_view()}</span>
            <span class="crypt-boons" node_ref=pockets.boons>
                <span class="crypt-none">{move || if boons.read().is_empty() { "No boons yet" } else { "Boons" }}</span>
                {move || boons.get().into_iter().map(boon).collect_view()}
            </span>
        </button>
    }
}

#[component]
pub fn InventorySheet(
    state: ScreenState,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let table = state.table;
    let entries = move || {
        let view = table.view();
        let statuses = view
            .hero
            .statuses
            .iter()
            .map(|status| status_of(*status, &view));
        let skills = view
            .hero
            .skills
            .iter()
            .map(|held| view.inspect_skill(*held));
        let boons = view.hero.boons.iter().map(|boon| view.inspect_boon(*boon));
        let all = [theme_of(&view), weapon_of(&view.hero)]
            .into_iter()
            .chain(twists_of(&view))
            .chain(skills)
            .chain(statuses)
            .chain(boons);
        all.map(entry).collect_view()
    };
    view! {
        <Dialog title="Your run" icon=table.hero_sprite(table.peek().hero.sprite()) class="wide" on_close=Some(on_close)>
            {input::close_on_key(Sheet::Inventory, on_close)}
            <ul class="crypt-inventory" tabindex="0">{entries}</ul>
            <div class="actions">
                <Button icon="ui.scroll" label="The log" on_press=move || input::open(state, Sheet::Log) />
            </div>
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

/// The shell lists the build, which holds no weapon.
pub fn last_weapon(hero: &HeroView) -> impl IntoView + use<> {
    let Inspection { sprite, name, .. } = weapon_of(hero);
    view! { <p class="crypt-build"><Sprite id=sprite />{name}</p> }
}
