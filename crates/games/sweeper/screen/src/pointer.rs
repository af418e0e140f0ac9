//! Mouse and touch on the board. Only a short, still press reveals a tile. Holding or sliding opens
//! the marking menu, and the same touch can go on to pick from it.

use leptos::prelude::*;
use sweeper::Tile;
use ui::dom::{self, Timer};
use ui::gesture::LONG_PRESS_MILLIS;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::desk::Desk;
use crate::menu::{self, Menu};

/// Some screen readers send a press, a release and a click at once, which must count as one.
const ECHO_MILLIS: f64 = 50.0;
/// A press that strays further than this is no longer a tap.
const TAP_PIXELS: f64 = 12.0;

/// A place in the window.
pub type Spot = (f64, f64);

#[derive(Clone, Copy)]
struct Contact {
    pointer: i32,
    tile: Tile,
    start: Spot,
    /// On the event's own clock, which stays true when a busy page runs its timers late.
    began: f64,
    is_mouse: bool,
    /// It has been held or moved, so it can never be a tap.
    spoilt: bool,
}

#[derive(Clone, Copy)]
struct Hand {
    desk: Desk,
    board: StoredValue<Element, LocalStorage>,
    contact: StoredValue<Option<Contact>>,
    released_at: StoredValue<f64>,
    hold: Timer,
}

