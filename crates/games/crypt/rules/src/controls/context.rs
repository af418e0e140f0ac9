//! All that the meaning of an input depends on, and the commands that keys and buttons share.

use grid::{Dir, Point};

use super::intent::{Aim, Intent};
use super::look::Subject;
use super::travel::Walk;
use crate::content::Tile;
use crate::rules::Action;
use crate::view::{EnemyView, Errand, View};

/// Exploring is refused with a hunting enemy within this many steps.
const TOO_NEAR: i32 = 2;

/// The view, and the screen's own small state.
#[derive(Clone, Copy, Debug)]
pub struct Controls<'a> {
    pub view: &'a View,
    pub subject: Option<&'a Subject>,
    pub aim: Option<Aim>,
    /// The run is a replay or a bot's, so it can be inspected but not played.
    pub is_watching: bool,
    pub has_ended: bool,
    /// The pointer is a finger.
    pub is_touch: bool,
}

impl Controls<'_> {
    /// One deliberate step, blow or use. At a pit or bars it goes to the rules, which say why not.
    pub fn step(self, dir: Dir) -> Intent {
        let to = self.view.hero.at.step(dir);
        if !self.is_playing() {
            Intent::Halt
        } else if let Some(aim) = self.aim {
            self.turn_aim(aim, dir)
        } else if self.view.is_solid(to) && !matches!(self.view.tile(to), Tile::Pit | Tile::Bars) {
            Intent::Bump(to)
        } else {
            Intent::Travel(Walk::Straight(dir), dir)
        }
    }

    pub fn act(self, action: Action) -> Intent {
        if self.is_playing() {
            Intent::Act(action)
        } else {
            Intent::Halt
        }
    }

    pub fn explore(self) -> Intent {
        let view = self.view;
        if !self.is_playing() {
            return Intent::Halt;
        }
        if view.arena.is_some() {
            return Intent::Refuse("Not until this room is clear.");
        }
        let is_near =
            |enemy: &EnemyView| enemy.hunting && enemy.at.steps_to(view.hero.at) <= TOO_NEAR;
        if view.enemies.iter().any(is_near) {
            return Intent::Refuse("Not with an enemy so near.");
        }
        let walk = Walk::Explore(view.explore().map_or(Errand::Explore, |step| step.errand));
        match walk.next_step(view) {
            Some(dir) => Intent::Travel(walk, dir),
            None if view.enemies.is_empty() && view.marks.is_empty() => {
                Intent::Refuse("There is no way left to explore.")
            }
            None => Intent::Refuse("An enemy bars the way."),
        }
    }

    /// The next step of a walk that is under way.
    pub fn next_step(self, walk: Walk) -> Option<Dir> {
        walk.next_step(self.view).filter(|_| self.is_playing())
    }

    /// Takes one of the open offer's [wares](crate::OfferView::wares), counted as they are shown.
    pub fn pick(self, shown: usize) -> Option<Action> {
        let (card, _) = self.view.offer.as_ref()?.wares().nth(shown)?;
        Some(Action::Choose(card))
    }

    /// Closes the open offer, if that is allowed.
    pub fn leave(self) -> Option<Action> {
        self.view.offer.as_ref()?.way_out().map(Action::Choose)
    }

    pub(super) fn cursor(self) -> Option<Point> {
        match self.subject {
            Some(Subject::Cursor(at)) => Some(*at),
            _ => None,
        }
    }

    pub(super) fn is_playing(self) -> bool {
        !self.is_watching && !self.has_ended && self.view.offer.is_none()
    }
}
