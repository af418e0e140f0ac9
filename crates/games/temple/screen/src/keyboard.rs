//! Choosing and sliding stones with keys.

use leptos::prelude::*;
use temple::screen::choice::neighbour;
use temple::{Action, Room, SARCOPHAGUS, Stone};
use ui::keys::{self, Arrow, Press};
use ui::{Pad, caps};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::director;
use crate::state::{Choice, Stage};

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "U"),
    (Pad::Y, "I"),
    (Pad::RightBumper, "H"),
    (Pad::LeftTrigger, "R"),
];

pub fn listen(stage: Stage) {
    caps::bind_pad(PAD_KEYS);
    keys::on_press(move |press| {
        let take = if matches!(stage.table.peek().room, Room::Shop(_)) {
            in_shop
        } else {
            in_chamber
        };
        stage.accepts_input() && take(stage, press)
    });
    // The focus goes with the choice, so that screen readers tell each stone.
    Effect::new(move || {
        stage.stays.track();
        if let Some(element) = stage
            .choice
            .get()
            .and_then(|choice| stage.stone_element(choice.letter))
        {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
    });
}

fn in_shop(stage: Stage, press: &Press) -> bool {
    let action = match press.digit() {
        Some(number @ 1..=9) => Action::Bet {
            vase: number as u8 - 1,
        },
        _ if press.confirms() => Action::Leave,
        _ => return false,
    };
    // A key that was meant for the last stone must not walk past the vases.
    let is_early = action == Action::Leave && stage.walk.read_untracked().is_some();
    director::finish_walk(stage);
    if !press.repeat && !is_early {
        stage.table.act(action);
    }
    true
}

fn in_chamber(stage: Stage, press: &Press) -> bool {
    let choice = stage.choice.get_untracked();
    let chosen = choice.and_then(|choice| stage.stone(choice.letter));
    let is_held = choice.is_some_and(|choice| choice.is_held);
    let choose = |letter, is_held| stage.choice.set(Some(Choice { letter, is_held }));
    match (press.arrow(), press.key.as_str(), chosen) {
        (Some(arrow), _, Some(stone)) => steer(stage, &stone, is_held, arrow, press),
        (Some(_), _, None) => choose(SARCOPHAGUS, false),
        (_, "u" | "z" | "backspace" | "r" | "h" | "o" | " " | "enter", _) if press.repeat => {}
        (_, "u" | "z" | "backspace", _) => _ = stage.table.act(Action::Undo),
        (_, "r", _) => _ = stage.table.act(Action::Restart),
        (_, "h" | "o", _) => _ = stage.table.act(Action::Oracle),
        (_, "i", Some(stone)) => stage.inspect(&stone),
        (_, "escape", Some(stone)) if is_held => choose(stone.letter, false),
        (_, " " | "enter", _) => {
            sound_web::effect("temple.grip");
            choose(chosen.map_or(SARCOPHAGUS, |stone| stone.letter), !is_held);
        }
        _ => return false,
    }
    true
}

/// Along a held stone an arrow slides it. Any other lets go, and chooses the next stone that way.
fn steer(stage: Stage, stone: &Stone, is_held: bool, arrow: Arrow, press: &Press) {
    let (across, down) = arrow.step();
    let side = if stone.upright { down } else { across } as i8;
    let is_sliding = side != 0 && (is_held || press.shift);
    // A key still down from the last chamber moves nothing in this one.
    if press.repeat && stage.walk.read_untracked().is_some() {
        return;
    }
    director::finish_walk(stage);
    if is_sliding {
        let room = if side > 0 {
            stone.room_after
        } else {
            stone.room_before
        };
        match room {
            0 if press.repeat => {}
            0 => director::strike(stage, stone, 0.0, side),
            _ => {
                _ = stage.table.act(Action::Slide(
                    stone.slide(side * if press.shift { room as i8 } else { 1 }),
                ))
            }
        }
    } else if let Some(chamber) = stage.table.peek().chamber() {
        let letter = neighbour(&chamber.stones, stone, (across, down)).unwrap_or(stone.letter);
        sound_web::effect("temple.grip");
        stage.choice.set(Some(Choice {
            letter,
            is_held: false,
        }));
    }
}
