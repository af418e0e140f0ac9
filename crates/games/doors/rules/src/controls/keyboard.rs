//! What each key means. A press with no intent is left to the rest of the page.

use input::Press;

use super::answers::answers;
use super::context::Controls;
use super::intent::{Intent, Panel};
use crate::content::Attribute;
use crate::rules::{Command, Door};
use crate::view::View;

impl Controls {
    /// With no panel open.
    pub fn key(&self, view: &View, press: &Press) -> Option<Intent> {
        match press.index().map(|index| index as u8) {
            Some(_) if press.repeat => Some(Intent::Ignore),
            Some(index) if press.shift => Some(self.show(view, Panel::Door(index))),
            Some(index) => Some(self.number(view, index)),
            None if press.confirms() => self.is_animating.then_some(Intent::Skip),
            None if press.key == "i" => {
                let index = self.focused_door.unwrap_or(0);
                Some(self.show(view, Panel::Door(index)))
            }
            None => self.letter_key(view, press),
        }
    }

    /// A door, or an answer to what is being asked.
    fn number(&self, view: &View, index: u8) -> Intent {
        if view.prompt().is_none() || self.is_animating {
            return self.open_door(index);
        }
        let answer = answers(view).into_iter().nth(index.into());
        answer.map_or(Intent::Ignore, |answer| Intent::Act(answer.command))
    }

    /// The keys that work in the room and in its panels alike.
    pub fn letter_key(&self, view: &View, press: &Press) -> Option<Intent> {
        let intent = match panel_of(&press.key) {
            Some(panel) if self.panel == Some(panel) => Intent::Close,
            Some(panel) => self.show(view, panel),
            None if view.has_stakes() => self.for_stakes(view, command_of(&press.key)?),
            None => Intent::Act(command_of(&press.key)?),
        };
        Some(if press.repeat { Intent::Ignore } else { intent })
    }

    /// Nothing is bought unseen, and the key that rests makes or leaves a camp.
    fn for_stakes(&self, view: &View, command: Command) -> Intent {
        let mut doors = view.room.doors.iter();
        match (command, doors.position(|door| matches!(door, Door::Camp))) {
            _ if self.is_animating => Intent::Skip,
            (Command::Rest, _) if view.is_at_camp() => Intent::Act(Command::Leave),
            (Command::Rest, Some(camp)) => Intent::OpenDoor(camp as u8),
            _ => Intent::Act(command),
        }
    }
}

fn panel_of(key: &str) -> Option<Panel> {
    match key {
        "b" => Some(Panel::Inventory),
        "r" => Some(Panel::Recipes),
        "c" => Some(Panel::Character),
        "o" => Some(Panel::Boss),
        "p" => Some(Panel::Stakes),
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
