//! What every bot does between fights: exploring, following enemies and going back to shops.

use engine::{Bot, Decision, Millis, Seat};
use grid::Point;

use super::rewards::{self, Picks};
use super::tactics;
use crate::content::{Role, Tile};
use crate::rules::{Action, Crypt};
use crate::view::{Errand, View};

/// The pace assumed of a person: a step of travel, a turn with an enemy in sight, and a choice of reward.
const STEP: Millis = 200;
const FIGHT: Millis = 1000;
const CHOICE: Millis = 7000;

/// Chooses an action with an enemy in sight, given the turns since the last blow.
type Tactics = fn(&View, i32) -> Option<Action>;

pub struct Delver {
    tactics: Tactics,
    picks: Picks,
    idle_turns: i32,
    /// Where an enemy was last seen, and on which floor.
    quarry: Option<(i32, Point)>,
    /// The stations that it has gone back to, by floor.
    revisited: Vec<(i32, Point)>,
}

impl Delver {
    pub fn new(tactics: Tactics, picks: Picks) -> Self {
        Self {
            tactics,
            picks,
            idle_turns: 0,
            quarry: None,
            revisited: Vec::new(),
        }
    }

    fn fight(&mut self, view: &View) -> Option<Action> {
        let nearest = view.nearest_enemy();
        self.quarry = nearest.map(|enemy| (view.floor, enemy.at)).or(self.quarry);
        let action = (self.tactics)(view, self.idle_turns)?;
        let strikes =
            matches!(action, Action::Move(dir) if view.enemy_at(view.hero.at.step(dir)).is_some());
        self.idle_turns = if strikes { 0 } else { self.idle_turns + 1 };
        Some(action)
    }

    fn roam(&mut self, view: &View) -> Action {
        if let Some(drink) = tactics::top_up(view) {
            return drink;
        }
        if let Some(step) = self.follow(view) {
            return step;
        }
        self.explore(view).unwrap_or(Action::Wait)
    }

    /// Walks to where an enemy went out of sight, so as not to dither at the edge of its room.
    fn follow(&mut self, view: &View) -> Option<Action> {
        let (floor, at) = self.quarry.take()?;
        let worth_it = floor == view.floor && !view.visible.contains(at);
        let dir = view.step_towards(at).filter(|_| worth_it)?;
        self.quarry = Some((floor, at));
        Some(Action::Move(dir))
    }

    fn explore(&mut self, view: &View) -> Option<Action> {
        self.idle_turns = (self.idle_turns - 1).max(0);
        let Some(step) = view.explore() else {
            return view.step_towards(self.last_resort(view)?).map(Action::Move);
        };
        if step.errand != Errand::Explore
            && let Some(action) = self.revisit(view)
        {
            return Some(action);
        }
        Some(Action::Move(step.dir))
    }

    /// Before leaving a floor, goes back once to each station that is now worth the walk.
    fn revisit(&mut self, view: &View) -> Option<Action> {
        let route = view.route(true, |at| {
            view.tile(at) == Tile::VisitedStation
                && !self.revisited.contains(&(view.floor, at))
                && rewards::is_worth_revisiting(view, at)
        })?;
        if route.steps == 1 {
            self.revisited.push((view.floor, route.goal));
        }
        Some(Action::Move(route.first))
    }

    /// With nothing left to explore and no stairs, the Warden is somewhere about his hall.
    fn last_resort(&self, view: &View) -> Option<Point> {
        let is_hall = |at| view.tile(at) == Tile::Floor && view.lies_in(&Role::Throne, at);
        let mut tiles = view.map.bounds().points();
        tiles.find(|at| is_hall(*at) && !view.visible.contains(*at))
    }
}

impl Bot<Crypt> for Delver {
    fn choose(&mut self, seat: Seat<'_, Crypt>) -> Option<Decision<Action>> {
        let view = seat.view();
        if let Some(offer) = &view.offer {
            return Some(Decision {
                delay: CHOICE,
                action: Action::Choose(self.picks.choose(&view, offer)?),
            });
        }
        if (!view.enemies.is_empty() || !view.marks.is_empty())
            && let Some(action) = self.fight(&view)
        {
            let delay = if view.in_danger() { FIGHT } else { STEP };
            return Some(Decision { delay, action });
        }
        let action = self.roam(&view);
        Some(Decision {
            delay: STEP,
            action,
        })
    }
}
