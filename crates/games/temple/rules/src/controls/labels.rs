//! How stones are told of, in play and in the builder.

use crate::rules::compass::{SARCOPHAGUS, Stone};

pub const PILLAR_TEXT: &str = "A pillar. It never moves.";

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

pub fn kind(stone: &Stone) -> &'static str {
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
