//! The gamepads that are connected, and the layouts that this browser keeps for them.

use input::pad_layout::{Layout, Reading};
use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::GamepadButton;

use crate::browser;

pub(super) struct Connected {
    pub name: String,
    pub is_standard: bool,
    pub reading: Reading,
}

pub(super) fn connected() -> Vec<Connected> {
    // A frame that may not use gamepads throws.
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let pads = slots.iter().filter(|slot| slot.is_object());
    pads.map(|slot| read(slot.unchecked_ref())).collect()
}

fn read(gamepad: &web_sys::Gamepad) -> Connected {
    let text = |field: &str| Reflect::get(gamepad, &field.into()).ok()?.as_string();
    let mut buttons = 0;
    for (index, button) in (0..u32::BITS).zip(gamepad.buttons().iter()) {
        buttons |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
    }
    let axes = gamepad
        .axes()
        .iter()
        .map(|axis| axis.as_f64().unwrap_or(0.0))
        .collect();
    Connected {
        name: text("id").unwrap_or_default(),
        is_standard: text("mapping").as_deref() == Some("standard"),
        reading: Reading { buttons, axes },
    }
}

/// Not in the profile, as each browser and system numbers a pad's buttons in its own way.
fn key(name: &str) -> String {
    format!("undercroft:pad:{name}")
}

pub(super) fn layout_of(name: &str) -> Option<Layout> {
    serde_json::from_str(&browser::local_storage()?.get_item(&key(name)).ok()??).ok()
}

/// `None` if the browser would not store it.
pub(super) fn keep_layout(name: &str, layout: Option<&Layout>) -> Option<()> {
    let storage = browser::local_storage()?;
    match layout {
        Some(layout) => storage
            .set_item(&key(name), &serde_json::to_string(layout).ok()?)
            .ok(),
        None => storage.remove_item(&key(name)).ok(),
    }
}
