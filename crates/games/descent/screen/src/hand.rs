//! The buttons of the two relics that are used by hand.

use descent::controls::hand::{self, Intent};
use descent::controls::journal::Page;
use descent::{Badge, View};
use leptos::prelude::*;
use ui::{KeyCap, Sprite, guard};

use crate::state::ScreenState;
use crate::{aim, input, parts};

#[derive(Clone, PartialEq)]
struct Held {
    badge: Badge,
    rule: &'static str,
}

pub fn slots(state: ScreenState) -> AnyView {
    let slots = [0, 1].map(|slot| {
        let held = state.table.select(move |view| held(view, slot));
        move || held.get().map(|held| untrack(|| button(state, slot, held)))
    });
    view! { <div class="descent-hand">{slots}</div> }.into_any()
}

fn held(view: &View, slot: u8) -> Option<Held> {
    hand::held(view, slot).map(|(relic, _)| Held {
        badge: relic.badge,
        rule: relic.rule,
    })
}

fn button(state: ScreenState, slot: u8, Held { badge, rule }: Held) -> AnyView {
    let table = state.table;
    let uses = table.select(move |view| {
        view.scene.stage()?;
        Some(hand::held(view, slot)?.1.uses)
    });
    let is_ready = table
        .select(move |view| hand::held(view, slot).is_some_and(|(_, held)| held.refusal.is_none()));
    guard::watch(move || uses.get());
    let is_aimed = move || state.aiming.get().is_some_and(|aiming| aiming.slot == slot);
    let press = move || match table.peek() {
        view if table.is_watching() || view.scene.stage().is_none() => {
            state.open_journal(Page::Relics);
        }
        _ if untrack(is_aimed) => aim::carry_out(state, Intent::Cancel),
        view => aim::carry_out(state, hand::raise(&view, slot)),
    };
    let button = NodeRef::new();
    input::bind_button(button, press, move || state.open_journal(Page::Relics));
    let key = hand::KEYS[usize::from(slot)];
    let corner = move || match is_aimed() {
        true => view! { <Sprite id="ui.close" /> }.into_any(),
        false => {
            view! { <KeyCap name=key />{uses.get().map(|uses| view! { <b>{uses}</b> })} }.into_any()
        }
    };
    // A gamepad's Select goes to what is marked as first.
    view! {
        <button
            node_ref=button
            type="button"
            class="button descent-slot"
            class:ready=is_ready
            class:spent=move || uses.get() == Some(0)
            data-relic=badge.id
            data-first=is_ready
            title=format!("{}: {rule}", badge.name)
            aria-label=format!("{}. {rule}", badge.name)
            aria-pressed=move || is_aimed().to_string()
            on:mousedown=ui::focus::keep_focus
        >
            {parts::portrait(badge.sprite)}
            {corner}
        </button>
    }
    .into_any()
}
