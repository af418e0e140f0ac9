//! The keyboard. Keys that mark act on the tile under the cursor, which the mouse moves too.

use leptos::prelude::*;
use sweeper::{Action, Effect, Mark, Tile, View};
use ui::keys::{Arrow, Press};
use ui::{Pad, caps};

use crate::desk::Desk;
use crate::menu::{self, Menu};

pub const KEYS: &[(&str, &str)] = &[
    ("Arrows or W A S D", "Move the cursor"),
    ("Enter or Space", "Press the tile"),
    ("I", "Inspect it, or open its marking menu"),
    ("1 2 3 4 5 6 7 8 9", "Mark a strength"),
    ("Shift with 0 1", "Mark 10, 11"),
    ("X", "Mark a mine"),
    ("U 0", "Mark unsure, safe"),
    ("Backspace", "Clear the mark"),
    ("L", "Level up"),
    ("H", "Hint, then its reasons"),
    ("B", "Monster book"),
    ("R", "Remainders on or off"),
];

pub const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "X"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "H"),
    (Pad::LeftTrigger, "Backspace"),
    (Pad::RightTrigger, "L"),
];

pub fn take(desk: Desk, press: &Press) -> bool {
    let menu = desk.menu.get_untracked();
    if menu.is_some_and(|menu| menu::take_key(desk, menu, press)) {
        return true;
    }
    // A replay keeps the arrows for itself, and a held key must never press twice.
    if desk.table.is_watching() {
        return false;
    }
    if let Some(arrow) = press.arrow() {
        move_cursor(desk, Some(arrow));
        return true;
    }
    let tile = menu.map(|menu| menu.tile).or(desk.cursor.get_untracked());
    match (press.key.as_str(), tile, mark_for(press)) {
        _ if press.repeat => return press.confirms(),
        (_, Some(tile), Some(mark)) => desk.mark(tile, Some(mark)),
        (_, Some(tile), _) if press.confirms() => desk.press(tile),
        (_, None, _) if press.confirms() => move_cursor(desk, None),
        ("backspace" | "delete", Some(tile), _) => desk.mark(tile, None),
        ("i", Some(tile), _) if desk.can_mark(tile) => Menu::open(desk, tile, false),
        ("i", Some(tile), _) => desk.inspect(tile),
        ("l", ..) => desk.send(Action::LevelUp),
        ("h", ..) => desk.hint(),
        ("b", ..) => desk.book_open.set(true),
        ("r", ..) => desk.toggle_remainders(),
        _ => return false,
    }
    true
}

fn mark_for(press: &Press) -> Option<Mark> {
    match (press.digit(), press.key.as_str()) {
        (Some(digit @ 0..=1), _) if press.shift => Some(Mark::Strength(10 + digit as u8)),
        (Some(0), _) => Some(Mark::Safe),
        (Some(digit), _) => Some(Mark::Strength(digit as u8)),
        (None, "x") => Some(Mark::Mine),
        (None, "u") => Some(Mark::Unsure),
        _ => None,
    }
}

/// The first key brings the cursor out where the play is.
fn move_cursor(desk: Desk, arrow: Option<Arrow>) {
    let view = desk.table.peek();
    let tile = match (desk.cursor.get_untracked(), arrow) {
        (Some(from), Some(arrow)) => {
            step(&view, from, arrow, desk.turned.get_untracked()).unwrap_or(from)
        }
        _ => {
            let hinted = view.hint.as_ref().and_then(|hint| hint.target());
            hinted
                .or(view.sight.item(&Effect::Scry))
                .unwrap_or(view.sight.shape().centre())
        }
    };
    desk.point_at(tile);
    ui::dom::announce(&format!("{tile}. {}", view.describe(tile)));
}

fn step(view: &View, from: Tile, arrow: Arrow, turned: bool) -> Option<Tile> {
    let (across, down) = arrow.step();
    let (x, y) = if turned {
        (down, across)
    } else {
        (across, down)
    };
    let to = Tile::at(
        from.x().checked_add_signed(x as i8)?,
        from.y().checked_add_signed(y as i8)?,
    )?;
    view.sight.shape().tiles.contains(to).then_some(to)
}
