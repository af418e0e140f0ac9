//! Keys, taps and swipes, as intents.

use grid::{Dir, Point};
use input::{Arrow, Press};

use super::intent::{Intent, Sheet};
use super::journey::{Journey, goal_for};
use super::look::{Subject, next_sight};
use crate::rules::Action;
use crate::view::{EnemyView, Errand, View};

/// Exploring is refused with a hunting enemy within this many steps.
const TOO_NEAR: i32 = 2;

/// All that the meaning of an input depends on.
#[derive(Clone, Copy, Debug)]
pub struct Controls<'a> {
    pub view: &'a View,
    pub subject: Option<&'a Subject>,
    /// The run is a replay or a bot's, so it can be inspected but not played.
    pub is_watching: bool,
    pub has_ended: bool,
    /// The pointer is a finger.
    pub is_touch: bool,
}

impl Controls<'_> {
    /// `None` leaves the press to the shell.
    pub fn press(self, press: &Press) -> Option<Intent> {
        if let Some(intent) = self.look_by_key(press) {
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

    /// One deliberate step, blow or use.
    pub fn step(self, dir: Dir) -> Intent {
        let to = self.view.hero.at.step(dir);
        if !self.is_playing() {
            Intent::Halt
        } else if self.view.tile(to).is_solid() {
            Intent::Bump(to)
        } else {
            Intent::Travel(Journey::Straight(dir), dir)
        }
    }

    pub fn swipe(self, arrow: Arrow) -> Intent {
        self.step(arrow.into())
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
        let is_near =
            |enemy: &EnemyView| enemy.hunting && enemy.at.steps_to(view.hero.at) <= TOO_NEAR;
        if view.enemies.iter().any(is_near) {
            return Intent::Refuse("Not with an enemy so near.");
        }
        let journey = Journey::Explore(view.explore().map_or(Errand::Explore, |step| step.errand));
        match journey.next_step(view) {
            Some(dir) => Intent::Travel(journey, dir),
            None if view.enemies.is_empty() && view.marks.is_empty() => {
                Intent::Refuse("There is no way left to explore.")
            }
            None => Intent::Refuse("An enemy bars the way."),
        }
    }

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
            Some(dir) => Intent::Travel(Journey::To(goal), dir),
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

    /// The next step of a journey that is under way.
    pub fn next_step(self, journey: Journey) -> Option<Dir> {
        journey.next_step(self.view).filter(|_| self.is_playing())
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

    fn cursor(self) -> Option<Point> {
        match self.subject {
            Some(Subject::Cursor(at)) => Some(*at),
            _ => None,
        }
    }

    /// A finger cannot hover, so its first tap on a distant enemy asks about it.
    fn is_unread_enemy(self, at: Point) -> bool {
        self.is_touch
            && self.view.enemy_at(at).is_some()
            && self.view.hero.at.steps_to(at) > 1
            && self.subject.and_then(Subject::tile) != Some(at)
    }

    fn is_playing(self) -> bool {
        !self.is_watching && !self.has_ended && self.view.offer.is_none()
    }
}
