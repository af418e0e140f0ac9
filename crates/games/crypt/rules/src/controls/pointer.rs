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
        if let Some(aim) = self.aim.filter(|_| self.is_playing()) {
            return self.tap_aiming(aim, at);
        }
        if !self.is_playing() || self.is_unread_enemy(at) {
            return self.pin(at);
        }
        let Some(goal) = goal_for(view, at).filter(|goal| *goal != view.hero.at) else {
            return self.pin(at);
        };
        match view.step_towards(goal) {
            Some(dir) => Intent::Travel(Walk::To(goal), dir),
            None if view.costs.iter().any(|cost| cost.struck) => {
                Intent::Refuse("No safe step leads there. Choose a tile beside you.")
            }
            None => Intent::Refuse("You know no way there."),
        }
    }

    /// A long press. A second on the same tile takes the pin out. On a skill's target, it shows the result there.
    pub fn pin(self, at: Point) -> Intent {
        if let Some(intent) = self.aim.and_then(|aim| self.point_aim(aim, at)) {
            intent
        } else if self.subject == Some(&Subject::Pinned(at)) {
            Intent::Pin(None)
        } else {
            Intent::Pin(Some(at))
        }
    }

    /// The mouse does not take the keyboard's cursor away.
    pub fn hover(self, at: Option<Point>) -> Intent {
        match (self.aim, self.cursor()) {
            (Some(aim), _) => at
                .and_then(|at| self.point_aim(aim, at))
                .unwrap_or(Intent::Ignore),
            (None, Some(_)) => Intent::Ignore,
            (None, None) => Intent::Hover(at),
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
