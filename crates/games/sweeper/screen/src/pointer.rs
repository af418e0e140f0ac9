//! Brings mouse and touch events on the board to its [`Gesture`].

use input::popup::Spot;
use leptos::prelude::*;
use sweeper::Tile;
use sweeper::controls::{Button, Controls, Gesture, Intent, Pointer};
use ui::dom::{self, Timer};
use ui::gesture::LONG_PRESS_MILLIS;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::state::ScreenState;

#[derive(Clone, Copy)]
struct Tracker {
    state: ScreenState,
    gesture: StoredValue<Gesture>,
    hold: Timer,
}

/// Takes the pointer on `board` for as long as the present effect lives.
pub fn own(state: ScreenState, board: &Element) {
    let tracker = Tracker {
        state,
        gesture: StoredValue::new(Gesture::new(LONG_PRESS_MILLIS)),
        hold: Timer::default(),
    };
    let captor = board.clone();
    dom::listen(board, "pointerdown", move |event: PointerEvent| {
        tracker.down(&captor, &event);
    });
    dom::listen(board, "pointermove", move |event: PointerEvent| {
        let earlier = merged_moves(&event);
        tracker.feed(|gesture, controls| gesture.slide(controls, pointer_of(&event), &earlier));
    });
    dom::listen(board, "pointerup", move |event: PointerEvent| {
        tracker.feed(|gesture, controls| gesture.up(controls, pointer_of(&event)));
    });
    // A screen reader clicks a tile without a pointer.
    dom::listen(board, "click", move |click: MouseEvent| {
        if click.detail() == 0
            && let Some(tile) = tile_of(&click)
        {
            tracker.feed(|gesture, controls| gesture.click(controls, tile, click.time_stamp()));
        }
    });
    dom::listen(board, "pointercancel", move |_: Event| {
        tracker.feed(|gesture, _| gesture.cancel());
    });
    dom::listen(board, "pointerleave", move |event: PointerEvent| {
        if pointer_of(&event).is_mouse {
            state.cursor.set(None);
        }
    });
    // No system menu, and no click on whatever dialog the touch has just opened.
    for name in ["contextmenu", "touchend"] {
        dom::listen(board, name, |event: Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
}

impl Tracker {
    fn down(self, board: &Element, event: &PointerEvent) {
        self.feed(|gesture, controls| gesture.down(controls, pointer_of(event), button_of(event)));
        let gesture = self.gesture.get_value();
        if gesture.is_down() {
            let _ = board.set_pointer_capture(event.pointer_id());
        }
        if gesture.awaits_hold() {
            let hold = move || self.feed(|gesture, controls| gesture.hold(controls));
            self.hold.start(LONG_PRESS_MILLIS, move || untrack(hold));
        }
    }

    fn feed(self, input: impl FnOnce(&mut Gesture, &Controls<'_>) -> Vec<Intent>) {
        let mut gesture = self.gesture.get_value();
        let intents = self.state.decide(|controls| input(&mut gesture, controls));
        self.gesture.set_value(gesture);
        if !gesture.awaits_hold() {
            self.hold.cancel();
        }
        // Last, as an action may end the screen.
        self.state.carry_out(intents);
    }
}

fn spot_of(event: &PointerEvent) -> Spot {
    (event.client_x().into(), event.client_y().into())
}

fn pointer_of(event: &PointerEvent) -> Pointer {
    Pointer {
        id: event.pointer_id(),
        is_mouse: event.pointer_type() == "mouse",
        spot: spot_of(event),
        millis: event.time_stamp(),
    }
}

fn button_of(event: &PointerEvent) -> Button {
    match event.button() {
        _ if !event.is_primary() => Button::SecondFinger,
        _ if event.shift_key() || event.ctrl_key() => Button::Menu,
        0 => Button::Main,
        2 => Button::Menu,
        _ => Button::Other,
    }
}

fn tile_of(click: &MouseEvent) -> Option<Tile> {
    let target = click.target()?.dyn_into::<Element>().ok()?;
    Tile::named(&target.get_attribute("data-tile")?)
}

#[wasm_bindgen]
extern "C" {
    /// A pointer event, for a method that browsers leave out of pages served over plain HTTP.
    type Coalescing;

    #[wasm_bindgen(method, catch, js_name = getCoalescedEvents)]
    fn coalesced(this: &Coalescing) -> Result<Vec<PointerEvent>, JsValue>;
}

/// Where the moves that were merged into this one went.
fn merged_moves(event: &PointerEvent) -> Vec<Spot> {
    let merged = event.unchecked_ref::<Coalescing>().coalesced();
    merged.unwrap_or_default().iter().map(spot_of).collect()
}
