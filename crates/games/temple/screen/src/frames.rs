//! What happens between moves: the walk goes on, the lava rises, and the temple groans.

use std::cell::RefCell;

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use temple::controls::layout::PITCH;
use temple::controls::tide::{self, FLOOD_SECONDS};
use ui::feel::{self, Motion};
use ui::{dom, map};
use web_sys::HtmlElement;

use crate::feedback;
use crate::scene::{Painter, Shot};
use crate::state::ScreenState;

/// Lava a pixel at a time needs no more pictures than this, which spares the battery. A walk gets them all.
const REPAINT_MILLIS: f64 = 45.0;
/// Without lava, only the flames move.
const FLICKER_MILLIS: f64 = 200.0;
/// On a slow device the scenery takes at most this share of the time, and leaves the rest to the drag.
const MOST_PAINTING: f64 = 0.2;
const LONGEST_WAIT_MILLIS: f64 = 1000.0;
/// The seconds left at which the temple rumbles, ever more often.
const RUMBLES: [u32; 9] = [45, 36, 29, 23, 18, 14, 11, 7, 3];
/// The seconds left that screen readers are told.
const WARNINGS: [u32; 3] = [30, 10, 5];

/// How far south of the new room the camera is, part of the way through a walk.
pub fn camera(progress: f64) -> i32 {
    (f64::from(PITCH) * (1.0 - smooth((progress - 0.16) / 0.78))).round() as i32
}

/// How much of its way the sarcophagus has come. It waits a moment for the last stone to settle.
pub fn stride(progress: f64) -> f64 {
    smooth((progress - 0.05) / 0.95)
}

/// How far it is towards a doorway that lies off the lane: out to it, through it, and back.
pub fn swerve(progress: f64) -> f64 {
    let come = stride(progress);
    smooth(come / 0.28) - smooth((come - 0.56) / 0.22)
}

fn smooth(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub fn start(state: ScreenState, canvas: NodeRef<Canvas>, heat: NodeRef<Div>) {
    let painter = RefCell::new(Painter::default());
    let last_painted = StoredValue::new(None);
    let (paused, ended) = (state.table.paused(), state.table.ended());
    dom::each_frame(move |time| {
        advance_walk(state, time);
        count_down(state);
        count_frost(state);
        let shot = compose(state, time);
        let framing = (shot.layout, shot.camera, state.stay().serial);
        let is_resting = paused.get_untracked() && !ended.get_untracked();
        let is_fresh = |(due, framed): (f64, _)| framed == framing && (is_resting || time < due);
        if last_painted.get_value().is_some_and(is_fresh) || shot.layout.size.0 == 0 {
            return;
        }
        if let (Some(canvas), Some(heat)) = (canvas.get_untracked(), heat.get_untracked()) {
            map::present(painter.borrow_mut().paint(&shot), &canvas);
            warm_stones(&heat, &shot);
            let usual = shot.edge.map_or(FLICKER_MILLIS, |_| REPAINT_MILLIS);
            let wait = usual.max((dom::now() - time) / MOST_PAINTING);
            last_painted.set_value(Some((time + wait.min(LONGEST_WAIT_MILLIS), framing)));
        }
    });
}

fn advance_walk(state: ScreenState, time: f64) {
    let Some(walk) = state.walk.get_untracked() else {
        return;
    };
    let progress = (time - walk.began) / walk.millis;
    if progress < 1.0 {
        return state.progress.set(progress);
    }
    feedback::finish_walk(state);
    if state.find(".temple-here .temple-drops").is_some() {
        sound_web::effect("temple.thud");
        feedback::shake(state, (0.0, 3.0));
    }
}

fn count_down(state: ScreenState) {
    let (view, now) = (state.table.peek(), state.table.now());
    let seconds = tide::seconds_left(&view, now).map(|seconds| seconds.ceil() as u32);
    let before = state.seconds.get_untracked();
    let is_over = state.table.ended().get_untracked();
    if seconds == before {
        return;
    }
    state.seconds.set(seconds);
    let Some(left) = seconds.filter(|_| seconds < before && !is_over) else {
        return;
    };
    if RUMBLES.contains(&left) {
        sound_web::effect("temple.rumble");
        feedback::shake(state, (2.0, 1.0));
    }
    if WARNINGS.contains(&left) {
        dom::announce(&format!("The lava is {left} seconds away."));
    }
    if f64::from(left) <= FLOOD_SECONDS {
        sound_web::effect("temple.heartbeat");
        if let Some(gauge) = state.find(".temple-seconds") {
            feel::play(&gauge, Motion::Pop);
        }
    }
}

fn count_frost(state: ScreenState) {
    let frost = state.table.peek().lava.frost(state.table.now());
    let (before, left) = (state.frost.get_untracked(), frost.div_ceil(1000));
    if left == before {
        return;
    }
    state.frost.set(left);
    if left > before {
        sound_web::effect("temple.freeze");
    }
}

fn compose(state: ScreenState, time: f64) -> Shot {
    let (view, now, layout) = (
        state.table.peek(),
        state.table.now(),
        state.layout.get_untracked(),
    );
    let edge =
        tide::edge(&view, now, layout.far).map(|place| place + state.tide.get_value().gap(time));
    state.edge.set_value(edge);
    Shot {
        layout,
        here: state.stay().setting,
        behind: state.behind.get_value(),
        camera: camera(state.progress.get_untracked()),
        edge,
        danger: tide::danger(&view, now),
        is_frozen: view.lava.frost(now) > 0,
        time: if feel::is_calm() { 0.0 } else { time / 1000.0 },
    }
}

/// The stones are not on the canvas, so the lava's light reaches them as a wash from above.
fn warm_stones(heat: &HtmlElement, shot: &Shot) {
    let edge = shot.edge.unwrap_or(0.0).round() - f64::from(shot.camera);
    let strength = (shot.danger - 0.5).max(0.0) * 2.0;
    let style = if strength > 0.0 {
        format!("--edge:{edge};opacity:{strength:.1}")
    } else {
        "display:none".to_owned()
    };
    if heat.get_attribute("style").as_ref() != Some(&style) {
        let _ = heat.set_attribute("style", &style);
    }
}
