//! The part of the screen's state on which the meaning of an input depends.

use engine::content::Handle;

use super::intent::{Intent, Panel};
use crate::content::Item;
use crate::view::View;

/// It holds no view, as the one on show lags behind the run's while a scene is playing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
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

impl Controls {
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
            Panel::Boss => view.boss().is_some(),
            Panel::Stakes => view.has_stakes(),
            Panel::Inventory | Panel::Recipes | Panel::Character => true,
        };
        if has_subject {
            Intent::Show(panel)
        } else {
            Intent::Skip
        }
    }
}
