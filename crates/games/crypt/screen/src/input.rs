//! Hands keys and gestures to the controls, and carries out what they decide.

use crypt::Action;
use crypt::controls::{Controls, Intent, Sheet, Subject, Walk, spoken};
use grid::{Dir, Point};
use leptos::prelude::*;
use ui::map::{Cue, MapGesture};
use ui::{Pad, caps, dom, keys};

use crate::scene::HERO;
use crate::state::ScreenState;

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "P"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "F"),
    (Pad::LeftTrigger, "Space"),
    (Pad::RightTrigger, "E"),
];

/// Takes keys for as long as the present component lives.
pub fn listen(state: ScreenState) {
    caps::bind_pad(PAD_KEYS);
    keys::on_press(
        move |press| match state.decide(|controls| controls.key(press)) {
            Some(intent) => carry_out(state, intent),
            None => false,
        },
    );
}

/// Lets the key that opened a sheet close it.
pub fn close_on_key(sheet: Sheet, on_close: UnsyncCallback<()>) {
    keys::on_press(move |press| {
        let closes = sheet.is_closed_by(press);
        if closes {
            on_close.run(());
        }
        closes
    });
}

pub fn gesture(state: ScreenState, gesture: MapGesture) {
    if let Some(relic) = untrack(|| state.relic()) {
        match gesture {
            MapGesture::Tap(at) => return pick(state, &relic, at),
            MapGesture::Swipe(_) => return,
            MapGesture::Hover(_) | MapGesture::Inspect(_) => {}
        }
    }
    respond(state, |controls| match gesture {
        MapGesture::Hover(at) => controls.hover(at),
        MapGesture::Swipe(arrow) => controls.swipe(arrow),
        MapGesture::Inspect(at) => controls.pin(at),
        MapGesture::Tap(at) => controls.tap(at),
    });
}

/// A tap beside the targets of a journey's relic does nothing.
fn pick(state: ScreenState, relic: &ui::Aim, at: Point) {
    let view = state.table.peek();
    let tapped = relic
        .targets
        .iter()
        .find(|target| view.tile_of_target(target.id) == Some(at));
    if let (Some(target), Some(journey)) = (tapped, state.table.journey()) {
        journey.pick.run(target.id);
    }
}

pub fn open(state: ScreenState, sheet: Sheet) {
    carry_out(state, Intent::Open(sheet));
}

/// Asks the controls what an input means, and does that.
pub fn respond(state: ScreenState, meaning: impl FnOnce(Controls<'_>) -> Intent) {
    carry_out(state, state.decide(meaning));
}

/// Says whether the input was used.
fn carry_out(state: ScreenState, intent: Intent) -> bool {
    let mut was_travelling = false;
    if intent.stops_walking() {
        was_travelling = state.walker.halt();
    }
    match intent {
        Intent::Act(action) => {
            state.table.act(action);
        }
        Intent::Travel(walk, dir) => set_out(state, walk, dir),
        Intent::WalkOn(dir) => state.walker.repeat(dir),
        Intent::Bump(at) => {
            state.map.play(Cue::Lunge(HERO, at));
            sound_web::effect("crypt.move");
        }
        Intent::Hover(at) => state.inspect(at.map(Subject::Hovered)),
        Intent::Pin(at) => state.inspect(at.map(Subject::Pinned)),
        Intent::MoveCursor(at) => {
            state.inspect(at.map(Subject::Cursor));
            if let Some(at) = at {
                dom::announce(&spoken(&state.table.peek(), at));
            }
        }
        Intent::Aim(aim) => state.take_aim(aim),
        Intent::Open(sheet) => state.sheet.set(Some(sheet)),
        Intent::Refuse(why) => {
            sound_web::effect("ui.refuse");
            state.table.notify("ui.warning", why);
        }
        Intent::Cancel => return was_travelling,
        Intent::Halt | Intent::Ignore => {}
    }
    true
}

fn set_out(state: ScreenState, walk: Walk, dir: Dir) {
    if !take_step(state, walk, dir) {
        return;
    }
    let step = move || match state.decide(|controls| controls.next_step(walk)) {
        Some(dir) => take_step(state, walk, dir),
        None => false,
    };
    match walk {
        Walk::Straight(dir) => state.walker.hold(dir, step),
        Walk::To(_) | Walk::Explore(_) => state.walker.travel(step),
    }
}

/// Says whether the walk goes on.
fn take_step(state: ScreenState, walk: Walk, dir: Dir) -> bool {
    let before = state.table.peek();
    let has_stepped = state.table.act(Action::Move(dir));
    let goes_on = has_stepped && walk.goes_on(&before, &state.table.peek());
    if goes_on && let Walk::To(goal) = walk {
        state.map.point_at(Some(goal), Vec::new(), false);
    }
    goes_on
}
