//! What each key means. A press with no intent is left to the rest of the page.

use input::Press;

use super::context::Controls;
use super::intent::{Intent, Panel};
use crate::content::Attribute;
use crate::rules::Command;
use crate::view::View;

impl Controls {
    /// With no panel open.
    pub fn key(&self, view: &View, press: &Press) -> Option<Intent> {
        match press.index().map(|index| index as u8) {
            Some(_) if press.repeat => Some(Intent::Ignore),
            Some(index) if press.shift => Some(self.show(view, Panel::Door(index))),
            Some(index) => Some(self.open_door(index)),
            None if press.confirms() => self.is_animating.then_some(Intent::Skip),
            None if press.key == "i" => {
                let index = self.focused_door.unwrap_or(0);
                Some(self.show(view, Panel::Door(index)))
            }
            None => self.letter_key(view, press),
        }
    }

    /// The keys that work in the room and in its panels alike.
    pub fn letter_key(&self, view: &View, press: &Press) -> Option<Intent> {
        let intent = match panel_of(&press.key) {
            Some(panel) if self.panel == Some(panel) => Intent::Close,
            Some(panel) => self.show(view, panel),
            None => Intent::Act(command_of(&press.key)?),
        };
        Some(if press.repeat { Intent::Ignore } else { intent })
    }
}

fn panel_of(key: &str) -> Option<Panel> {
    match key {
        "b" => Some(Panel::Inventory),
        "r" => Some(Panel::Recipes),
        "c" => Some(Panel::Character),
        "l" => Some(Panel::LastFight),
        _ => None,
    }
}

fn command_of(key: &str) -> Option<Command> {
    match key {
        "w" | "." => Some(Command::Rest),
        "e" => Some(Command::WearBest),
        "x" => Some(Command::ClearOut),
        _ => Attribute::from_key(key).map(Command::Raise),
    }
}
