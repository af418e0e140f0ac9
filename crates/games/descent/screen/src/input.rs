//! Keys and gestures go to `descent::controls`, and what it decides is carried out here.

use descent::controls::lessons::Taught;
use descent::controls::{fork, halt, journal, result};
use descent::{Action, HaltView, StageResult};
use leptos::html::Button;
use leptos::prelude::*;
use ui::gesture::{self, Gesture};
use ui::keys::{self, Turn};
use ui::{Pad, caps, dom, settings};
use web_sys::wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use crate::state::{ForkState, ScreenState};

/// A stage's screen binds its own.
const PAD_KEYS: caps::PadKeys = &[(Pad::Y, "I"), (Pad::LeftBumper, "J")];

pub fn bind_journey(state: ScreenState) {
    caps::bind_pad(PAD_KEYS);
    on_journal_key(move || state.open_journal(journal::Page::Relics));
}

/// The open journal binds the key again, as a dialog hides the handlers under it.
pub fn on_journal_key(toggle: impl Fn() + 'static) {
    keys::on_press(move |press| {
        let toggles = journal::is_toggled_by(press);
        if toggles {
            toggle();
        }
        toggles
    });
}

pub fn bind_fork(at: ForkState) {
    keys::on_press(move |press| {
        let focused = at.focused.get_value();
        let intent =
            with_taught(|taught| fork::key(&at.doors.read_value(), focused, taught, press));
        if let Some(intent) = intent {
            carry_out(at, intent);
        }
        intent.is_some()
    });
}

pub fn bind_door(at: ForkState, door: usize, button: NodeRef<Button>) {
    let (choose, inspect) = (
        move || choose_door(at, door),
        move || inspect_door(at, door),
    );
    bind_button(button, choose, inspect);
}

/// For a button that a long press or a right click inspects.
pub fn bind_button(
    button: NodeRef<Button>,
    press: impl Fn() + Copy + 'static,
    inspect: impl Fn() + Copy + 'static,
) {
    Effect::new(move || {
        let Some(button) = button.get() else { return };
        gesture::on_gesture(&button, move |gesture| match gesture {
            Gesture::Tap(_) => press(),
            Gesture::Inspect(_) => inspect(),
            _ => {}
        });
        // A click with no count of presses comes from the keyboard, a gamepad or a screen reader.
        dom::listen(&button, "click", move |click: MouseEvent| {
            if click.detail() == 0 {
                press();
            }
        });
    });
}

fn choose_door(at: ForkState, door: usize) {
    let intent = with_taught(|taught| fork::choose(&at.doors.read_value(), door, taught));
    carry_out(at, intent);
}

pub fn inspect_door(at: ForkState, door: usize) {
    sound_web::effect("ui.open");
    at.inspected.set(Some(door));
}

fn carry_out(at: ForkState, intent: fork::Intent) {
    match intent {
        fork::Intent::Enter { lane } => at.state.act(Action::Enter(lane)),
        fork::Intent::Inspect { door } => inspect_door(at, door),
        fork::Intent::Nothing => {}
    }
}

pub fn bind_halt(state: ScreenState, view: Memo<HaltView>) {
    keys::on_press(move |press| {
        let Some(action) = view.with_untracked(|view| halt::key(view, press)) else {
            return false;
        };
        state.act(action);
        true
    });
}

/// Ahead of the stage's own keys, which have nothing left to do once it is over.
pub fn bind_result(
    state: ScreenState,
    outcome: Memo<Option<StageResult>>,
    show: impl Fn() + 'static,
) {
    keys::on_press_at(Turn::First, move |press| {
        if state.is_covered() || state.table.is_watching() || outcome.read_untracked().is_none() {
            return false;
        }
        match result::key(state.result_panel.get_untracked(), press) {
            Some(result::Intent::Show) => show(),
            Some(result::Intent::Onward) => state.act(Action::Onward),
            None => return false,
        }
        true
    });
}

/// Puts the focus on the scene's first choice, once it is drawn, so that arrows and Enter work at once.
pub fn focus_first(state: ScreenState) {
    if state.table.is_watching() {
        return;
    }
    request_animation_frame(move || {
        let scene = state.scene.try_get_untracked().flatten();
        let first = scene.and_then(|scene| scene.query_selector("[data-first]").ok()?);
        if let (Some(first), None) = (first, keys::topmost_dialog()) {
            let _ = first.unchecked_into::<HtmlElement>().focus();
        }
    });
}

pub fn with_taught<T>(read: impl FnOnce(&Taught) -> T) -> T {
    settings::signal().with_untracked(|settings| read(&settings.taught))
}
