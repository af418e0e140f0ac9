//! What a mouse or a finger means on the map.

use grid::Point;
use input::Arrow;

use super::context::Controls;
use super::intent::Intent;
use super::look::Subject;
use super::travel::{Walk, goal_for};

impl Controls<'_> {
    /// A tap or a click: it travels if it can, and otherwise inspects.
    pub fn tap(self, at: Point) -> Intent {
        let view = self.view;
        if !self.is_playing() || self.is_unread_enemy(at) {
            return self.pin(at);
        }
        let Some(goal) = goal_for(view, at).filter(|goal| *goal != view.hero.at) else {
            return self.pin(at);
        };
        match view.step_towards(goal) {
            Some(dir) => Intent::Travel(Walk::To(goal), dir),
            None => Intent::Refuse("You know no way there."),
        }
    }

    /// A long press. A second on the same tile takes the pin out.
    pub fn pin(self, at: Point) -> Intent {
        if self.subject == Some(&Subject::Pinned(at)) {
            Intent::Pin(None)
        } else {
            Intent::Pin(Some(at))
        }
    }

    /// The mouse does not take the keyboard's cursor away.
    pub fn hover(self, at: Option<Point>) -> Intent {
        match self.cursor() {
            Some(_) => Intent::Ignore,
            None => Intent::Hover(at),
        }
    }

    pub fn swipe(self, arrow: Arrow) -> Intent {
        self.step(arrow.into())
    }

    /// A finger cannot hover, so its first tap on a distant enemy asks about it.
    fn is_unread_enemy(self, at: Point) -> bool {
        self.is_touch
            && self.view.enemy_at(at).is_some()
            && self.view.hero.at.steps_to(at) > 1
            && self.subject.and_then(Subject::tile) != Some(at)
    }
}
