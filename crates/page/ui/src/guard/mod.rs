//! One press does one thing: tells the page's one [`input::guard::Guard`] of every press and every change, and drops what it refuses.
//!
//! Dialogs and routes report their own changes. A screen calls [`watch`] for any other choice that appears or changes
//! under the finger, and needs nothing else: a dropped press reaches no listener, and a pointer whose press is dropped
//! while it is down ends with `pointercancel`.

mod events;
mod shield;
mod state;

use input::Press;
use input::guard::{Change, Role};
use leptos::prelude::*;

use self::state::update;
use crate::dom;
use crate::muted::is_muted;

/// In the context of a screen whose changes are not the player's choices.
#[derive(Clone, Copy)]
struct Unguarded;

/// Names the choice that is on screen, for as long as the present component lives. When the component appears or goes,
/// or `choice` gives a new value, a press that began before then is dropped, and so is the rest of its burst.
///
/// Leave out of the value whatever a stepper or Undo changes, as those are meant to be pressed again and again.
pub fn watch<T: PartialEq + 'static>(choice: impl Fn() -> T + 'static) {
    watch_lifetime(Change::InPlace);
    watch_value(Change::InPlace, choice);
}

/// Whether a press that is no event of this window counts: a gamepad's, or the companion's. Ask once for each.
pub fn admits(press: &Press) -> bool {
    update(|guard| guard.key_down(press, Role::of_key(press, false), dom::now()))
}

/// Reports `change` now, and when the present component goes.
pub(crate) fn watch_lifetime(change: Change) {
    if is_guarded() {
        report(change);
        on_cleanup(move || report(change));
    }
}

/// Reports `change` for the first value and each new one. An effect runs in the tick of its cause, so before the next event.
pub(crate) fn watch_value<T: PartialEq + 'static>(change: Change, value: impl Fn() -> T + 'static) {
    if is_guarded() {
        Effect::new(move |before: Option<T>| {
            let present = value();
            if before.as_ref() != Some(&present) {
                report(change);
            }
            present
        });
    }
}

/// For a replay's screen, whose changes must not hold up the buttons that step through it.
pub(crate) fn ignore_this_screen() {
    provide_context(Unguarded);
}

/// Whether the press of a pointer that is still down counts.
pub(crate) fn pointer_counts(pointer: i32) -> bool {
    state::read(|guard| guard.pointer_counts(pointer))
}

/// Starts listening. The shell calls it once, before anything else listens.
pub fn install() {
    shield::install();
    events::install();
}

fn is_guarded() -> bool {
    !is_muted() && use_context::<Unguarded>().is_none()
}

fn report(change: Change) {
    update(|guard| guard.change(change, dom::now()));
}
