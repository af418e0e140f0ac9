//! Travel and auto-explore, one step at a time. The screen and the bots share these.

use engine::content::Handle;
use grid::{Dir, Point, Route, Travel};

use super::model::{EnemyView, View};
use crate::content::{Role, Terrain, Tile};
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
    /// The way never crosses the stairs, and never begins with a step that costs health, unless that is the goal.
    /// It is a blow only if an enemy bars the way, or is the goal.
    pub fn step_towards(&self, goal: Point) -> Option<Dir> {
        self.route(true, |at| at == goal).map(|route| route.first)
    }

    /// Every tile of that way, for drawing; empty if there is none.
    pub fn path_to(&self, goal: Point) -> Vec<Point> {
        let wary = self.travel(true, true).path(self.hero.at, goal);
        if wary.is_empty() {
            self.travel(true, false).path(self.hero.at, goal)
        } else {
            wary
        }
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
        let has_room_fights = self.ruleset.has_room_fights();
        // On a chain of rooms, whatever is left behind is a long walk back.
        let is_at_hand = |at| match self.tile(at) {
            Tile::Secret | Tile::Chest | Tile::Station => true,
            Tile::GoldDoor => self.can_cross(at, false),
            _ => self.leads.contains(&at) && self.lies_off_the_way(at),
        };
        let at_hand = has_room_fights
            .then(|| self.route(false, is_at_hand))
            .flatten();
        let is_boss =
            |at| has_room_fights && self.enemy_at(at).is_some_and(|enemy| enemy.kind.is_boss());
        let is_next = |at| is_unexplored(at) || is_boss(at) || self.lies_in_the_next_fight(at);
        (at_hand
            .or_else(|| self.route(false, is_next))
            .map(step(Errand::Explore)))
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

    /// A stage has no stairs to make for, so exploring makes for the room that has not been entered.
    fn lies_in_the_next_fight(&self, at: Point) -> bool {
        let floor = &self.known.floor;
        self.stage.is_some()
            && self.tile(at) == Tile::Floor
            && floor
                .site_at(at)
                .is_some_and(|site| !floor.sites[site].entered)
    }

    fn lies_off_the_way(&self, at: Point) -> bool {
        let room = self.map[at].room(self.ruleset);
        room.is_some_and(|room| matches!(room.role, Role::Vault { .. } | Role::Secret { .. }))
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
        let route = |is_wary| {
            self.travel(through_red_door, is_wary)
                .route(self.hero.at, &is_goal)
        };
        let wary = self.ruleset.has_room_fights().then(|| route(true));
        wary.flatten().or_else(|| route(false))
    }

    /// A wary way keeps off ground that hurts, holds or goes off.
    fn travel(&self, through_red_door: bool, is_wary: bool) -> Travel<impl Fn(Point) -> bool> {
        // A band that is not awake is in sight only from its doorway, so a way round it would be given up at once.
        let is_in_the_way = |enemy: &&EnemyView| enemy.hunting || !self.ruleset.has_room_fights();
        Travel {
            width: self.map.width(),
            height: self.map.height(),
            passable: move |at| {
                let is_bad = |terrain: Handle<Terrain>| terrain.is_shunned() && !terrain.wet;
                let is_costly = self.is_costly(at) && self.enemy_at(at).is_none();
                self.can_cross(at, through_red_door)
                    && !is_costly
                    && !(is_wary && self.terrain_at(at).is_some_and(is_bad))
            },
            obstacles: self
                .enemies
                .iter()
                .filter(is_in_the_way)
                .map(|enemy| enemy.at)
                .collect(),
            longest_detour: LONGEST_DETOUR,
        }
    }
}
