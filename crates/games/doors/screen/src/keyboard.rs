//! Hands keys and the gamepad's buttons to the controls.

use doors::View;
use doors::controls::{Controls, Intent};
use ui::keys::{self, Press};
use ui::{Pad, caps};

use crate::state::ScreenState;

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "E"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "C"),
    (Pad::LeftTrigger, "W"),
    (Pad::RightTrigger, "R"),
];

pub fn listen_in_room(state: ScreenState) {
    caps::bind_pad(PAD_KEYS);
    listen(state, Controls::key);
}

pub fn listen_in_panel(state: ScreenState) {
    listen(state, Controls::letter_key);
}

fn listen(state: ScreenState, decide: fn(&Controls, &View, &Press) -> Option<Intent>) {
    keys::on_press(move |press| {
        let Some(intent) = decide(&state.controls(), &state.table.peek(), press) else {
            return false;
        };
        state.carry_out(intent);
        true
    });
}
