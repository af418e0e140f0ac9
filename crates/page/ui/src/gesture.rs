//! Mouse and touch on a board, with the same meaning in every game.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent};

use crate::dom::{self, Timer};
use crate::guard;
use crate::keys::Arrow;

/// A touch that lasts this long inspects, and no longer acts.
pub const LONG_PRESS_MILLIS: f64 = 350.0;
/// A press that strays further than this is no longer a tap.
const TAP_PIXELS: f64 = 12.0;
const SWIPE_PIXELS: f64 = 28.0;

/// A place in CSS pixels from the element's top left.
pub type Spot = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A short, still press and release. A long, moved or cancelled touch is never a tap.
    Tap(Spot),
    /// A long touch or a right click.
    Inspect(Spot),
    Swipe(Arrow),
    /// Where the mouse is; `None` when it has left.
    Hover(Option<Spot>),
}

#[derive(Clone, Copy)]
struct Contact {
    pointer: i32,
    start: Spot,
    strayed: bool,
}

/// Keeps the tap after a swipe. Chromium makes a fling of any swipe whose moves are not cancelled, even where nothing
/// may scroll, and spends the next tap on stopping it. The shell calls this once.
pub fn forbid_flings() {
    dom::intercept("touchmove", |event: &Event| {
        let target = event.target().and_then(|target| target.dyn_into().ok());
        let owner = target.and_then(|target: Element| target.closest(".owns-touch").ok()?);
        if owner.is_some() && event.cancelable() {
            event.prevent_default();
        }
    });
}

/// Owns the pointer on `element` for as long as the present component (or effect) lives.
pub fn on_gesture(element: &HtmlElement, handle: impl Fn(Gesture) + 'static) {
    let _ = element.class_list().add_1("owns-touch");
    let tracker = Rc::new(Tracker {
        element: element.clone(),
        contact: Cell::new(None),
        hold: Timer::default(),
        handle: Box::new(handle),
    });
    let on = |event, step: fn(&Rc<Tracker>, &PointerEvent)| {
        let tracker = Rc::clone(&tracker);
        dom::listen(element, event, move |event| step(&tracker, &event));
    };
    on("pointerdown", Tracker::press);
    on("pointermove", |tracker, event| tracker.slide(event));
    on("pointerup", |tracker, event| tracker.release(event));
    on("pointercancel", |tracker, _| tracker.forget());
    on("pointerleave", |tracker, event| tracker.hover(event, None));
    on("contextmenu", |_, event| event.prevent_default());
}

struct Tracker {
    element: HtmlElement,
    contact: Cell<Option<Contact>>,
    hold: Timer,
    handle: Box<dyn Fn(Gesture)>,
}

impl Tracker {
    fn press(self: &Rc<Self>, event: &PointerEvent) {
        let start = self.spot(event);
        self.forget();
        match event.button() {
            0 if event.is_primary() => {}
            2 => return (self.handle)(Gesture::Inspect(start)),
            _ => return,
        }
        let _ = self.element.set_pointer_capture(event.pointer_id());
        self.contact.set(Some(Contact {
            pointer: event.pointer_id(),
            start,
            strayed: false,
        }));
        if event.pointer_type() != "mouse" {
            let (tracker, pointer) = (Rc::clone(self), event.pointer_id());
            self.hold.start(LONG_PRESS_MILLIS, move || {
                tracker.forget();
                if guard::pointer_counts(pointer) {
                    untrack(|| (tracker.handle)(Gesture::Inspect(start)));
                }
            });
        }
    }

    fn slide(&self, event: &PointerEvent) {
        let spot = self.spot(event);
        let Some(contact) = self.contact_of(event) else {
            return self.hover(event, Some(spot));
        };
        let (across, down) = (spot.0 - contact.start.0, spot.1 - contact.start.1);
        let distance = across.hypot(down);
        if distance > SWIPE_PIXELS {
            self.forget();
            (self.handle)(Gesture::Swipe(main_direction(across, down)));
        } else if distance > TAP_PIXELS {
            self.hold.cancel();
            let strayed = true;
            self.contact.set(Some(Contact { strayed, ..contact }));
        }
    }

    fn release(&self, event: &PointerEvent) {
        if let Some(contact) = self.contact_of(event) {
            self.forget();
            if !contact.strayed {
                (self.handle)(Gesture::Tap(contact.start));
            }
        }
    }

    fn hover(&self, event: &PointerEvent, spot: Option<Spot>) {
        if event.pointer_type() == "mouse" {
            (self.handle)(Gesture::Hover(spot));
        }
    }

    fn forget(&self) {
        self.hold.cancel();
        self.contact.set(None);
    }

    fn contact_of(&self, event: &PointerEvent) -> Option<Contact> {
        self.contact
            .get()
            .filter(|contact| contact.pointer == event.pointer_id())
            .filter(|contact| guard::pointer_counts(contact.pointer))
    }

    fn spot(&self, event: &PointerEvent) -> Spot {
        let bounds = self.element.get_bounding_client_rect();
        (
            f64::from(event.client_x()) - bounds.x(),
            f64::from(event.client_y()) - bounds.y(),
        )
    }
}

fn main_direction(across: f64, down: f64) -> Arrow {
    match (across.abs() > down.abs(), across > 0.0, down > 0.0) {
        (true, true, _) => Arrow::Right,
        (true, false, _) => Arrow::Left,
        (false, _, true) => Arrow::Down,
        (false, _, false) => Arrow::Up,
    }
}
