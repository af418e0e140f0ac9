//! Turns events into motion and sound.

use leptos::prelude::*;
use temple::controls::caption::Caption;
use temple::controls::choice::Choice;
use temple::controls::layout::PITCH;
use temple::controls::tide::{self, Tide};
use temple::{Clear, Event, Fortune, Room, SARCOPHAGUS, Slide, Stone, View, Wager};
use ui::dom;
use ui::feel::{self, Beat, Motion};

use crate::state::{ScreenState, Stay, Walk};

const WALK_MILLIS: f64 = 820.0;
const DUST: [&str; 3] = ["sand", "bone", "tan"];
const FIRE: [&str; 4] = ["cream", "gold", "orange", "red"];

pub fn listen(state: ScreenState) {
    let table = state.table;
    table.on_events(move |events, view| perform(state, events, view));
    let is_peaceful = table.select(|view| !view.mode.has_mana() || view.chamber().is_none());
    let score = move || match is_peaceful.get() {
        true => "temple.calm",
        false => "temple.theme",
    };
    if !table.is_stage() {
        Effect::new(move || sound_web::music(Some(score())));
    }
    let ended = table.ended();
    Effect::new(move || {
        state.seconds.track();
        let danger = tide::danger(&table.peek(), table.now());
        sound_web::set_danger(if ended.get() { 0.0 } else { danger as f32 });
    });
    on_cleanup(|| sound_web::set_danger(0.0));

    let idea = table.select(|view| view.chamber()?.idea);
    Effect::new(move || {
        if let Some(idea) = idea.get() {
            table.teach(&idea.id, &idea.text);
        }
    });
    let uses_keys = Memo::new(move |_| state.choice.read().is_some());
    Effect::new(move || {
        if uses_keys.get() {
            let line = match ui::caps::pad_in_use().get_untracked() {
                true => "The D-pad chooses a stone. A takes hold, and the D-pad slides it.",
                false => "Arrows choose, Enter takes hold, Shift + arrow shoves.",
            };
            table.teach("keys", line);
        }
    });
}

fn perform(state: ScreenState, events: &[Event], view: &View) {
    finish_walk(state);
    state.drag.set(None);
    let moves_on = events.iter().any(|event| {
        matches!(
            event,
            Event::Entered { .. } | Event::ReachedShop | Event::Escaped
        )
    });
    if let Some(chamber) = view.chamber().filter(|_| !moves_on) {
        state.stay().stones.set(chamber.stones.clone());
    }
    for event in events {
        match event {
            Event::Slid(slide) if moves_on => slide_away(state, *slide),
            Event::Slid(slide) | Event::Undid(slide) => land(state, *slide),
            Event::Restarted => sound_web::effect("temple.restart"),
            Event::Foretold(hint) => {
                sound_web::effect("temple.oracle");
                state.caption.set(None);
                move_choice(state, Choice::held(hint.slide.stone));
            }
            Event::Cleared(clear) => celebrate(state, *clear),
            Event::ReachedShop => sound_web::effect("temple.shop"),
            Event::Smashed(wager) => smash(state, *wager),
            Event::Caught => burn(state),
            Event::Entered { .. } | Event::Escaped => {}
        }
    }
    if moves_on {
        walk_on(state, view);
    }
    ease_lava(state, view, moves_on);
}

/// Someone who plays by pointer has no choice, and is given none.
fn move_choice(state: ScreenState, choice: Choice) {
    if state.choice.get_untracked().is_some() {
        state.choice.set(Some(choice));
    }
}

/// The lava stays where it was in the temple, and flows from there to its new place.
fn ease_lava(state: ScreenState, view: &View, moves_on: bool) {
    let place = tide::edge(view, state.table.now(), state.layout.get_untracked().far);
    let was = state
        .edge
        .get_value()
        .map(|edge| edge + if moves_on { f64::from(PITCH) } else { 0.0 });
    state.edge.set_value(was);
    let gap = was
        .zip(place)
        .filter(|_| !feel::is_calm())
        .map_or(0.0, |(was, place)| was - place);
    state
        .tide
        .set_value(Tide::apart(gap, dom::now(), view.caught));
}

/// The move that opened the way. The view has the next room already, so this one is kept up by hand.
fn slide_away(state: ScreenState, slide: Slide) {
    let (across, down) = slide.way.step();
    let stay = state.stay();
    for stone in stay
        .stones
        .write()
        .iter_mut()
        .filter(|stone| stone.letter == slide.stone)
    {
        stone.x = stone.x.saturating_add_signed(across * slide.cells as i8);
        stone.y = stone.y.saturating_add_signed(down * slide.cells as i8);
    }
    state.has_struck.set_value(None);
    sound_web::effect("temple.settle");
}

fn land(state: ScreenState, slide: Slide) {
    let has_struck = state.has_struck.write_value().take() == Some(slide.stone);
    let Some(stone) = state.stone(slide.stone).filter(|_| !has_struck) else {
        return;
    };
    let (across, down) = slide.way.step();
    let side = across + down;
    let room = stone.room(side);
    sound_web::effect("temple.grind");
    state
        .landing_timer
        .start(feel::millis(Beat::Glide) * 0.8, move || match room {
            0 => strike(state, &stone, 0.0, side),
            _ => sound_web::effect("temple.settle"),
        });
}

