//! Handing keys, taps and swipes to the finale's controls.

use descent::controls::finale::{self as controls, Intent};
use descent::finale::{Point, tile_id};
use leptos::prelude::*;
use ui::gesture::{self, Gesture};
use ui::{dom, keys};
use web_sys::{HtmlElement, PointerEvent};

use super::feedback;
use super::state::ScreenState;

pub fn listen(state: ScreenState) {
    let ended = state.table.ended();
    keys::on_press(move |press| {
        let Some(action) = controls::key(press).filter(|_| !ended.get_untracked()) else {
            return false;
        };
        if !press.repeat {
            carry_out(state, Intent::Play(action));
        }
        !state.table.is_watching()
    });
}

pub fn listen_to_pointer(state: ScreenState, board: &HtmlElement) {
    // A swipe does not say where it began.
    let pressed = StoredValue::new(Point::default());
    dom::listen(board, "pointerdown", move |event: PointerEvent| {
        if let Some(tile) = state.tile_at(event.client_x().into(), event.client_y().into()) {
            pressed.set_value(tile);
        }
    });
    gesture::on_gesture(board, move |gesture| {
        let (view, tile) = (state.shown.get_untracked(), pressed.get_value());
        let intent = match (gesture, state.aim()) {
            (Gesture::Hover(_), _) => return,
            (Gesture::Inspect(_), _) => Intent::Explain(controls::describe(&view, tile)),
            (Gesture::Tap(_), None) => controls::tap(&view, tile),
            (Gesture::Swipe(arrow), None) => controls::swipe(&view, tile, arrow.into()),
            (Gesture::Tap(_), Some(aim)) if view.stones.contains(tile) => {
                let target = aim.targets.iter().find(|each| each.id == tile_id(tile));
                match (target, state.table.journey()) {
                    (Some(target), Some(journey)) => return journey.pick.run(target.id),
                    _ => Intent::Explain("You need that stone."),
                }
            }
            (_, Some(_)) => return,
        };
        carry_out(state, intent);
    });
}

pub fn carry_out(state: ScreenState, intent: Intent) {
    match intent {
        // The press was meant for a board that has gone, so it only brings on the new one.
        _ if state.is_lingering() => feedback::show_next_board(state),
        Intent::Play(action) => _ = state.table.act(action),
        Intent::Explain(line) => state.table.notify("ui.hint", line),
    }
}
