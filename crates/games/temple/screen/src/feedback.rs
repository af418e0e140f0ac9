//! Turns events into motion and sound.

use leptos::prelude::*;
use temple::controls::choice::Choice;
use temple::controls::layout::{DOORWAYS, LANE, PITCH};
use temple::controls::tide::{self, Tide};
use temple::{
    Board, Event, Nature, Room, SARCOPHAGUS, Slide, StageEvent, Stone, Target, View, Ware, controls,
};
use ui::dom;
use ui::feel::{self, Beat, Motion};

use crate::pieces;
use crate::rewards::{self, DUST};
use crate::scene::Kind;
use crate::state::{ScreenState, Stay, Walk};

const WALK_MILLIS: f64 = 820.0;
/// With gates there are two walks to a chamber.
const BRISK_WALK_MILLIS: f64 = 560.0;
const FIRE: [&str; 4] = ["cream", "gold", "orange", "red"];

pub fn listen(state: ScreenState) {
    let table = state.table;
    table.on_events(move |events, view| perform(state, events, view));
    let is_peaceful = table
        .select(|view| !view.mode.has_mana() || matches!(view.room, Room::Shop(_) | Room::Outside));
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

    let lessons = table.select(controls::due_lessons);
    let has_gates = table.peek().ruleset.has_gates();
    Effect::new(move || {
        if has_gates {
            table.drop_lessons();
        }
        for (id, line) in lessons.get() {
            table.teach(id, line);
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
    state.aimed.set(None);
    match events {
        // The open dialog shows the new wares.
        [Event::Restocked] => state.counter.notify(),
        _ => state.counter.set(None),
    }
    let moves_on = events.iter().any(|event| {
        matches!(
            event,
            Event::Entered { .. } | Event::ReachedGates(_) | Event::ReachedShop | Event::Escaped
        )
    });
    let mut blessings = 0;
    for event in events {
        match *event {
            Event::Slid(slide) if moves_on => slide_away(state, slide),
            Event::Slid(slide) | Event::Undid(slide) => land(state, slide),
            Event::Restarted => sound_web::effect("temple.restart"),
            Event::Foretold(hint) => {
                sound_web::effect("temple.oracle");
                state.caption.set(None);
                move_choice(state, Choice::held(hint.slide.stone));
            }
            Event::Plates { is_more: true, .. } => sound_web::effect("temple.plate_down"),
            Event::Plates { .. } => sound_web::effect("temple.plate_up"),
            Event::FoundGem => rewards::take_gem(state),
            Event::DeadEnd => {
                sound_web::effect("temple.dead_end");
                state.caption.set(None);
            }
            Event::Used { target, board, .. } => work(state, target, board),
            Event::Cleared(clear) => rewards::celebrate(state, clear),
            Event::Blessed { blessing, gain } => {
                rewards::bless(state, Ware::Blessing(blessing), gain, blessings);
                blessings += 1;
            }
            Event::ReachedShop => sound_web::effect("temple.shop"),
            Event::Bought(ware) => rewards::buy(state, ware),
            Event::Restocked => sound_web::effect("temple.buy"),
            Event::Spilt { time, .. } => rewards::spill(state, time),
            Event::Surged { .. } => state.table.notify("temple.lava", &event.to_string()),
            Event::Tithed { .. } => state.table.notify("temple.mana", &event.to_string()),
            Event::Won => rewards::crown(state),
            Event::Smashed(wager) => rewards::smash(state, wager),
            Event::Caught => burn(state),
            Event::Stage(event) => perform_in_stage(state, event),
            Event::Entered { .. } | Event::ReachedGates(_) | Event::Escaped => {}
        }
    }
    if moves_on {
        walk_on(state, view);
    } else if let (Some(chamber), Some(shown)) = (view.chamber(), state.stay().board) {
        shown.set(chamber.board);
    }
    ease_lava(state, view, moves_on);
}

/// A tool has left this board, which may have been the chamber's last.
fn work(state: ScreenState, target: Target, board: Board) {
    let Some(shown) = state.stay().board else {
        return;
    };
    let before = Stone::all(&shown.read_untracked());
    let (sound, (x, y)) = match target {
        Target::Chamber => ("temple.charm", (3.0, 3.0)),
        Target::Cell { x, y } => ("temple.pry", (f64::from(x) + 0.5, f64::from(y) + 0.5)),
        Target::Stone(letter) => {
            let stone = before.iter().find(|stone| stone.letter == letter);
            ("temple.pry", stone.map_or((3.0, 3.0), pieces::middle))
        }
    };
    sound_web::effect(sound);
    let reach = state.layout.get_untracked().cell() * 1.6;
    feel::burst(state.in_window(x, y), &DUST, 26, reach);
    shake(state, (3.0, 4.0));
    move_choice(state, Choice::loose(SARCOPHAGUS));
    shown.set(board);
}

pub fn sliding_sound(stone: &Stone) -> &'static str {
    match stone.nature {
        Nature::Plain => "temple.grind",
        Nature::Ice => "temple.skate",
        Nature::Ratchet(_) => "temple.click",
        Nature::Yoke(_) => "temple.rattle",
    }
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
    if let Some(shown) = state.stay().board {
        let board = shown.get_untracked();
        shown.set(slide.made_on(board).unwrap_or(board));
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
    sound_web::effect(sliding_sound(&stone));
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

fn walk_on(state: ScreenState, view: &View) {
    let left = state.stay();
    state.landing_timer.cancel();
    state.behind.set_value(left.setting);
    state.stays.write().push(Stay::new(left.serial + 1, view));
    let gate = view
        .last_gate
        .filter(|_| left.setting.kind == Kind::Landing);
    if gate.is_some() {
        sound_web::effect("temple.gate");
        state.caption.set(None);
    }
    let is_brisk = view.mode.has_mana() && view.ruleset.has_gates();
    let walk = Walk {
        began: dom::now(),
        millis: feel::scaled(if is_brisk {
            BRISK_WALK_MILLIS
        } else {
            WALK_MILLIS
        }),
        aside: gate.map_or(0.0, |gate| f64::from(DOORWAYS[usize::from(gate)] - LANE)),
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

fn burn(state: ScreenState) {
    state.choice.set(None);
    scorch(state);
}

fn scorch(state: ScreenState) {
    sound_web::effect("temple.caught");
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

fn perform_in_stage(state: ScreenState, event: StageEvent) {
    match event {
        StageEvent::Tolled(paid) => {
            scorch(state);
            float(state, &format!("-{paid}"), "coral");
        }
        StageEvent::Warded => {
            sound_web::effect("temple.freeze");
            float(state, "Warded", "cyan");
        }
        StageEvent::Shattered { stone, board } => work(state, Target::Stone(stone), board),
        StageEvent::Given(ware) => rewards::buy(state, ware),
        StageEvent::Returned(tool) => rewards::buy(state, Ware::Tool(tool)),
        StageEvent::Stalled | StageEvent::Redealt => sound_web::effect("temple.charm"),
        StageEvent::Shielded | StageEvent::Mended => {}
    }
}

fn float(state: ScreenState, words: &str, colour: &str) {
    if let Some(sarcophagus) = state.stone_element(SARCOPHAGUS) {
        feel::float(dom::centre_of(&sarcophagus), words, colour);
    }
}
