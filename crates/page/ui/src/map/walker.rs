//! Walking without a press for each step: travel, held keys, and a D-pad.

use std::rc::Rc;

use grid::Dir;
use leptos::prelude::*;

use crate::dom::{self, Timer};
use crate::{Sprite, feel};

/// Between the steps of travel, at normal speed.
const STRIDE_MILLIS: f64 = 85.0;
/// At any speed. A run of under 20 ms an action does not rank by time, and travel is most of a run.
const LEAST_STRIDE_MILLIS: f64 = 24.0;
/// Between the steps of a held key or pad. It is a matter of control, so no setting shortens it.
const HELD_STRIDE_MILLIS: f64 = 95.0;
/// A touch on the pad that is shorter than this is one step.
const HOLD_MILLIS: f64 = 320.0;

#[derive(Clone)]
struct Walk {
    /// Takes a step if it may, and says whether to go on.
    step: Rc<dyn Fn() -> bool>,
    held: Option<Dir>,
    last_step: f64,
}

/// Repeats a screen's step until that says to stop. The screen takes the first step itself.
#[derive(Clone, Copy)]
pub struct Walker {
    walk: StoredValue<Option<Walk>, LocalStorage>,
    timer: Timer,
}

impl Default for Walker {
    fn default() -> Self {
        Self {
            walk: StoredValue::new_local(None),
            timer: Timer::default(),
        }
    }
}

impl Walker {
    /// Calls `step` at the player's speed for as long as it returns true.
    pub fn travel(self, step: impl Fn() -> bool + 'static) {
        self.begin(None, Rc::new(step));
        self.step_after(stride_millis());
    }

    /// Calls `step` only while the key or pad for `dir` stays down, and for as long as it returns true.
    pub fn hold(self, dir: Dir, step: impl Fn() -> bool + 'static) {
        self.begin(Some(dir), Rc::new(step));
    }

    /// For a key's repeats. One that comes too soon or after a stop is dropped, never queued.
    pub fn repeat(self, dir: Dir) {
        let is_due = |walk: &Walk| {
            walk.held == Some(dir) && dom::now() - walk.last_step >= HELD_STRIDE_MILLIS
        };
        if self
            .walk
            .with_value(|walk| walk.as_ref().is_some_and(is_due))
        {
            self.step();
        }
    }

    /// Stops, and says whether that cut travel short.
    pub fn halt(self) -> bool {
        self.timer.cancel();
        self.walk
            .try_update_value(Option::take)
            .flatten()
            .is_some_and(|walk| walk.held.is_none())
    }

    fn begin(self, held: Option<Dir>, step: Rc<dyn Fn() -> bool>) {
        self.timer.cancel();
        self.walk.set_value(Some(Walk {
            step,
            held,
            last_step: dom::now(),
        }));
    }

    /// Gives the wait until the next step, if there is to be one.
    fn step(self) -> Option<f64> {
        let walk = self.walk.try_get_value()??;
        let goes_on = (walk.step)();
        if !goes_on {
            self.walk.try_set_value(None);
            return None;
        }
        let wait = match walk.held {
            Some(_) => HELD_STRIDE_MILLIS,
            None => stride_millis(),
        };
        let last_step = dom::now();
        self.walk.try_set_value(Some(Walk { last_step, ..walk }));
        Some(wait)
    }

    fn step_after(self, millis: f64) {
        self.timer.start(millis, move || {
            if let Some(wait) = self.step() {
                self.step_after(wait);
            }
        });
    }
}

fn stride_millis() -> f64 {
    feel::scaled(STRIDE_MILLIS).max(LEAST_STRIDE_MILLIS)
}

/// Four arrows round `children`. An arrow acts as it is touched, and if `on_step` calls
/// [`Walker::hold`], keeps walking while it is held. Its keys are `--key` high.
#[component]
pub fn DPad(
    walker: Walker,
    on_step: impl Fn(Dir) + Copy + 'static,
    children: Children,
) -> impl IntoView {
    let arrows = [
        (Dir::North, "ui.up"),
        (Dir::West, "ui.left"),
        (Dir::East, "ui.right"),
        (Dir::South, "ui.down"),
    ];
    let arrow = move |(dir, sprite): (Dir, &'static str)| {
        let release = move |_| {
            walker.halt();
        };
        view! {
            <button
                type="button"
                class="button bare owns-touch"
                style=format!("grid-area:{dir}")
                aria-label=format!("Move {dir}")
                on:pointerdown=move |event| {
                    event.prevent_default();
                    on_step(dir);
                    walker.step_after(HOLD_MILLIS);
                }
                on:pointerup=release
                on:pointerleave=release
                on:pointercancel=release
                on:contextmenu=|event| event.prevent_default()
                // A keyboard or a screen reader clicks without a pointer.
                on:click=move |event| {
                    if event.detail() == 0 {
                        on_step(dir);
                    }
                }
            >
                <Sprite id=sprite />
            </button>
        }
    };
    view! { <div class="d-pad">{arrows.map(arrow)}{children()}</div> }
}