/// A stone, `offset` cells from its place, hits something on its east or south `side` (1) or the other (-1).
pub fn strike(state: ScreenState, stone: &Stone, offset: f64, side: i8) {
    sound_web::effect("temple.thud");
    let (x, y, length) = (
        f64::from(stone.x),
        f64::from(stone.y),
        f64::from(stone.length),
    );
    let end = offset + if side > 0 { length } else { 0.0 };
    let reach = state.layout.get_untracked().cell() * 0.55;
    for corner in [0.1, 0.9] {
        let at = if stone.upright {
            state.in_window(x + corner, y + end)
        } else {
            state.in_window(x + end, y + corner)
        };
        feel::burst(at, &DUST, 5, reach);
    }
    let force = f64::from(side) * length;
    shake(
        state,
        if stone.upright {
            (0.0, force)
        } else {
            (force, 0.0)
        },
    );
}

pub fn shake(state: ScreenState, (across, down): (f64, f64)) {
    if let Some(scene) = state.scene.get_untracked() {
        feel::play(&scene, Motion::Shake(across, down));
    }
}

fn celebrate(state: ScreenState, clear: Clear) {
    sound_web::effect(if clear.perfect {
        "temple.perfect"
    } else {
        "temple.clear"
    });
    state.say(Caption::Cleared(clear));
    let gate = state.in_window(f64::from(temple::GATE_COLUMN) + 0.5, -0.3);
    let reach = state.layout.get_untracked().cell() * 1.6;
    feel::burst(
        gate,
        &["gold", "cream", "cyan"],
        if clear.perfect { 18 } else { 8 },
        reach,
    );
    if let Some(counter) = state.mana_counter.get_untracked() {
        for drop in 0..clear.mana {
            feel::fly(
                "temple.mana",
                (gate.0 + f64::from(drop) * 22.0 - 30.0, gate.1 + reach),
                &counter,
            );
        }
    }
    if let Some(gauge) = state.gauge.get_untracked().filter(|_| clear.gained > 0) {
        let (x, y) = dom::centre_of(&gauge);
        feel::float(
            (x, y + 44.0),
            &format!("+{} s", clear.gained.div_ceil(1000)),
            "lime",
        );
    }
}

fn walk_on(state: ScreenState, view: &View) {
    let left = state.stay();
    state.landing_timer.cancel();
    state.behind.set_value(left.setting);
    state.stays.write().push(Stay::new(left.serial + 1, view));
    let walk = Walk {
        began: dom::now(),
        millis: feel::scaled(WALK_MILLIS),
        from: left.resting_place() + f64::from(PITCH),
    };
    state.walk.set(Some(walk));
    state.progress.set(0.0);
    move_choice(state, Choice::loose(SARCOPHAGUS));
    if view.wing != left.setting.wing && matches!(view.room, Room::Chamber(_)) {
        state.note("temple.emblem", &view.wing.name);
    }
    if feel::millis(Beat::Camera) == 0.0 {
        finish_walk(state);
    }
}

/// Puts the sarcophagus in its new room at once.
pub fn finish_walk(state: ScreenState) {
    if state.walk.read_untracked().is_some() {
        state.walk.set(None);
        state.progress.set(1.0);
        state.stays.set(vec![state.stay()]);
    }
}

fn smash(state: ScreenState, wager: Wager) {
    sound_web::effect("temple.smash");
    let vase = state.find(&format!("[data-vase='{}'] .sprite", wager.vase));
    let at = vase.map_or_else(|| state.in_window(3.0, 1.0), |vase| dom::centre_of(&vase));
    feel::burst(at, &DUST, 24, state.layout.get_untracked().cell() * 1.5);
    let (sound, text, colour) = match wager.fortune {
        Fortune::Lost => ("temple.lost", format!("-{}", wager.stake), "coral"),
        Fortune::Returned => ("temple.clear", "Returned".to_owned(), "white"),
        Fortune::Doubled => ("temple.doubled", format!("+{}", wager.stake), "cyan"),
    };
    sound_web::effect(sound);
    feel::float(at, &text, colour);
    if let Some(counter) = state.mana_counter.get_untracked() {
        for drop in 0..wager.payout().min(8) {
            let angle = f64::from(drop) * 0.8;
            feel::fly(
                "temple.mana",
                (at.0 + 30.0 * angle.cos(), at.1 + 30.0 * angle.sin()),
                &counter,
            );
        }
    }
}

fn burn(state: ScreenState) {
    sound_web::effect("temple.caught");
    state.choice.set(None);
    state.caption.set(None);
    shake(state, (5.0, 9.0));
    if let Some(sarcophagus) = state.stone_element(SARCOPHAGUS) {
        feel::burst(
            dom::centre_of(&sarcophagus),
            &FIRE,
            40,
            state.layout.get_untracked().cell() * 2.5,
        );
    }
}
