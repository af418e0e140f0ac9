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
    /// Unseen ground, a chest, or a lock that can be opened.
    Explore,
    /// Nothing is left but the boss.
    Lair,
}

impl View {
    /// The shortest known way to the nearest goal, which may be something to nudge. It goes round
    /// enemies where it can, and opens no door but a plain one.
    pub fn route(&self, is_goal: impl Fn(Point) -> bool) -> Option<Route> {
        self.travel().route(self.hero.at, is_goal)
    }

    /// Every tile of the way to `goal`, for drawing; empty if there is none.
    pub fn path_to(&self, goal: Point) -> Vec<Point> {
        self.travel().path(self.hero.at, goal)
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

    /// Whether going there would open a chest or a lock, or bring new ground into sight.
    pub(crate) fn is_unexplored(&self, at: Point) -> bool {
        let is_dark = |next| self.tile(next) == Tile::Unknown;
        self.is_prize(at) || self.is_way(at) && at.neighbours().into_iter().any(is_dark)
    }

    fn is_prize(&self, at: Point) -> bool {
        let tile = self.tile(at);
        matches!(tile, Tile::Chest | Tile::Hoard) || tile.is_locked() && self.can_unlock
    }

    fn is_way(&self, at: Point) -> bool {
        self.tile(at).is_open() || self.tile(at) == Tile::Door
    }

    fn travel(&self) -> Travel<impl Fn(Point) -> bool> {
        Travel {
            width: self.map.width(),
            height: self.map.height(),
            passable: |at| self.is_way(at),
            obstacles: self.enemies.iter().map(|enemy| enemy.at).collect(),
            longest_detour: LONGEST_DETOUR,
        }
    }
}
