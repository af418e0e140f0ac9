//! Plays the page with a gamepad, by pressing the keys and the buttons that it has anyway.

use input::pad::{Pad, Push, Reader};
use leptos::prelude::*;
use ui::dom::{self, Timer};
use ui::keys::{self, Arrow, Press};
use ui::{caps, focus, guard};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::typing::{self, Keyboard};
use super::{pad_mapping, pads};

const READ_MILLIS: f64 = 12.0;
/// For each reading of a right stick that leans all the way.
const SCROLL_PIXELS: f64 = 14.0;
const SCROLL_DEAD_ZONE: f64 = 0.25;
/// For a direction that finds no control to go to.
const SCROLL_STEP_PIXELS: f64 = 80.0;

#[derive(Clone, Copy)]
struct Player {
    reader: StoredValue<Reader>,
    timer: Timer,
    /// Select has taken the directions from the game, to move among the buttons on screen.
    is_roaming: StoredValue<bool>,
    /// The field that the on-screen keyboard writes in.
    field: RwSignal<Option<HtmlInputElement>, LocalStorage>,
}

/// Reads every gamepad for as long as it lives, and shows the on-screen keyboard.
#[component]
pub fn Gamepad() -> impl IntoView {
    let player = Player {
        reader: StoredValue::default(),
        timer: Timer::default(),
        is_roaming: StoredValue::new(false),
        field: RwSignal::new_local(None),
    };
    player.read_after(0.0);
    dom::listen(&window(), "gamepadconnected", move |_: Event| {
        player.read_after(0.0)
    });
    dom::listen(&document(), "visibilitychange", move |_: Event| {
        player.read_after(0.0)
    });
    for other_device in ["keydown", "pointerdown"] {
        dom::listen(&window(), other_device, |_: Event| note_use(false));
    }
    dom::listen(&window(), "hashchange", move |_: Event| {
        player.is_roaming.set_value(false);
        player.field.set(None);
        focus::forget();
    });
    let close = UnsyncCallback::new(move |()| player.field.set(None));
    move || {
        player
            .field
            .get()
            .map(|field| untrack(|| view! { <Keyboard field on_close=close /> }))
    }
}

impl Player {
    fn read_after(self, millis: f64) {
        self.timer.start(millis, move || untrack(|| self.read()));
    }

    fn read(self) {
        let connected = pads::connected();
        if connected.is_empty() || document().hidden() {
            return;
        }
        self.read_after(READ_MILLIS);
        let (mut buttons, mut axes) = (0, [0.0; 4]);
        for pad in connected {
            let (down, sticks) = match pads::layout_of(&pad.name) {
                Some(layout) => (layout.buttons(&pad.reading), 0),
                None if pad.is_standard => (pad.reading.buttons, 4),
                // Another layout's further axes may be triggers or pedals, which rest at one end.
                None => (pad.reading.buttons, 2),
            };
            buttons |= down;
            for (sum, axis) in axes.iter_mut().zip(pad.reading.axes).take(sticks) {
                *sum += axis;
            }
        }
        let pushes = self
            .reader
            .write_value()
            .read(dom::now(), buttons, (axes[0], axes[1]));
        if document().get_element_by_id(pad_mapping::PROMPT).is_some() {
            return;
        }
        for push in pushes {
            note_use(true);
            sound_web::wake();
            self.push(push);
        }
        if axes[3].abs() > SCROLL_DEAD_ZONE {
            scroll(axes[3] * SCROLL_PIXELS);
        }
    }

    fn push(self, Push { button, repeat }: Push) {
        let Some(key) = key_of(button) else { return };
        let press = Press {
            repeat,
            ..Press::of(key)
        };
        if !guard::admits(&press) {
            return;
        }
        match button {
            Pad::Up | Pad::Down | Pad::Left | Pad::Right => self.steer(&press),
            Pad::A => self.choose(),
            Pad::B | Pad::Select if self.is_roaming.get_value() => {
                self.is_roaming.set_value(false);
                leave_button();
            }
            Pad::Select if keys::topmost_dialog().is_none() => {
                self.is_roaming.set_value(focus::recover(None))
            }
            Pad::Start => {
                self.is_roaming.set_value(false);
                let is_taken = keys::send(&Press::of("Pause"));
                if !is_taken {
                    keys::send(&press);
                }
            }
            Pad::Select => {}
            _ => _ = keys::send(&press),
        }
    }

    fn steer(self, press: &Press) {
        let Some(arrow) = press.arrow() else { return };
        let (across, down) = arrow.step();
        let dialog = keys::topmost_dialog();
        if let Some(slider) = focused("input[type=range]").filter(|_| across != 0) {
            nudge(&slider.unchecked_into(), arrow);
        } else if !self.is_roaming.get_value() && keys::send(press) {
            if dialog.is_none() {
                leave_button();
            }
        } else if !focus::move_towards(arrow, dialog.as_ref()) {
            scroll(f64::from(down) * SCROLL_STEP_PIXELS);
        }
    }

    fn choose(self) {
        self.is_roaming.set_value(false);
        if let Some(field) = focused(typing::FIELDS) {
            // A text area has the same `value`.
            self.field.set(Some(field.unchecked_into()));
        } else if let Some(control) =
            focused(":is(button, a[href], summary, input):not([data-passes-keys])")
        {
            control.click();
        } else if !keys::send(&Press::of("Enter")) && focused("button").is_none() {
            focus::recover(keys::topmost_dialog().as_ref());
        }
    }
}

/// The key that a button stands for. A spare one has none unless the screen gives it one.
fn key_of(button: Pad) -> Option<&'static str> {
    match button {
        Pad::Up | Pad::Down | Pad::Left | Pad::Right | Pad::Select => Some(button.name()),
        Pad::A => Some("Enter"),
        Pad::B | Pad::Start => Some("Esc"),
        spare => {
            let bound = caps::pad_keys().iter().find(|(button, _)| *button == spare);
            bound.map(|(_, key)| *key)
        }
    }
}

fn note_use(is_pad: bool) {
    let in_use = caps::pad_in_use();
    if in_use.get_untracked() != is_pad {
        in_use.set(is_pad);
    }
}

fn focused(selector: &str) -> Option<HtmlElement> {
    let element = document().active_element()?;
    (element.matches(selector) == Ok(true)).then(|| element.unchecked_into())
}

/// Gives A back to the game.
fn leave_button() {
    if let Some(button) = focused(":is(button, a[href]):not([data-passes-keys])") {
        let _ = button.blur();
    }
}

fn nudge(slider: &HtmlInputElement, arrow: Arrow) {
    let step = slider.step().parse().unwrap_or(1.0) * f64::from(arrow.step().0);
    typing::fill(slider, &(slider.value_as_number() + step).to_string());
}

/// Scrolls the innermost thing around the focus that can move that way, or else the dialog's or the page's panel.
fn scroll(pixels: f64) {
    let around_focus = std::iter::successors(document().active_element(), |element| {
        element.parent_element()
    });
    let scope = keys::topmost_dialog().or_else(|| document().document_element());
    let panels = [".choice-cards", ".dialog-body"]
        .into_iter()
        .filter_map(|panel| scope.as_ref()?.query_selector(panel).ok()?);
    for element in around_focus.chain(panels) {
        let style = window().get_computed_style(&element).ok().flatten();
        let overflow = style.and_then(|style| style.get_property_value("overflow-y").ok());
        let before = element.scroll_top();
        if overflow.as_deref() == Some("auto") {
            element.scroll_by_with_x_and_y(0.0, pixels);
        }
        if element.scroll_top() != before {
            return;
        }
    }
}
