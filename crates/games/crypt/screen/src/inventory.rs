//! The hero's weapon, statuses and boons: as a strip of icons, and in full.

use crypt::content::{Boon, Id};
use crypt::{Crypt, HeroView, Inspection, Status, View};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Dialog, Sprite, Table, keys};

use crate::controls::{Controls, Sheet};
use crate::hud::Pockets;
use crate::look::Look;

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

fn status_of((status, amount): (Status, i32)) -> Inspection {
    described(status.sprite(), status.name(), status.text(amount))
}

fn boon_of(boon: Id<Boon>) -> Inspection {
    described(&boon.get().sprite, &boon.name, &boon.text)
}

/// An icon that explains itself under the mouse.
#[component]
pub fn Described(look: Look, subject: Inspection) -> impl IntoView {
    let (sprite, name) = (subject.sprite, subject.name.clone());
    view! {
        <span
            class="crypt-icon"
            on:pointerenter=move |event| {
                if event.pointer_type() == "mouse" {
                    look.describe(Some(subject.clone()));
                }
            }
            on:pointerleave=move |_| look.describe(None)
        >
            <Sprite id=sprite label=name />
        </span>
    }
}

/// The strip. Pressing it opens the [`PackSheet`].
#[component]
pub fn Kit(table: Table<Crypt>, look: Look, controls: Controls, pockets: Pockets) -> impl IntoView {
    let weapon = table.select(|view| weapon_of(&view.hero));
    let statuses = table.select(|view| view.hero.statuses.clone());
    let boons = table.select(|view| view.hero.boons.clone());
    let status = move |status: (Status, i32)| {
        view! { <span class="crypt-status"><Described look subject=status_of(status) />{status.1}</span> }
    };
    let boon = move |boon| view! { <Described look subject=boon_of(boon) /> };
    view! {
        <button
            type="button"
            class="crypt-kit"
            on:mousedown=keep_focus
            on:click=move |_| controls.open(Sheet::Pack)
        >
            <span class="crypt-weapon" node_ref=pockets.weapon>
                {move || view! { <Described look subject=weapon.get() /> }}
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
pub fn PackSheet(table: Table<Crypt>, #[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let entries = move || {
        let view = table.view();
        let statuses = view.hero.statuses.iter().copied().map(status_of);
        let boons = view.hero.boons.iter().copied().map(boon_of);
        let all = [theme_of(&view), weapon_of(&view.hero)]
            .into_iter()
            .chain(statuses)
            .chain(boons);
        all.map(entry).collect_view()
    };
    view! {
        <Dialog title="Your run" icon=table.hero_sprite("crypt.hero") class="wide" on_close=Some(on_close)>
            {close_on("b", on_close)}
            <ul class="crypt-pack" tabindex="0">{entries}</ul>
        </Dialog>
    }
}

/// Lets the key that opened a dialog close it.
pub fn close_on(key: &'static str, on_close: UnsyncCallback<()>) {
    keys::on_press(move |press| {
        let closes = press.key == key && !press.repeat;
        if closes {
            on_close.run(());
        }
        closes
    });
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
