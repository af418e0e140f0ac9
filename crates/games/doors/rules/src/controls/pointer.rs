//! What a tap or a click on an item means.

use engine::content::Handle;

use super::context::Controls;
use super::intent::{Intent, Panel};
use super::items::{is_harmless, is_spare_upgrade, use_of};
use crate::content::{Item, Kind};
use crate::rules::Command;
use crate::view::View;

impl Controls {
    /// A finger cannot hover, so it is shown what a potion would do before spending it.
    pub fn tap_belt(&self, item: Handle<Item>) -> Intent {
        if self.is_watching || self.is_touch && !is_harmless(&item) {
            Intent::ShowItem(item)
        } else {
            Intent::Act(Command::Use(item))
        }
    }

    /// In the inventory, a first tap selects an item and a second uses it.
    pub fn tap_cell(&self, view: &View, item: Handle<Item>) -> Intent {
        if self.panel != Some(Panel::Inventory) {
            return Intent::ShowItem(item);
        }
        if self.selected != Some(item) {
            return Intent::Select(item);
        }
        match use_of(view, item) {
            Some((command, _)) => Intent::Act(command),
            None => Intent::Ignore,
        }
    }

    /// Of what has just been found, an upgrade is put on and a container is opened.
    pub fn tap_spoil(&self, view: &View, item: Handle<Item>) -> Intent {
        let is_playing = !self.is_watching && !self.has_ended;
        if is_spare_upgrade(view, item) {
            Intent::Act(Command::Wear(item))
        } else if item.kind == Kind::Container
            && is_playing
            && view.check(Command::Use(item)).is_ok()
        {
            Intent::Act(Command::Use(item))
        } else {
            Intent::ShowItem(item)
        }
    }
}
