//! The marking menu: a square of entries, placed clear of the finger and of the screen's edges.

use leptos::prelude::*;
use sweeper::{Mark, Tile};
use ui::Sprite;
use ui::keys::Press;

use crate::desk::Desk;
use crate::pointer::Spot;
use crate::tile::mark_face;

const COLUMNS: usize = 4;
const ENTRY_PIXELS: f64 = 48.0;
const SIDE: f64 = ENTRY_PIXELS * COLUMNS as f64;
/// Kept between the menu and the edge of the stage, for its frame and for a thumb.
const MARGIN: f64 = 12.0;
/// Kept between the menu and its tile.
const FINGER_GAP: f64 = 22.0;
const MOUSE_GAP: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Menu {
    pub tile: Tile,
    /// Its top left, from the top left of the screen's root.
    corner: Spot,
    /// The entry under the finger or the keys.
    aimed: Option<usize>,
}

/// Every mark, and then the entry that clears.
fn entries() -> Vec<Option<Mark>> {
    Mark::all().map(Some).chain([None]).collect()
}

impl Menu {
    pub fn open(desk: Desk, tile: Tile, by_finger: bool) {
        let (Some(root), Some(element)) = (desk.root.get_untracked(), desk.element_of(tile)) else {
            return;
        };
        let (stage, bounds) = (
            root.get_bounding_client_rect(),
            element.get_bounding_client_rect(),
        );
        let (x, y) = ui::dom::centre_of(&element);
        let clearance = bounds.width() / 2.0 + if by_finger { FINGER_GAP } else { MOUSE_GAP };
        let corner = place(
            (x - stage.x(), y - stage.y()),
            clearance,
            (stage.width(), stage.height()),
        );
        audio::effect("ui.click");
        desk.menu.set(Some(Self {
            tile,
            corner,
            aimed: None,
        }));
    }
}

/// Above the tile, where a hand does not cover it; else beside it; else below.
fn place((x, y): Spot, clearance: f64, (width, height): (f64, f64)) -> Spot {
    let fit = |start: f64, room: f64| start.min(room - SIDE - MARGIN).max(MARGIN);
    let (left, top) = (fit(x - SIDE / 2.0, width), fit(y - SIDE / 2.0, height));
    let places = [
        (left, y - clearance - SIDE),
        (x - clearance - SIDE, top),
        (x + clearance, top),
        (left, y + clearance),
    ];
    let fits = |&(left, top): &Spot| fit(left, width) == left && fit(top, height) == top;
    places
        .into_iter()
        .find(fits)
        .unwrap_or((left, fit(y + clearance, height)))
}

/// Lights the entry at a place in the window, if there is one.
pub fn aim(desk: Desk, (x, y): Spot) {
    let (Some(menu), Some(root)) = (desk.menu.get_untracked(), desk.root.get_untracked()) else {
        return;
    };
    let stage = root.get_bounding_client_rect();
    let index = |offset: f64| {
        (0.0..SIDE)
            .contains(&offset)
            .then_some((offset / ENTRY_PIXELS) as usize)
    };
    let column = index(x - stage.x() - menu.corner.0);
    let row = index(y - stage.y() - menu.corner.1);
    let aimed = column
        .zip(row)
        .map(|(column, row)| (row * COLUMNS + column).min(entries().len() - 1));
    if aimed != menu.aimed {
        desk.menu.set(Some(Menu { aimed, ..menu }));
    }
}

/// Says whether an entry was lit.
pub fn pick_aimed(desk: Desk) -> bool {
    let Some(Menu {
        tile,
        aimed: Some(entry),
        ..
    }) = desk.menu.get_untracked()
    else {
        return false;
    };
    desk.mark(tile, entries()[entry]);
    true
}

/// Arrows, Enter and Escape in an open menu.
pub fn take_key(desk: Desk, menu: Menu, press: &Press) -> bool {
    if let Some(arrow) = press.arrow() {
        let (across, down) = arrow.step();
        let stride = (across + down * COLUMNS as i32) as isize;
        let moved = menu
            .aimed
            .map_or(0, |entry| entry.checked_add_signed(stride).unwrap_or(entry));
        let entry = moved.min(entries().len() - 1);
        ui::dom::announce(&label(entries()[entry]));
        desk.menu.set(Some(Menu {
            aimed: Some(entry),
            ..menu
        }));
    } else if press.cancels() || (press.confirms() && !pick_aimed(desk)) {
        desk.menu.set(None);
    }
    press.arrow().is_some() || press.confirms() || press.cancels()
}

fn label(entry: Option<Mark>) -> String {
    entry.map_or_else(
        || "Clear the mark".to_owned(),
        |mark| format!("Mark {mark}"),
    )
}

#[component]
pub fn MarkMenu(desk: Desk) -> impl IntoView {
    let opened = Memo::new(move |_| desk.menu.get().map(|menu| (menu.tile, menu.corner)));
    move || {
        let (tile, (left, top)) = opened.get()?;
        let view = desk.table.peek();
        let entry = |(index, mark): (usize, Option<Mark>)| {
            let face = mark.map_or_else(
                || view! { <Sprite id="sweeper.broom" />"Clear" }.into_any(),
                mark_face,
            );
            view! {
                <button
                    type="button"
                    class="sweeper-entry"
                    class:aimed=move || desk.menu.get().is_some_and(|menu| menu.aimed == Some(index))
                    class:deadly=mark.is_some_and(|mark| mark.strength() > view.hero().hearts)
                    aria-label=label(mark)
                    aria-pressed=(mark.is_some() && view.marks[tile] == mark).to_string()
                    on:mousedown=|event| event.prevent_default()
                    on:click=move |_| desk.mark(tile, mark)
                >
                    {face}
                </button>
            }
        };
        Some(view! {
            <div
                class="sweeper-menu"
                role="group"
                aria-label="Marks"
                style=format!("left:{left:.0}px;top:{top:.0}px;--entry:{ENTRY_PIXELS}px")
                on:contextmenu=|event| event.prevent_default()
            >
                {entries().into_iter().enumerate().map(entry).collect_view()}
            </div>
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menu_is_on_the_stage_and_clear_of_the_finger_wherever_that_is() {
        let clearance = 17.0 + FINGER_GAP;
        for (width, height) in [(390, 796), (360, 592), (844, 342)] {
            for x in (17..width - 16).step_by(7) {
                for y in (17..height - 16).step_by(7) {
                    let (x, y, stage) = (
                        f64::from(x),
                        f64::from(y),
                        (f64::from(width), f64::from(height)),
                    );
                    let (left, top) = place((x, y), clearance, stage);
                    assert!(
                        left >= MARGIN && left + SIDE + MARGIN <= stage.0,
                        "{x},{y} of {stage:?}"
                    );
                    assert!(
                        top >= MARGIN && top + SIDE + MARGIN <= stage.1,
                        "{x},{y} of {stage:?}"
                    );
                    let gap = (left - x)
                        .max(x - left - SIDE)
                        .max(top - y)
                        .max(y - top - SIDE);
                    assert!(gap >= clearance, "{x},{y} of {stage:?}");
                }
            }
        }
    }
}
