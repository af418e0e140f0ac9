//! What mouse and touch mean on the board. Only a short, still press reveals a tile. Holding or
//! sliding opens the marking menu, and the same touch can go on to pick from it.

use input::popup::Spot;

use super::context::Controls;
use super::intent::Intent;
use super::menu::Menu;
use crate::content::Tile;

/// Some screen readers send a press, a release and a click at once, which must count as one.
const ECHO_MILLIS: f64 = 50.0;
/// A press that strays further than this is no longer a tap.
const TAP_PIXELS: f64 = 12.0;

/// A mouse or a finger, at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub is_mouse: bool,
    pub spot: Spot,
    /// On the event's own clock, which stays true when a busy page runs its timers late.
    pub millis: f64,
}

/// What went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The left button, or a first finger.
    Main,
    /// The right button, or any with Shift or Ctrl.
    Menu,
    Other,
    SecondFinger,
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    start: Pointer,
    tile: Tile,
    /// It has been held or moved, so it can never be a tap.
    spoilt: bool,
}

impl Contact {
    fn has_strayed(self, (x, y): Spot) -> bool {
        let (from_x, from_y) = self.start.spot;
        (x - from_x).hypot(y - from_y) > TAP_PIXELS
    }
}

/// Follows one pointer at a time, from going down to coming up.
#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    /// A touch that lasts this long is no tap.
    hold_millis: f64,
    contact: Option<Contact>,
    released_at: f64,
}

impl Gesture {
    pub fn new(hold_millis: f64) -> Self {
        Self {
            hold_millis,
            contact: None,
            released_at: f64::MIN,
        }
    }

    pub fn is_down(&self) -> bool {
        self.contact.is_some()
    }

    /// A finger rests on a tile, and the screen should call [`Self::hold`] if it stays.
    pub fn awaits_hold(&self) -> bool {
        self.contact
            .is_some_and(|contact| !contact.spoilt && !contact.start.is_mouse)
    }

    pub fn down(
        &mut self,
        controls: &Controls<'_>,
        pointer: Pointer,
        button: Button,
    ) -> Vec<Intent> {
        // A second finger spoils the first.
        let mut intents = self.cancel();
        let Some(tile) = tile_at(controls, pointer.spot) else {
            return intents;
        };
        match button {
            Button::SecondFinger => return intents,
            Button::Other => return vec![Intent::CloseMenu],
            Button::Main if controls.menu.is_some() => return vec![Intent::CloseMenu],
            Button::Main | Button::Menu => {}
        }
        self.contact = Some(Contact {
            start: pointer,
            tile,
            spoilt: false,
        });
        intents.push(Intent::Select(Some(tile)));
        if button == Button::Menu {
            intents.extend(self.hold(controls));
        }
        intents
    }

    /// `earlier` is where else the pointer has been since its last event: a slow frame merges many moves.
    pub fn slide(
        &mut self,
        controls: &Controls<'_>,
        pointer: Pointer,
        earlier: &[Spot],
    ) -> Vec<Intent> {
        let Some(contact) = self.contact_of(pointer) else {
            return hover(controls, pointer);
        };
        let mut path = earlier.iter().chain([&pointer.spot]);
        if contact.spoilt {
            aim(controls, pointer.spot)
        } else if !contact.start.is_mouse && path.any(|spot| contact.has_strayed(*spot)) {
            self.hold(controls)
        } else {
            Vec::new()
        }
    }

    /// Turns the press into a request for the menu, or for a description where no mark can go.
    pub fn hold(&mut self, controls: &Controls<'_>) -> Vec<Intent> {
        let Some(contact) = self.contact.as_mut().filter(|contact| !contact.spoilt) else {
            return Vec::new();
        };
        contact.spoilt = true;
        match controls.menu_for(contact.tile, !contact.start.is_mouse) {
            Some(menu) => vec![Intent::OpenMenu(menu)],
            None => [vec![Intent::CloseMenu], controls.inspect(contact.tile)].concat(),
        }
    }

    pub fn up(&mut self, controls: &Controls<'_>, pointer: Pointer) -> Vec<Intent> {
        self.released_at = pointer.millis;
        let Some(contact) = self.contact_of(pointer) else {
            return Vec::new();
        };
        let is_on_its_tile = tile_at(controls, pointer.spot) == Some(contact.tile);
        let is_brief = pointer.millis - contact.start.millis < self.hold_millis;
        let intents = match (contact.spoilt, contact.start.is_mouse) {
            (false, true) if is_on_its_tile => controls.press(contact.tile),
            (false, false) if is_brief && !contact.has_strayed(pointer.spot) => {
                [vec![Intent::Select(None)], controls.press(contact.tile)].concat()
            }
            // The release has come before the timer or the move that should have opened the menu.
            (false, false) => {
                let menu = controls.menu_for(contact.tile, true);
                let held = Controls { menu, ..*controls };
                let mut intents = self.hold(controls);
                intents.extend(release(&held, pointer.spot, is_on_its_tile));
                intents
            }
            _ => release(controls, pointer.spot, is_on_its_tile),
        };
        self.contact = None;
        intents
    }

    pub fn cancel(&mut self) -> Vec<Intent> {
        match self.contact.take() {
            Some(_) => vec![Intent::CloseMenu],
            None => Vec::new(),
        }
    }

    /// A screen reader's click, which has no pointer of its own.
    pub fn click(&self, controls: &Controls<'_>, tile: Tile, millis: f64) -> Vec<Intent> {
        if millis - self.released_at < ECHO_MILLIS {
            return Vec::new();
        }
        [vec![Intent::Select(Some(tile))], controls.press(tile)].concat()
    }

    fn contact_of(&self, pointer: Pointer) -> Option<Contact> {
        self.contact
            .filter(|contact| contact.start.id == pointer.id)
    }
}

fn tile_at(controls: &Controls<'_>, spot: Spot) -> Option<Tile> {
    controls.geometry.tile_at(controls.view.sight.shape(), spot)
}

fn hover(controls: &Controls<'_>, pointer: Pointer) -> Vec<Intent> {
    match tile_at(controls, pointer.spot) {
        Some(tile) if pointer.is_mouse && controls.cursor != Some(tile) => controls.point_at(tile),
        _ => Vec::new(),
    }
}

/// Lights the menu's entry under the pointer, if that has changed.
fn aim(controls: &Controls<'_>, spot: Spot) -> Vec<Intent> {
    let Some(menu) = controls.menu else {
        return Vec::new();
    };
    match menu.entry_at(&controls.geometry, spot) {
        entry if entry == menu.aimed => Vec::new(),
        entry => vec![Intent::AimMenu(entry)],
    }
}

/// Released on an entry, it picks. Released where it began, the menu stays for a tap.
fn release(controls: &Controls<'_>, spot: Spot, is_on_its_tile: bool) -> Vec<Intent> {
    if let Some(menu) = controls.menu
        && let Some(entry) = menu.entry_at(&controls.geometry, spot)
    {
        controls.mark(menu.tile, Menu::entries()[entry])
    } else if is_on_its_tile {
        aim(controls, spot)
    } else {
        vec![Intent::CloseMenu]
    }
}
