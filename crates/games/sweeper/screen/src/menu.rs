//! The marking menu: a square of entries, placed clear of the finger and of the screen's edges.

use input::popup::{FINGER_GAP, MOUSE_GAP, place};
use leptos::prelude::*;
use sweeper::{Mark, Tile};
use ui::Sprite;
use ui::focus::keep_focus;
use ui::keys::Press;

use crate::desk::Desk;
use crate::pointer::Spot;
use crate::tile::mark_face;

const COLUMNS: usize = 4;
const ENTRY_PIXELS: f64 = 48.0;
const SIDE: f64 = ENTRY_PIXELS * COLUMNS as f64;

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
            SIDE,
            (stage.width(), stage.height()),
        );
        sound_web::effect("ui.click");
        desk.menu.set(Some(Self {
            tile,
            corner,
            aimed: None,
        }));
    }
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
                    on:mousedown=keep_focus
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
