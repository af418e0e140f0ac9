//! What the player can ask of the screen, and the part of its state on which the answer depends.

use engine::content::Handle;

use crate::content::Item;
use crate::rules::Command;
use crate::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Inventory,
    Recipes,
    Character,
    Door(u8),
    LastFight,
}

/// What the screen is to do. Acting or showing a panel first ends the scene that is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Command),
    OpenDoor(u8),
    Show(Panel),
    /// Open the inventory at this item.
    ShowItem(Handle<Item>),
    Select(Handle<Item>),
    Close,
    /// End the scene, if one is playing.
    Skip,
    /// A door was asked for while the next ones are unseen, so only the scene ends.
    SkipToDoors,
    /// The input is Doors' own, and does nothing now.
    Ignore,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub panel: Option<Panel>,
    /// The item that the inventory describes.
    pub selected: Option<Handle<Item>>,
    pub focused_door: Option<u8>,
    /// A door's scene is playing.
    pub is_animating: bool,
    /// There was a fight behind the last door.
    pub has_fought: bool,
    pub is_watching: bool,
    pub has_ended: bool,
    pub is_touch: bool,
}

impl Context {
    pub fn open_door(&self, index: u8) -> Intent {
        if self.is_animating {
            Intent::SkipToDoors
        } else {
            Intent::OpenDoor(index)
        }
    }

    /// A panel with nothing to show stays shut. `view` is the run's newest.
    pub fn show(&self, view: &View, panel: Panel) -> Intent {
        let has_subject = match panel {
            Panel::Door(index) => usize::from(index) < view.room.doors.len(),
            Panel::LastFight => self.has_fought,
            Panel::Inventory | Panel::Recipes | Panel::Character => true,
        };
        if has_subject {
            Intent::Show(panel)
        } else {
            Intent::Skip
        }
    }
}
