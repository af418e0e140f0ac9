//! How stones are drawn and told of, in play and in the builder.

use leptos::prelude::*;
use temple::{SARCOPHAGUS, Stone, Wing};
use ui::Sprite;

pub const PILLAR_TEXT: &str = "A pillar. It never moves.";

pub fn sprite(wing: &Wing, stone: &Stone) -> String {
    if stone.letter == SARCOPHAGUS {
        return "temple.sarcophagus".to_owned();
    }
    let lie = if stone.upright { "upright" } else { "across" };
    wing.sprite(&format!("{}_{lie}", kind(stone).to_lowercase()))
}

/// The style that puts a `.temple-piece` in its place, `offset` cells along its length.
pub fn style(stone: &Stone, offset: f64) -> String {
    let (across, down) = if stone.upright {
        (0.0, offset)
    } else {
        (offset, 0.0)
    };
    let (width, height) = stone.size();
    format!(
        "--x:{};--y:{};--wide:{width};--tall:{height}",
        f64::from(stone.x) + across,
        f64::from(stone.y) + down
    )
}

pub fn cell_style((x, y): (u8, u8)) -> String {
    format!("--x:{x};--y:{y};--wide:1;--tall:1")
}

/// A stone's name and place, for screen readers.
pub fn label(stone: &Stone) -> String {
    let letter = if stone.letter == SARCOPHAGUS {
        String::new()
    } else {
        format!(" {}", stone.letter)
    };
    format!(
        "{}{letter}, column {}, row {}. {}",
        kind(stone),
        stone.x + 1,
        stone.y + 1,
        freedom(stone)
    )
}

pub fn describe(stone: &Stone) -> String {
    format!("{}. {}", kind(stone), freedom(stone))
}

fn kind(stone: &Stone) -> &'static str {
    match (stone.letter, stone.length) {
        (SARCOPHAGUS, _) => "The sarcophagus",
        (_, 2) => "Slab",
        _ => "Beam",
    }
}

fn freedom(stone: &Stone) -> String {
    let (before, after) = (stone.slide(-1).way, stone.slide(1).way);
    match (stone.room_before, stone.room_after) {
        (0, 0) => format!("It slides {before} and {after}, but is stuck for now."),
        (room, 0) => format!("It can slide {room} {before}."),
        (0, room) => format!("It can slide {room} {after}."),
        (back, forth) => format!("It can slide {back} {before} or {forth} {after}."),
    }
}

/// Stones and pillars that are only to be looked at.
#[component]
pub fn Still(stones: Vec<Stone>, pillars: Vec<(u8, u8)>) -> impl IntoView {
    let stones = stones
        .into_iter()
        .map(|stone| (style(&stone, 0.0), sprite(Wing::of_cycle(0), &stone)));
    let pillars = pillars
        .into_iter()
        .map(|cell| (cell_style(cell), "temple.pillar".to_owned()));
    let piece = |(style, id): (String, String)| view! { <div class="temple-piece" style=style><Sprite id /></div> };
    stones.chain(pillars).map(piece).collect_view()
}
