//! Aiming a relic: its keys, what the stage is told to mark, and the strip that stands in for the HUD meanwhile.

use descent::Action;
use descent::controls::hand::{self, Aiming, Intent};
use leptos::prelude::*;
use ui::keys::{self, Arrow, Turn};
use ui::{Aim, Button, dom, guard};
use web_sys::HtmlElement;
use web_sys::wasm_bindgen::JsCast;

use crate::state::ScreenState;

pub fn bind(state: ScreenState) {
    keys::on_press_at(Turn::First, move |press| {
        if state.is_covered() || state.table.is_watching() {
            return false;
        }
        let intent = hand::key(&state.table.peek(), state.aiming.get_untracked(), press);
        if let Some(intent) = intent {
            carry_out(state, intent);
        }
        intent.is_some()
    });
    let paused = state.table.paused();
    Effect::new(move || {
        if paused.get() {
            state.aiming.set(None);
        }
    });
    // The second half of a double tap neither spends the relic nor reaches the stage.
    guard::watch(move || state.aiming.get().map(|aiming| aiming.slot));
}

/// What the stage's screen marks.
pub fn shown(state: ScreenState) -> Memo<Option<Aim>> {
    Memo::new(move |_| {
        let (aiming, view) = (state.aiming.get()?, state.table.peek());
        let (_, held) = hand::held(&view, aiming.slot)?;
        Some(Aim {
            verb: held.verb,
            targets: held.targets.clone(),
            focused: aiming.target,
        })
    })
}

pub fn pick(state: ScreenState, target: u32) {
    if let Some(aiming) = state.aiming.get_untracked() {
        carry_out(state, Intent::Use(Aiming { target, ..aiming }));
    }
}

pub fn carry_out(state: ScreenState, intent: Intent) {
    match intent {
        Intent::Use(Aiming { slot, target }) => state.act(Action::Use { slot, target }),
        Intent::Aim(aiming) => aim(state, aiming),
        Intent::Cancel => {
            sound_web::effect("ui.back");
            state.aiming.set(None);
            dom::announce("The relic is put away.");
        }
        Intent::Nothing => {}
    }
}

fn aim(state: ScreenState, aiming: Aiming) {
    let (table, view) = (state.table, state.table.peek());
    let Some((relic, _)) = hand::held(&view, aiming.slot) else {
        return;
    };
    if keys::topmost_dialog().is_some() {
        sound_web::effect("ui.refuse");
        table.notify(relic.badge.sprite, "A window covers its targets.");
        return;
    }
    if state.aiming.get_untracked().map(|before| before.slot) == Some(aiming.slot) {
        sound_web::effect("ui.click");
    } else {
        sound_web::effect("descent.aim");
        table.notify(relic.badge.sprite, relic.rule);
        free_enter();
    }
    state.aiming.set(Some(aiming));
    dom::announce(&hand::spoken(&view, aiming).unwrap_or_default());
}

/// A button that has the focus would take Enter for itself.
fn free_enter() {
    if let Some(focused) = document().active_element() {
        let _ = focused.unchecked_into::<HtmlElement>().blur();
    }
}

pub fn strip(state: ScreenState) -> AnyView {
    let name = move || {
        let view = state.table.peek();
        Some(hand::in_focus(&view, state.aiming.get()?)?.name.clone())
    };
    let next = move || {
        if let Some(aiming) = state.aiming.get_untracked() {
            aim(state, hand::step(&state.table.peek(), aiming, Arrow::Right));
        }
    };
    let confirm = move || {
        if let Some(aiming) = state.aiming.get_untracked() {
            carry_out(state, Intent::Use(aiming));
        }
    };
    view! {
        <div class="descent-aim" role="group" aria-label="Aim">
            <p>{name}</p>
            <Button bare=true silent=true icon="ui.right" label="Next target" on_press=next />
            <Button class="primary" silent=true label="Use" key="Enter" on_press=confirm />
        </div>
    }
    .into_any()
}
