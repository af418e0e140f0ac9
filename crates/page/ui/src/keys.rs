//! The keyboard: one listener, which offers each press to whoever is on top.
//!
//! A press goes to the [`Turn::First`] handlers, then to the handlers in the topmost dialog (or outside
//! all dialogs, if none is open), newest first, and then to the [`Turn::Last`] ones. An arrow that
//! nobody takes moves the focus, so every menu works by keys alone.
//!
//! Handlers see the standard keys, whatever the player has bound, and whether the press came from the
//! keyboard, a gamepad or the companion window.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use input::{Arrow, Press};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::{caps, dom, focus};

/// The key as it was struck, before any rebinding.
pub fn struck(event: &KeyboardEvent) -> Press {
    Press {
        code: event.code(),
        key: event.key().to_lowercase(),
        shift: event.shift_key(),
        repeat: event.repeat(),
    }
}

/// A chord with Ctrl, Cmd or Alt, or the bare `Event` that autofill sends under a key's name.
pub fn is_for_browser(event: &KeyboardEvent) -> bool {
    !event.is_instance_of::<KeyboardEvent>()
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
}

/// When a handler is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    First,
    /// In its place: while its dialog is the topmost, or while none is open.
    InPlace,
    Last,
}

/// The dialog that a component is inside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layer(u32);

#[derive(Clone)]
struct Handler {
    id: u32,
    turn: Turn,
    layer: Option<Layer>,
    take: Rc<dyn Fn(&Press) -> bool>,
}

thread_local! {
    static NEXT_ID: Cell<u32> = const { Cell::new(0) };
    static HANDLERS: RefCell<Vec<Handler>> = RefCell::default();
    static LAYERS: RefCell<Vec<(Layer, NodeRef<leptos::html::Div>)>> = RefCell::default();
}

/// Handles keys for as long as the present component lives. `take` says whether it used the press.
/// Typing goes to a focused field instead, and Enter and Space to a focused button, unless it is
/// marked `data-passes-keys`.
pub fn on_press(take: impl Fn(&Press) -> bool + 'static) {
    on_press_at(Turn::InPlace, take);
}

pub fn on_press_at(turn: Turn, take: impl Fn(&Press) -> bool + 'static) {
    if crate::muted::is_muted() {
        return;
    }
    let id = next_id();
    let handler = Handler {
        id,
        turn,
        layer: use_context(),
        take: Rc::new(take),
    };
    HANDLERS.with_borrow_mut(|handlers| handlers.push(handler));
    on_cleanup(move || {
        HANDLERS.with_borrow_mut(|handlers| handlers.retain(|other| other.id != id))
    });
}

/// Offers a press to the handlers, and says whether one took it.
pub fn send(press: &Press) -> bool {
    let top = LAYERS.with_borrow(|layers| layers.last().map(|(layer, _)| *layer));
    untrack(|| offer(press, top))
}

pub fn topmost_dialog() -> Option<Element> {
    let (_, dialog) = LAYERS.with_borrow(|layers| layers.last().copied())?;
    dialog.get_untracked().map(Into::into)
}

/// Starts listening. The shell calls it once.
pub fn install() {
    dom::listen(&window(), "keydown", |event: KeyboardEvent| {
        if dispatch(&event) {
            event.prevent_default();
        }
    });
}

/// Makes `dialog` the topmost, until the present component is removed.
pub(crate) fn push_layer(dialog: NodeRef<leptos::html::Div>) -> Layer {
    let layer = Layer(next_id());
    if crate::muted::is_muted() {
        return layer;
    }
    LAYERS.with_borrow_mut(|layers| layers.push((layer, dialog)));
    on_cleanup(move || {
        LAYERS.with_borrow_mut(|layers| layers.retain(|(other, _)| *other != layer))
    });
    layer
}

pub(crate) fn next_id() -> u32 {
    NEXT_ID.replace(NEXT_ID.get() + 1)
}

fn dispatch(event: &KeyboardEvent) -> bool {
    if is_for_browser(event) {
        return false;
    }
    let press = struck(event);
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    if target.is_some_and(|target| belongs_to(&target, &press)) {
        // A held key presses a button once.
        return press.repeat && press.confirms() && !focus::is_on_field();
    }
    let press = press.rebound(&caps::bindings());
    if send(&press) {
        return true;
    }
    match (press.arrow(), topmost_dialog()) {
        (Some(arrow), dialog) => focus::move_towards(arrow, dialog.as_ref()),
        (None, Some(dialog)) if press.key == "tab" => focus::cycle(&dialog, press.shift),
        (None, _) => false,
    }
}

/// Whether the focused control has its own use for the press.
pub fn belongs_to(control: &Element, press: &Press) -> bool {
    let is = |selector| control.matches(selector).unwrap_or(false);
    if is("input[type=range]") {
        matches!(
            press.key.as_str(),
            "arrowleft" | "arrowright" | "home" | "end"
        )
    } else if is(focus::FIELDS) {
        !press.cancels() && press.key != "tab"
    } else {
        press.confirms() && is("button, a[href], summary") && !is("[data-passes-keys]")
    }
}

fn offer(press: &Press, top: Option<Layer>) -> bool {
    // Handlers may add and remove handlers.
    let handlers = HANDLERS.with_borrow(Clone::clone);
    [Turn::First, Turn::InPlace, Turn::Last]
        .into_iter()
        .any(|turn| {
            let is_due = |handler: &&Handler| {
                handler.turn == turn && (turn != Turn::InPlace || handler.layer == top)
            };
            handlers
                .iter()
                .rev()
                .filter(is_due)
                .any(|handler| (handler.take)(press))
        })
}