/// Takes the pointer on `board` for as long as the present effect lives.
pub fn own(desk: Desk, board: &Element) {
    let hand = Hand {
        desk,
        board: StoredValue::new_local(board.clone()),
        contact: StoredValue::new(None),
        released_at: StoredValue::new(f64::MIN),
        hold: Timer::default(),
    };
    dom::listen(board, "pointerdown", move |event| hand.press(&event));
    dom::listen(board, "pointermove", move |event| hand.slide(&event));
    dom::listen(board, "pointerup", move |event: PointerEvent| {
        hand.released_at.set_value(event.time_stamp());
        hand.release(&event);
    });
    // A screen reader clicks a tile without a pointer.
    dom::listen(board, "click", move |click: MouseEvent| {
        let target = click
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let name = target.and_then(|target| target.get_attribute("data-tile"));
        let tiles = desk.table.peek().sight.shape().tiles;
        let clicked = tiles.iter().find(|tile| Some(tile.to_string()) == name);
        let follows_pointer = click.time_stamp() - hand.released_at.get_value() < ECHO_MILLIS;
        if let Some(tile) = clicked.filter(|_| click.detail() == 0 && !follows_pointer) {
            desk.cursor.set(Some(tile));
            desk.press(tile);
        }
    });
    dom::listen(board, "pointercancel", move |_: Event| hand.cancel());
    dom::listen(board, "pointerleave", move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            desk.cursor.set(None);
        }
    });
    // No system menu, and no click on whatever dialog the touch has just opened.
    for name in ["contextmenu", "touchend"] {
        dom::listen(board, name, |event: Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
}

fn spot_of(event: &PointerEvent) -> Spot {
    (event.client_x().into(), event.client_y().into())
}

#[wasm_bindgen]
extern "C" {
    /// A pointer event, for a method that browsers leave out of pages served over plain HTTP.
    type Coalescing;

    #[wasm_bindgen(method, catch, js_name = getCoalescedEvents)]
    fn coalesced(this: &Coalescing) -> Result<Vec<PointerEvent>, JsValue>;
}

/// Every place that a move passed through. A slow frame merges many moves into one event.
fn path_of(event: &PointerEvent) -> impl Iterator<Item = Spot> {
    let merged = event.unchecked_ref::<Coalescing>().coalesced();
    let earlier = merged.unwrap_or_default().into_iter();
    earlier.map(|step| spot_of(&step)).chain([spot_of(event)])
}

impl Hand {
    fn press(self, event: &PointerEvent) {
        let (desk, start) = (self.desk, spot_of(event));
        let menu_was_open = desk.menu.get_untracked().is_some();
        // A second finger spoils the first.
        self.cancel();
        let Some(tile) = self.tile_at(start).filter(|_| event.is_primary()) else {
            return;
        };
        let asks_for_menu = event.button() == 2 || event.shift_key() || event.ctrl_key();
        if !asks_for_menu && (event.button() != 0 || menu_was_open) {
            return desk.menu.set(None);
        }
        let _ = self
            .board
            .get_value()
            .set_pointer_capture(event.pointer_id());
        self.contact.set_value(Some(Contact {
            pointer: event.pointer_id(),
            tile,
            start,
            began: event.time_stamp(),
            is_mouse: event.pointer_type() == "mouse",
            spoilt: false,
        }));
        desk.cursor.set(Some(tile));
        if asks_for_menu {
            self.spoil();
        } else if event.pointer_type() != "mouse" {
            self.hold
                .start(LONG_PRESS_MILLIS, move || untrack(|| self.spoil()));
        }
    }

    fn slide(self, event: &PointerEvent) {
        let (desk, spot) = (self.desk, spot_of(event));
        match self.contact_of(event) {
            Some(contact) if contact.spoilt => menu::aim(desk, spot),
            Some(contact)
                if !contact.is_mouse && path_of(event).any(|spot| contact.has_strayed(spot)) =>
            {
                self.spoil()
            }
            Some(_) => {}
            None => {
                let hovered = self
                    .tile_at(spot)
                    .filter(|_| event.pointer_type() == "mouse");
                if let Some(tile) =
                    hovered.filter(|tile| desk.cursor.get_untracked() != Some(*tile))
                {
                    desk.point_at(tile);
                }
            }
        }
    }

    fn release(self, event: &PointerEvent) {
        let (desk, spot) = (self.desk, spot_of(event));
        let Some(contact) = self.contact_of(event) else {
            return;
        };
        let is_tap = match contact.is_mouse {
            true => self.tile_at(spot) == Some(contact.tile),
            false => {
                event.time_stamp() - contact.began < LONG_PRESS_MILLIS && !contact.has_strayed(spot)
            }
        };
        if !is_tap && !contact.is_mouse {
            self.spoil();
        }
        self.hold.cancel();
        self.contact.set_value(None);
        if is_tap && !contact.spoilt {
            if !contact.is_mouse {
                desk.cursor.set(None);
            }
            return desk.press(contact.tile);
        }
        // Released on an entry, it picks. Released where it began, the menu stays for a tap.
        menu::aim(desk, spot);
        if !menu::pick_aimed(desk) && self.tile_at(spot) != Some(contact.tile) {
            desk.menu.set(None);
        }
    }

    fn cancel(self) {
        self.hold.cancel();
        if self.contact.get_value().is_some() {
            self.contact.set_value(None);
            self.desk.menu.set(None);
        }
    }

    /// Turns the press into a request for the menu, or for a description where no mark can go.
    fn spoil(self) {
        let Some(contact) = self.contact.get_value().filter(|contact| !contact.spoilt) else {
            return;
        };
        self.hold.cancel();
        self.contact.set_value(Some(Contact {
            spoilt: true,
            ..contact
        }));
        if self.desk.can_mark(contact.tile) {
            Menu::open(self.desk, contact.tile, !contact.is_mouse);
        } else {
            self.desk.menu.set(None);
            self.desk.inspect(contact.tile);
        }
    }

    fn contact_of(self, event: &PointerEvent) -> Option<Contact> {
        self.contact
            .get_value()
            .filter(|contact| contact.pointer == event.pointer_id())
    }

    fn tile_at(self, (x, y): Spot) -> Option<Tile> {
        let bounds = self.board.get_value().get_bounding_client_rect();
        let (across, down) = (
            (x - bounds.x()) / bounds.width(),
            (y - bounds.y()) / bounds.height(),
        );
        let (x, y) = if self.desk.turned.get_untracked() {
            (down, across)
        } else {
            (across, down)
        };
        let view = self.desk.table.peek();
        let shape = view.sight.shape();
        let index = |share: f64, count: u8| {
            (0.0..1.0)
                .contains(&share)
                .then(|| (share * f64::from(count)) as u8)
        };
        Tile::at(index(x, shape.width)?, index(y, shape.height)?)
    }
}

impl Contact {
    fn has_strayed(self, (x, y): Spot) -> bool {
        (x - self.start.0).hypot(y - self.start.1) > TAP_PIXELS
    }
}
