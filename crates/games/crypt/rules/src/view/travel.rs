//! Travel and auto-explore, one step at a time. The screen and the bots share these.

use grid::{Dir, Point, Route, Travel};

use super::model::{EnemyView, View};
use crate::content::Tile;
use crate::rules::Status;

/// How many extra steps are worth taking to walk round an enemy, not through it.
const LONGEST_DETOUR: i32 = 6;

/// The next step of exploring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub dir: Dir,
    pub goal: Point,
    /// How far the goal is, this step included.
    pub steps: i32,
    pub errand: Errand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Unseen ground, an item, a chest, a shimmering wall or an untried station.
    Explore,
    /// Nothing is left but what lies behind the red door.
    RedDoor,
    /// Nothing is left at all.
    Stairs,
}

impl View {
    /// The first step of the shortest known way to `goal`, which may be something to walk into.
    /// The way never crosses the stairs. It is a blow only if an enemy bars the way, or is the goal.
    pub fn step_towards(&self, goal: Point) -> Option<Dir> {
        self.route(true, |at| at == goal).map(|route| route.first)
    }

    /// Every tile of that way, for drawing; empty if there is none.
    pub fn path_to(&self, goal: Point) -> Vec<Point> {
        self.travel(true).path(self.hero.at, goal)
    }

    /// The first step to the nearest thing left to do. The red door and the stairs come last.
    pub fn explore(&self) -> Option<Step> {
        let step = |errand| {
            move |route: Route| Step {
                dir: route.first,
                goal: route.goal,
                steps: route.steps,
                errand,
            }
        };
        let is_unexplored = |at| match self.tile(at) {
            Tile::Unknown | Tile::Secret | Tile::Chest | Tile::Station => true,
            Tile::Floor | Tile::Door | Tile::OpenDoor => {
                !self.seen.contains(at) || self.leads.contains(&at)
            }
            _ => false,
        };
        let is_red_door = |at| self.tile(at) == Tile::RedDoor && self.can_cross(at, true);
        (self.route(false, is_unexplored).map(step(Errand::Explore)))
            .or_else(|| self.route(true, is_red_door).map(step(Errand::RedDoor)))
            .or_else(|| {
                self.route(true, |at| self.tile(at) == Tile::Stairs)
                    .map(step(Errand::Stairs))
            })
    }

    /// Whether travel should stop: since `before`, the hero was hit or something new came into sight.
    pub fn has_news_since(&self, before: &Self) -> bool {
        let is_new_enemy = |enemy: &EnemyView| {
            !before
                .enemies
                .iter()
                .any(|known| known.id == enemy.id && known.hunting == enemy.hunting)
        };
        let is_new_landmark =
            |at| self.is_landmark(at) && !(before.seen.contains(at) && before.is_landmark(at));
        let poison = before
            .hero
            .status(Status::Poison)
            .min(self.ruleset.tuning.poison_damage);
        self.floor != before.floor
            || self.offer.is_some()
            || self.hero.health + poison < before.hero.health
            || !self.marks.is_empty()
            || self.enemies.iter().any(is_new_enemy)
            || self
                .items
                .iter()
                .any(|pickup| !before.leads.contains(&pickup.at))
            || self.visible.iter().any(is_new_landmark)
    }

    pub(super) fn is_landmark(&self, at: Point) -> bool {
        use Tile::{Chest, GoldDoor, RedDoor, Secret, Stairs, Station, VisitedStation};
        matches!(
            self.tile(at),
            Stairs | RedDoor | GoldDoor | Secret | Chest | Station | VisitedStation
        )
    }

    #[inline]
    fn can_cross(&self, at: Point, through_red_door: bool) -> bool {
        match self.tile(at) {
            Tile::Floor | Tile::Door | Tile::OpenDoor => true,
            Tile::RedDoor if !through_red_door => false,
            tile => tile.lock().is_some_and(|key| self.hero.keys.contains(&key)),
        }
    }

    pub(crate) fn route(
        &self,
        through_red_door: bool,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Route> {
        self.travel(through_red_door).route(self.hero.at, is_goal)
    }

    fn travel(&self, through_red_door: bool) -> Travel<impl Fn(Point) -> bool> {
        Travel {
            width: self.map.width(),
            height: self.map.height(),
            passable: move |at| self.can_cross(at, through_red_door),
            obstacles: self.enemies.iter().map(|enemy| enemy.at).collect(),
            longest_detour: LONGEST_DETOUR,
        }
    }
}
