//! What each key means.

use grid::{Dir, Point};
use input::Press;

use super::context::Controls;
use super::intent::Intent;
use crate::rules::SLOTS;

impl Controls<'_> {
    /// `None` leaves the key to the page.
    pub fn key(self, press: &Press) -> Option<Intent> {
        if let Some(arrow) = press.arrow()
            && !self.is_watching
        {
            return Some(self.arrow(arrow.into(), press.repeat));
        }
        if let Some(slot) = press.index() {
            return Some(match press.repeat {
                true => Intent::Nothing,
                false => self.choose_card(slot as u8),
            });
        }
        Some(match (press.key.as_str(), self.raised) {
            ("escape", _) => Intent::Stop,
            ("tab", raised) => Intent::Retarget(raised?.next_target(self.view)?),
            (" " | "." | "e" | "enter", _) if self.is_watching => return None,
            (" " | "." | "e" | "enter" | "x", _) if press.repeat => Intent::Nothing,
            ("enter" | " ", Some(raised)) => Intent::Play(raised),
            ("x" | "delete" | "backspace", Some(raised)) => Intent::Discard(raised.slot),
            ("x", None) => Intent::Refuse("Raise a card first, and then discard it."),
            (" " | ".", _) => Intent::Wait,
            ("e", _) => self.explore(),
            // Where Q is typed by the key that walks west, as on AZERTY, C is still free.
            ("c" | "q", _) => self.next_card().map_or(Intent::Nothing, Intent::Raise),
            ("i", _) => Intent::Inspect(self.next_thing()),
            ("b", _) => Intent::OpenPiles,
            _ => return None,
        })
    }

    fn arrow(self, dir: Dir, is_repeat: bool) -> Intent {
        if is_repeat && self.raised.is_none() {
            Intent::KeepWalking(dir)
        } else {
            self.step(dir)
        }
    }

    fn next_card(self) -> Option<u8> {
        let first = self.raised.map_or(0, |raised| raised.slot + 1);
        let mut slots = (first..first + SLOTS as u8).map(|slot| slot % SLOTS as u8);
        slots.find(|slot| self.view.card_in(*slot).is_some())
    }

    /// The enemies in sight, then the cards on the floor, the furnishings, and last the hero.
    fn next_thing(self) -> Point {
        let view = self.view;
        let enemies = view.enemies.iter().map(|enemy| enemy.at);
        let furnishings = view.visible.iter();
        let furnishings = furnishings.filter(|at| view.tile(*at).is_furnished());
        let mut things: Vec<Point> = Vec::new();
        let lying = view.lying.iter().map(|lying| lying.at);
        for at in enemies.chain(lying).chain(furnishings) {
            if !things.contains(&at) {
                things.push(at);
            }
        }
        let present = things.iter().position(|at| Some(*at) == self.looked_at);
        let next = things.get(present.map_or(0, |index| index + 1));
        next.copied().unwrap_or(view.hero.at)
    }
}
