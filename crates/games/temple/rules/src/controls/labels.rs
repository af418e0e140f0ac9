//! How stones are told of, in play and in the builder.

use crate::rules::compass::SARCOPHAGUS;
use crate::rules::stone::{Nature, Plate, Stone};
use crate::view::GemView;

pub const PILLAR_TEXT: &str = "A pillar. It never moves.";
pub const PLATE_TEXT: &str = "A plate. The gate opens only while a stone lies on it.";

/// A stone's name and place, for screen readers.
pub fn label(stone: &Stone) -> String {
    let (column, row, freedom) = (stone.x + 1, stone.y + 1, freedom(stone));
    let (kind, letter) = (kind(stone), stone.letter);
    match (letter, stone.nature) {
        (SARCOPHAGUS, _) => format!("{kind}, column {column}, row {row}. {freedom}"),
        (_, Nature::Yoke(other)) => {
            format!("{kind} {letter}, yoked to {other}, column {column}, row {row}. {freedom}")
        }
        _ => format!("{kind} {letter}, column {column}, row {row}. {freedom}"),
    }
}

pub fn plate_label(plate: &Plate) -> String {
    let (column, row) = (plate.x + 1, plate.y + 1);
    match plate.is_pressed {
        true => format!("Pressed plate, column {column}, row {row}."),
        false => format!("Bare plate, column {column}, row {row}."),
    }
}

pub fn gem_label(gem: &GemView) -> String {
    let (column, row, offer) = (gem.x + 1, gem.y + 1, gem.offer);
    match gem.is_in_hand {
        true => "The gem is in hand.".to_owned(),
        false => format!("{offer} It lies at column {column}, row {row}."),
    }
}

pub fn describe(stone: &Stone) -> String {
    let (kind, freedom) = (kind(stone), freedom(stone));
    match stone.nature {
        Nature::Plain => format!("{kind}. {freedom}"),
        Nature::Ice => format!("{kind}. It always goes as far as it can. {freedom}"),
        Nature::Ratchet(way) => format!("{kind}. It only ever goes {way}. {freedom}"),
        Nature::Yoke(_) => format!("{kind}. It goes with the stone that it is yoked to. {freedom}"),
    }
}

fn kind(stone: &Stone) -> &'static str {
    match (stone.letter, stone.nature, stone.length) {
        (SARCOPHAGUS, ..) => "The sarcophagus",
        (_, Nature::Ice, 2) => "Ice slab",
        (_, Nature::Ice, _) => "Ice beam",
        (_, Nature::Ratchet(_), 2) => "Ratchet slab",
        (_, Nature::Ratchet(_), _) => "Ratchet beam",
        (.., 2) => "Slab",
        _ => "Beam",
    }
}

fn freedom(stone: &Stone) -> String {
    let (before, after) = (stone.slide(-1).way, stone.slide(1).way);
    match (stone.nature, stone.room_before, stone.room_after) {
        (Nature::Ratchet(way), 0, 0) => format!("It cannot slide {way} for now."),
        (_, 0, 0) => format!("It slides {before} and {after}, but is stuck for now."),
        (_, room, 0) => format!("It can slide {room} {before}."),
        (_, 0, room) => format!("It can slide {room} {after}."),
        (_, back, forth) => format!("It can slide {back} {before} or {forth} {after}."),
    }
}
