//! Ways across the known map. The controls and the bots share these.

use grid::{Point, Route, Search, Travel};

use super::snapshot::View;
use crate::rules::Tile;

/// How many extra steps are worth taking to walk round an enemy.
const LONGEST_DETOUR: i32 = 4;
/// Within so many steps, a chest is opened before anything else is explored.
const CHEST_DETOUR: i32 = 8;

/// What exploring leads to next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Unseen ground, a room to clear, a chest, or a lock that can be opened.
    Explore,
    /// Nothing is left but the boss.
    Lair,
}

impl View {
    /// The shortest known way to the nearest goal, which may be something to nudge. It goes round
    /// enemies where it can, opens no door but a plain one, and crosses no room that is not cleared.
    pub fn route(&self, is_goal: impl Fn(Point) -> bool) -> Option<Route> {
        let obstacles = self.enemies.iter().map(|enemy| enemy.at).collect();
        let travel = self.travel(|at| self.is_way(at), obstacles);
        travel.route(self.hero.at, is_goal)
    }

    /// Every tile of the way that a tap on `goal` takes; empty if there is none. It goes round marked
    /// tiles too, and ends in the first room that would have to be cleared.
    pub fn path_to(&self, goal: Point) -> Vec<Point> {
        let enemies = self.enemies.iter().map(|enemy| enemy.at);
        let obstacles: Vec<Point> = enemies
            .chain(self.marks.iter().map(|(at, _)| *at))
            .collect();
        let peaceful = self.travel(|at| self.is_way(at), obstacles.clone());
        let mut path = peaceful.path(self.hero.at, goal);
        if path.is_empty() {
            let is_passable =
                |at| self.is_ground(at) || self.is_drafted() && self.tile(at).is_shut();
            path = self.travel(is_passable, obstacles).path(self.hero.at, goal);
            let entry = path.iter().position(|at| self.is_uncleared(*at));
            path.truncate(entry.map_or(path.len(), |entry| entry + 1));
        }
        path
    }

    /// A chest nearby comes first, and the boss's door last.
    pub fn explore(&self) -> Option<(Route, Errand)> {
        let mut search = Search::new(self.map.width(), self.map.height());
        let (is_way, is_prize) = (|at| self.is_way(at), |at| self.is_prize(at));
        let near = search.nearest(self.hero.at, CHEST_DETOUR, is_way, is_prize);
        let is_goal = |at| self.is_unexplored(at) || self.quarry.contains(&at);
        let onward = near.or_else(|| self.route(is_goal));
        let lair = || self.route(|at| self.tile(at) == Tile::LairDoor);
        let onward = onward.map(|route| (route, Errand::Explore));
        onward.or_else(|| Some((lair()?, Errand::Lair)))
    }

    /// Whether going there would open a chest or a lock, start a fight, or bring new ground into sight.
    pub(crate) fn is_unexplored(&self, at: Point) -> bool {
        let is_dark = |next| self.tile(next) == Tile::Unknown;
        self.is_prize(at)
            || self.is_uncleared(at)
            || self.is_way(at) && at.neighbours().into_iter().any(is_dark)
    }

    /// It lies in a room that would bar its doors behind the hero.
    pub fn is_uncleared(&self, at: Point) -> bool {
        let mut rooms = self.game.arenas.iter().map(|arena| arena.bounds);
        rooms.any(|room| room.contains(at) && Some(room) != self.game.fight.arena)
    }

    fn is_prize(&self, at: Point) -> bool {
        let tile = self.tile(at);
        matches!(tile, Tile::Chest | Tile::Hoard) || tile.is_locked() && self.can_unlock
    }

    fn is_ground(&self, at: Point) -> bool {
        self.tile(at).is_open() || self.tile(at) == Tile::Door
    }

    fn is_way(&self, at: Point) -> bool {
        self.is_ground(at) && !self.is_uncleared(at)
    }

    fn travel<P>(&self, passable: P, obstacles: Vec<Point>) -> Travel<P> {
        Travel {
            width: self.map.width(),
            height: self.map.height(),
            passable,
            obstacles,
            longest_detour: LONGEST_DETOUR,
        }
    }
}
