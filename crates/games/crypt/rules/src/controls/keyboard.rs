//! What each key means.

use input::Press;

use super::context::Controls;
use super::intent::{Intent, Sheet};
use super::look::next_sight;
use crate::rules::Action;

impl Controls<'_> {
    /// `None` leaves the press to the shell.
    pub fn key(self, press: &Press) -> Option<Intent> {
        if let Some(intent) = self.aim_by_key(press).or_else(|| self.look_by_key(press)) {
            return Some(intent);
        }
        if let Some(arrow) = press.arrow() {
            return match (self.is_watching, press.repeat) {
                (true, _) => None,
                (false, true) => Some(Intent::WalkOn(arrow.into())),
                (false, false) => Some(self.step(arrow.into())),
            };
        }
        let intent = match press.key.as_str() {
            "escape" => return Some(Intent::Cancel),
            " " | "." | "p" | "e" if self.is_watching => return None,
            " " | "." => self.act(Action::Wait),
            "p" => self.act(Action::Drink),
            "e" => self.explore(),
            other => Intent::Open(Sheet::on_key(other)?),
        };
        Some(if press.repeat { Intent::Ignore } else { intent })
    }

    fn look_by_key(self, press: &Press) -> Option<Intent> {
        let cursor = match (self.cursor(), press.arrow()) {
            (Some(at), _) if press.confirms() => return Some(self.tap(at)),
            (Some(at), Some(arrow)) => {
                let to = at.step(arrow.into());
                let is_on_map = self.view.map.bounds().contains(to);
                Some(if is_on_map { to } else { at })
            }
            (cursor, None) if press.key == "i" => next_sight(self.view, cursor),
            (Some(_), None) if press.cancels() => None,
            _ => return None,
        };
        Some(Intent::MoveCursor(cursor))
    }
}
