//! Choosing and sliding stones with keys.

use leptos::prelude::*;
use temple::controls::keyboard::Controls;
use ui::keys::{self, Press};
use ui::{Pad, caps};

use crate::intents;
use crate::state::ScreenState;

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "U"),
    (Pad::Y, "I"),
    (Pad::RightBumper, "H"),
    (Pad::LeftTrigger, "R"),
    (Pad::LeftBumper, "1"),
    (Pad::RightTrigger, "2"),
];

pub fn listen(state: ScreenState) {
    caps::bind_pad(PAD_KEYS);
    keys::on_press(move |press| take(state, press));
    // The focus goes with the choice, so that screen readers tell each stone.
    Effect::new(move || {
        state.stays.track();
        if let (Some(choice), None) = (state.choice.get(), state.aimed.get()) {
            state.focus(&format!(".temple-here [data-stone='{}']", choice.letter));
        }
    });
}

/// Says whether the press was used.
fn take(state: ScreenState, press: &Press) -> bool {
    if !state.accepts_input() {
        return false;
    }
    // A gamepad's buttons for the tools press the digits, and must not stake the mana on a vase.
    if press.index().is_some()
        && state.table.peek().shop().is_some()
        && caps::pad_in_use().get_untracked()
    {
        return false;
    }
    let controls = Controls {
        choice: state.choice.get_untracked(),
        is_walking: state.walk.read_untracked().is_some(),
        aimed: state.aimed.get_untracked(),
    };
    let Some(intents) = controls.key(&state.table.peek(), press) else {
        return false;
    };
    for intent in intents {
        intents::carry_out(state, intent);
    }
    true
}
