//! Other ways to play than the standard keys and text: a gamepad, rebound keys and larger text.

mod gamepad;
mod key_list;
mod pad_mapping;
mod pads;
mod rebinding;
mod typing;

use leptos::prelude::*;
use ui::{Picker, settings};

pub use self::gamepad::Gamepad;
pub use self::key_list::{KeyRows, SHELL_KEYS, key_list, pad_list};
use crate::appearance::TEXT_SIZES;

/// The settings' section.
#[component]
pub fn ControlSettings() -> impl IntoView {
    let picked = move || {
        let size = settings::signal().read().text_size;
        TEXT_SIZES
            .iter()
            .rposition(|(percent, _)| *percent <= size)
            .unwrap_or(0)
    };
    view! {
        <Picker
            label="Text size"
            choices=TEXT_SIZES.map(|(_, name)| name.to_owned()).to_vec()
            picked=Signal::derive(picked)
            on_pick=|index| settings::signal().write().text_size = TEXT_SIZES[index].0
        />
        <pad_mapping::PadMapping />
        <rebinding::Rebinding />
    }
}
