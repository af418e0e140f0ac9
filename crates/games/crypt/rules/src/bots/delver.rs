//! What every bot does between fights: exploring, following enemies and going back to shops.

use engine::{Bot, Decision, Millis, Seat, Stat};
use grid::Point;

use super::rewards::{self, Picks};
use super::{lookahead, tactics};
use crate::content::{Role, Tile};
use crate::rules::{Action, Crypt};
use crate::view::{Errand, View};

/// The pace assumed of a person: a step of travel, a turn with an enemy in sight, a turn of a room's fight, and
/// a choice of reward.
const STEP: Millis = 200;
const FIGHT: Millis = 1000;
const PUZZLE: Millis = 2500;
const CHOICE: Millis = 7000;

/// The ids of the counts of actions with no enemy in sight, and with three or more.
pub const ALONE: &str = "actions_alone";
pub const CROWDED: &str = "actions_crowded";
const CROWD: usize = 3;

/// How a bot fights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Careful,
    /// As careful, without skills.
    Plain,
    Reckless,
}

pub struct Delver {
    manner: Manner,
    picks: Picks,
    /// Turns since an enemy was last hurt.
    idle_turns: i32,
    /// The health of the enemies in the room, when it was least.
    least_opposition: i32,
    alone: u32,
    crowded: u32,
    /// Where an enemy was last seen, and on which floor.
    quarry: Option<(i32, Point)>,
    /// The stations that it has gone back to, by floor.
    revisited: Vec<(i32, Point)>,
}

impl Delver {
    pub fn new(manner: Manner, picks: Picks) -> Self {
        Self {
            manner,
            picks,
            idle_turns: 0,
            least_opposition: i32::MAX,
            alone: 0,
            crowded: 0,
            quarry: None,
            revisited: Vec::new(),
        }
    }

    fn fight(&mut self, view: &View) -> Option<Action> {
        let nearest = view.nearest_enemy();
        self.quarry = nearest.map(|enemy| (view.floor, enemy.at)).or(self.quarry);
        let action = match self.manner {
            Manner::Careful | Manner::Plain => tactics::careful(view, self.idle_turns)?,
            Manner::Reckless => tactics::reckless(view)?,
        };
        let strikes =
            matches!(action, Action::Move(dir) if view.enemy_at(view.hero.at.step(dir)).is_some());
        self.idle_turns = if strikes { 0 } else { self.idle_turns + 1 };
        Some(action)
    }

    /// A room's fight is played out a turn ahead, by the rules.
    fn fight_in_room(&mut self, known: &Crypt) -> Action {
        let opposition: i32 = known
            .floor
            .enemies
            .iter()
            .filter(|enemy| !enemy.summoned)
            .map(|enemy| enemy.health)
            .sum();
        self.idle_turns = if opposition < self.least_opposition {
            0
        } else {
            self.idle_turns + 1
        };
        self.least_opposition = self.least_opposition.min(opposition);
        lookahead::best_action(known, self.manner == Manner::Careful, self.idle_turns)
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
        let worth_it =
            floor == view.floor && !view.ruleset.has_room_fights() && !view.visible.contains(at);
        let dir = view.step_towards(at).filter(|_| worth_it)?;
        self.quarry = Some((floor, at));
        Some(Action::Move(dir))
    }

    fn explore(&mut self, view: &View) -> Option<Action> {
        self.idle_turns = (self.idle_turns - 1).max(0);
        let Some(step) = view.explore() else {
            return view.step_towards(self.last_resort(view)?).map(Action::Move);
        };
        // On a chain of rooms, a merchant who has been passed is too far back.
        if step.errand != Errand::Explore
            && !view.ruleset.has_room_fights()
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
        let known = seat.redacted();
        let in_sight = known.floor.enemies.len();
        self.alone += u32::from(in_sight == 0);
        self.crowded += u32::from(in_sight >= CROWD);
        let is_in_a_room_fight = known.floor.arena.is_some();
        if is_in_a_room_fight && known.offers.is_empty() && self.manner != Manner::Reckless {
            return Some(Decision {
                delay: PUZZLE,
                action: self.fight_in_room(&known),
            });
        }
        self.least_opposition = i32::MAX;
        let view = View::of(known);
        if let Some(offer) = &view.offer {
            return Some(Decision {
                delay: CHOICE,
                action: Action::Choose(self.picks.choose(&view, offer)?),
            });
        }
        // A band that is not awake is left alone until exploring leads into its room.
        let can_fight = is_in_a_room_fight || !view.ruleset.has_room_fights();
        if can_fight
            && (!view.enemies.is_empty() || !view.marks.is_empty())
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

    fn stats(&self) -> Vec<Stat> {
        vec![
            Stat::new(ALONE, "Actions with no enemy in sight", self.alone),
            Stat::new(CROWDED, "Actions with three or more in sight", self.crowded),
        ]
    }
}
