//! Dragging stones with a mouse, a pen or a finger. Until the release, nothing is played.

use leptos::prelude::*;
use temple::screen::drag::{Contact, Drag, Release};
use temple::{Action, Stone};
use ui::dom;
use web_sys::PointerEvent;

use crate::director;
use crate::state::Stage;

/// Follows a drag wherever it goes, and drops it when anything gets in its way.
pub fn listen(stage: Stage) {
    dom::listen(&window(), "pointermove", move |event: PointerEvent| {
        // The button came up where no event could reach us.
        if event.buttons() == 0 {
            release(stage, &event)
        } else {
            follow(stage, &event)
        }
    });
    dom::listen(&window(), "pointerup", move |event: PointerEvent| {
        follow(stage, &event);
        release(stage, &event);
    });
    dom::listen(&window(), "pointercancel", move |event: PointerEvent| {
        drop(take(stage, &event))
    });
    dom::listen(&window(), "blur", move |_: web_sys::Event| {
        stage.drag.set(None)
    });
    dom::listen(&window(), "contextmenu", move |event: web_sys::Event| {
        if stage.drag.read_untracked().is_some() {
            event.prevent_default();
        }
    });
    let (paused, ended) = (stage.table.paused(), stage.table.ended());
    Effect::new(move || {
        stage.layout.track();
        paused.track();
        ended.track();
        stage.drag.set(None);
    });
}

pub fn grab(stage: Stage, letter: char, event: &PointerEvent) {
    let is_free = stage
        .drag
        .read_untracked()
        .as_ref()
        .is_none_or(|drag| drag.pointer == event.pointer_id());
    let Some(stone) = stage
        .stone(letter)
        .filter(|_| is_free && matches!(event.button(), 0 | 2))
    else {
        return;
    };
    if event.button() == 2 || !stage.accepts_input() {
        return stage.inspect(&stone);
    }
    director::finish_walk(stage);
    if let Some(element) = stage.stone_element(letter) {
        let _ = element.set_pointer_capture(event.pointer_id());
    }
    sound_web::effect("temple.grip");
    stage.choice.set(None);
    let start = along(stage, &stone, event);
    stage.drag.set(Some(Drag::new(
        event.pointer_id(),
        stone,
        start,
        event.time_stamp(),
    )));
}

fn follow(stage: Stage, event: &PointerEvent) {
    if !is_dragging(stage, event) {
        return;
    }
    let moved = stage.drag.write().as_mut().map(|drag| {
        let contact = drag.follow(along(stage, &drag.stone, event), event.time_stamp());
        (contact, drag.stone, drag.offset())
    });
    match moved {
        Some((Contact::Ground, ..)) => sound_web::effect("temple.grind"),
        Some((Contact::Hit(side), stone, offset)) => director::strike(stage, &stone, offset, side),
        Some((Contact::None, ..)) | None => {}
    }
}

fn release(stage: Stage, event: &PointerEvent) {
    let Some(drag) = take(stage, event) else {
        return;
    };
    match drag.release(event.time_stamp()) {
        Release::Tap => stage.inspect(&drag.stone),
        Release::Slide(0) => {}
        Release::Slide(cells) => {
            let has_struck = drag.pressed == Some(cells.signum());
            stage
                .has_struck
                .set_value(has_struck.then_some(drag.stone.letter));
            stage.table.act(Action::Slide(drag.stone.slide(cells)));
        }
    }
}

fn is_dragging(stage: Stage, event: &PointerEvent) -> bool {
    stage
        .drag
        .read_untracked()
        .as_ref()
        .is_some_and(|drag| drag.pointer == event.pointer_id())
}

/// Ends the drag, if it is this pointer's.
fn take(stage: Stage, event: &PointerEvent) -> Option<Drag> {
    is_dragging(stage, event).then(|| stage.drag.write().take())?
}

/// The pointer's place along the stone's length, in cells.
fn along(stage: Stage, stone: &Stone, event: &PointerEvent) -> f64 {
    // `web-sys` rounds these to whole CSS pixels, which are several of a phone's own.
    let name = if stone.upright { "clientY" } else { "clientX" };
    let position = js_sys::Reflect::get(event, &name.into())
        .ok()
        .and_then(|value| value.as_f64());
    position.unwrap_or(0.0) / stage.layout.get_untracked().cell()
}
