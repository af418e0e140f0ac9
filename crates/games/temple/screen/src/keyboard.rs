//! Choosing and sliding stones with keys.

use leptos::prelude::*;
use temple::controls::keyboard::Controls;
use ui::keys::{self, Press};
use ui::{Pad, caps};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::intents;
use crate::state::ScreenState;

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "U"),
    (Pad::Y, "I"),
    (Pad::RightBumper, "H"),
    (Pad::LeftTrigger, "R"),
];

pub fn listen(state: ScreenState) {
    caps::bind_pad(PAD_KEYS);
    keys::on_press(move |press| take(state, press));
    // The focus goes with the choice, so that screen readers tell each stone.
    Effect::new(move || {
        state.stays.track();
        if let Some(element) = state
            .choice
            .get()
            .and_then(|choice| state.stone_element(choice.letter))
        {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
    });
}

/// Says whether the press was used.
fn take(state: ScreenState, press: &Press) -> bool {
    if !state.accepts_input() {
        return false;
    }
    let controls = Controls {
        choice: state.choice.get_untracked(),
        is_walking: state.walk.read_untracked().is_some(),
    };
    let Some(intents) = controls.key(&state.table.peek(), press) else {
        return false;
    };
    for intent in intents {
        intents::carry_out(state, intent);
    }
    true
}
