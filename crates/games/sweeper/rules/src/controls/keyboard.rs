//! What keys mean. Those that mark act on the tile under the cursor, which the mouse moves too.

use input::{Arrow, Press};

use super::context::{Controls, Mode};
use super::intent::Intent;
use super::menu::Menu;
use crate::content::Effect;
use crate::rules::{Action, Mark};

impl Controls<'_> {
    /// `None` leaves the press to the shell.
    pub fn key(&self, press: &Press) -> Option<Vec<Intent>> {
        if let Some(menu) = self.menu
            && let Some(intents) = self.key_in_menu(menu, press)
        {
            return Some(intents);
        }
        // A replay keeps the arrows for itself.
        if self.mode == Mode::Watching {
            return None;
        }
        if let Some(arrow) = press.arrow() {
            return Some(self.move_cursor(Some(arrow)));
        }
        // A held key must never press twice.
        if press.repeat {
            return press.confirms().then(Vec::new);
        }
        let tile = self.menu.map(|menu| menu.tile).or(self.cursor);
        Some(match (press.key.as_str(), tile, mark_for(press)) {
            (_, Some(tile), Some(mark)) => self.mark(tile, Some(mark)),
            (_, Some(tile), _) if press.confirms() => self.press(tile),
            (_, None, _) if press.confirms() => self.move_cursor(None),
            ("backspace" | "delete", Some(tile), _) => self.mark(tile, None),
            ("i", Some(tile), _) => match self.menu_for(tile, false) {
                Some(menu) => vec![Intent::OpenMenu(menu)],
                None => self.inspect(tile),
            },
            ("l", ..) => vec![Intent::Act(Action::LevelUp)],
            ("h", ..) => self.hint(),
            ("b", ..) => vec![Intent::OpenBook],
            ("f", ..) if self.view.delve().is_some() => self.tool(0),
            ("g", ..) if self.view.delve().is_some() => self.tool(1),
            ("n", ..) if self.view.open_riddle().is_some() => vec![Intent::OpenRiddle],
            _ if press.cancels() && self.aiming.is_some() => vec![Intent::Aim(None)],
            ("r", ..) => vec![Intent::ToggleRemainders],
            _ => return None,
        })
    }

    /// Arrows, Enter and Escape in an open menu.
    fn key_in_menu(&self, menu: Menu, press: &Press) -> Option<Vec<Intent>> {
        if let Some(arrow) = press.arrow() {
            let entry = menu.entry_towards(arrow);
            let label = Menu::label(Menu::entries()[entry]);
            Some(vec![Intent::Announce(label), Intent::AimMenu(Some(entry))])
        } else if press.confirms()
            && let Some(entry) = menu.aimed
        {
            Some(self.mark(menu.tile, Menu::entries()[entry]))
        } else if press.confirms() || press.cancels() {
            Some(vec![Intent::CloseMenu])
        } else {
            None
        }
    }

    /// The first key brings the cursor out where the play is.
    fn move_cursor(&self, arrow: Option<Arrow>) -> Vec<Intent> {
        let (view, shape) = (self.view, self.view.sight.shape());
        let tile = match (self.cursor, arrow) {
            (Some(from), Some(arrow)) => self.geometry.step(shape, from, arrow).unwrap_or(from),
            _ => {
                let hinted = view.hint.as_ref().and_then(|hint| hint.target());
                let orb = view.sight.item(&Effect::Scry);
                hinted.or(orb).unwrap_or(shape.centre())
            }
        };
        let mut intents = self.point_at(tile);
        intents.push(Intent::Announce(format!("{tile}. {}", view.describe(tile))));
        intents
    }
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
