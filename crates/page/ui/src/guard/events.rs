//! Hears the window's keys and pointers before any other listener, and stops those that do not count.

use input::guard::Role;
use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::state::{read, update};
use crate::{caps, dom, focus, keys};

/// Controls that always mean the same.
const FIXED_CONTROLS: &str = ".d-pad";
/// An event that seems older than this was stamped by a clock that has drifted, as after a device's sleep.
const MOST_DELAY_MILLIS: f64 = 2000.0;

pub fn install() {
    dom::intercept("keydown", key_down);
    dom::intercept("keyup", key_up);
    dom::intercept("pointerdown", pointer_down);
    dom::intercept("pointerup", pointer_up);
    dom::intercept("pointercancel", |event: &PointerEvent| {
        update(|guard| guard.pointer_up(event.pointer_id(), time_of(event)));
    });
    for name in ["mousedown", "click", "contextmenu"] {
        dom::intercept(name, after_pointer);
    }
}

fn key_down(event: &KeyboardEvent) {
    if keys::is_for_browser(event) {
        return;
    }
    let press = keys::struck(event);
    let meaning = press.clone().rebound(&caps::bindings());
    let role = Role::of_key(&meaning, focus::is_on_field());
    if !update(|guard| guard.key_down(&press, role, time_of(event))) {
        stop(event);
    }
}

/// Space presses a button as it is let go.
fn key_up(event: &KeyboardEvent) {
    if !keys::is_for_browser(event) && !read(|guard| guard.key_counts(&event.code())) {
        event.prevent_default();
    }
}

fn pointer_down(event: &PointerEvent) {
    let target = event.target().and_then(|target| target.dyn_into().ok());
    let fixed = target.and_then(|target: Element| target.closest(FIXED_CONTROLS).ok()?);
    let role = fixed.map_or(Role::Choose, |_| Role::Fixed);
    let spot = (f64::from(event.client_x()), f64::from(event.client_y()));
    if !update(|guard| guard.pointer_down(event.pointer_id(), spot, role, time_of(event))) {
        stop(event);
    }
}

fn pointer_up(event: &PointerEvent) {
    update(|guard| guard.pointer_up(event.pointer_id(), time_of(event)));
    if !read(|guard| guard.pointer_counts(event.pointer_id())) {
        stop(event);
        cancel(event);
    }
}

/// A browser sends these after a pointer's own events, to whatever is under it by then.
fn after_pointer(event: &MouseEvent) {
    let is_by_key_or_script = event.type_() == "click" && event.detail() == 0;
    if !is_by_key_or_script && !read(|guard| guard.click_counts(time_of(event))) {
        stop(event);
    }
}

/// Sends `pointercancel` in place of `release`, so that nothing stays held.
fn cancel(release: &PointerEvent) {
    let arguments = Array::of2(&"pointercancel".into(), release);
    let copy = Reflect::construct(&release.constructor(), &arguments);
    if let (Ok(copy), Some(target)) = (copy, release.target()) {
        let _ = target.dispatch_event(copy.unchecked_ref());
    }
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// When the player made it, which on a busy page is well before it is heard.
fn time_of(event: &Event) -> f64 {
    let (stamp, now) = (event.time_stamp(), dom::now());
    let is_credible = (now - MOST_DELAY_MILLIS..=now).contains(&stamp);
    if is_credible { stamp } else { now }
}
