//! All that the meaning of an input depends on, and the commands that keys and buttons share.

use grid::{Dir, Point};

use super::aiming::Raised;
use super::intent::Intent;
use super::travel::{Stride, Walk};
use crate::rules::Enemy;
use crate::view::View;

/// The view, and the screen's own small state.
#[derive(Clone, Copy)]
pub struct Controls<'a> {
    pub view: &'a View,
    pub raised: Option<Raised>,
    /// The tile that is being inspected.
    pub looked_at: Option<Point>,
    /// A replay, in which things may be inspected but nothing is done.
    pub is_watching: bool,
}

impl Controls<'_> {
    /// An arrow, from a key, the pad or a swipe: one deliberate step or nudge. While a card is raised it
    /// aims that, and never walks.
    pub fn step(self, dir: Dir) -> Intent {
        if let Some(raised) = self.raised {
            let target = raised.target_towards(self.view, dir);
            return target.map_or(Intent::Nothing, Intent::Retarget);
        }
        let to = self.view.hero.at.step(dir);
        if self.view.tile(to).is_solid() {
            Intent::Bump(to)
        } else {
            Intent::Walk(Walk::Onward(dir), Stride::towards(self.view, dir))
        }
    }

    pub fn explore(self) -> Intent {
        if self.view.enemies.iter().any(Enemy::is_awake) {
            Intent::Refuse("You cannot explore while an enemy in sight is awake.")
        } else if self.view.is_drafted() {
            self.set_out(
                Walk::Explore,
                "Only the boss is left. Walk into the skull door.",
            )
        } else {
            self.set_out(Walk::Explore, "There is nothing more to explore from here.")
        }
    }

    /// A card's own key, or its button pressed without a pointer: once raises it, and again plays it.
    pub fn choose_card(self, slot: u8) -> Intent {
        match self.raised {
            Some(raised) if raised.slot == slot => Intent::Play(raised),
            _ => Intent::Raise(slot),
        }
    }

    pub(super) fn set_out(self, walk: Walk, otherwise: &'static str) -> Intent {
        match walk.next_stride(self.view) {
            Some(stride) => Intent::Walk(walk, stride),
            None => Intent::NoWay(otherwise),
        }
    }
}
