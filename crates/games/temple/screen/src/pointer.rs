//! Dragging stones with a mouse, a pen or a finger. Until the release, nothing is played.

use leptos::prelude::*;
use temple::Stone;
use temple::controls::pointer::{self, Contact, Drag, Grab, PointerDown};
use ui::dom;
use web_sys::PointerEvent;

use crate::state::ScreenState;
use crate::{feedback, intents};

/// Follows a drag wherever it goes, and drops it when anything gets in its way.
pub fn listen(state: ScreenState) {
    dom::listen(&window(), "pointermove", move |event: PointerEvent| {
        // The button came up where no event could reach us.
        if event.buttons() == 0 {
            release(state, &event)
        } else {
            follow(state, &event)
        }
    });
    dom::listen(&window(), "pointerup", move |event: PointerEvent| {
        follow(state, &event);
        release(state, &event);
    });
    dom::listen(&window(), "pointercancel", move |event: PointerEvent| {
        take(state, &event);
    });
    dom::listen(&window(), "blur", move |_: web_sys::Event| {
        state.drag.set(None)
    });
    dom::listen(&window(), "contextmenu", move |event: web_sys::Event| {
        if state.drag.read_untracked().is_some() {
            event.prevent_default();
        }
    });
    let (paused, ended) = (state.table.paused(), state.table.ended());
    Effect::new(move || {
        state.layout.track();
        paused.track();
        ended.track();
        state.drag.set(None);
    });
}

pub fn grab(state: ScreenState, letter: char, event: &PointerEvent) {
    let down = PointerDown {
        pointer: event.pointer_id(),
        button: event.button(),
        letter,
    };
    let (view, present) = (state.table.peek(), state.drag.get_untracked());
    match pointer::grab(&view, present.as_ref(), state.accepts_input(), down) {
        Some(Grab::Drag(stone)) => begin(state, stone, event),
        Some(Grab::Inspect(stone)) => state.inspect(&stone),
        None => {}
    }
}

fn begin(state: ScreenState, stone: Stone, event: &PointerEvent) {
    feedback::finish_walk(state);
    if let Some(element) = state.stone_element(stone.letter) {
        let _ = element.set_pointer_capture(event.pointer_id());
    }
    sound_web::effect("temple.grip");
    state.choice.set(None);
    let start = along(state, &stone, event);
    state.drag.set(Some(Drag::new(
        event.pointer_id(),
        stone,
        start,
        event.time_stamp(),
    )));
}

fn follow(state: ScreenState, event: &PointerEvent) {
    let Some(mut drag) = take(state, event) else {
        return;
    };
    let contact = drag.follow(along(state, &drag.stone, event), event.time_stamp());
    let (stone, offset) = (drag.stone, drag.offset());
    state.drag.set(Some(drag));
    match contact {
        Contact::Ground => sound_web::effect(feedback::sliding_sound(&stone)),
        Contact::Hit(side) => feedback::strike(state, &stone, offset, side),
        Contact::None => {}
    }
}

fn release(state: ScreenState, event: &PointerEvent) {
    let Some(drag) = take(state, event) else {
        return;
    };
    if let Some(intent) = drag.release(event.time_stamp()) {
        intents::carry_out(state, intent);
    }
}

fn is_dragging(state: ScreenState, event: &PointerEvent) -> bool {
    state
        .drag
        .read_untracked()
        .as_ref()
        .is_some_and(|drag| drag.pointer == event.pointer_id())
}

/// Takes the drag away, if it is this pointer's.
fn take(state: ScreenState, event: &PointerEvent) -> Option<Drag> {
    if !is_dragging(state, event) {
        return None;
    }
    state.drag.write().take()
}

/// The pointer's place along the stone's length, in cells.
fn along(state: ScreenState, stone: &Stone, event: &PointerEvent) -> f64 {
    // `web-sys` rounds these to whole CSS pixels, which are several of a phone's own.
    let name = if stone.upright { "clientY" } else { "clientX" };
    let position = js_sys::Reflect::get(event, &name.into())
        .ok()
        .and_then(|value| value.as_f64());
    position.unwrap_or(0.0) / state.layout.get_untracked().cell()
}
