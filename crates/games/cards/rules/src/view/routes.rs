//! Travel and exploring, one step at a time. The screen and the bots share these.

use grid::{Dir, Point, Route, Search};

use super::View;
use crate::Tile;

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
        self.route_from(self.hero.at, is_goal)
    }

    /// Every tile of the way to `goal`, for drawing; empty if there is none.
    pub fn path_to(&self, goal: Point) -> Vec<Point> {
        let step = |from: &Point| {
            let route = (*from != goal).then(|| self.route_from(*from, |at| at == goal))??;
            Some(from.step(route.first))
        };
        let length = self
            .route(|at| at == goal)
            .map_or(0, |route| route.steps + LONGEST_DETOUR);
        let way = std::iter::successors(Some(self.hero.at), step);
        way.skip(1).take(length as usize).collect()
    }

    /// A chest nearby comes first, and the boss's door last.
    pub fn explore(&self) -> Option<(Route, Errand)> {
        let is_prize = |at| {
            let tile = self.tile(at);
            matches!(tile, Tile::Chest | Tile::Hoard) || tile.is_locked() && self.can_unlock
        };
        let is_frontier = |at: Point| {
            let is_dark = |next| self.tile(next) == Tile::Unknown;
            self.is_way(at) && at.neighbours().into_iter().any(is_dark)
        };
        let near =
            self.search()
                .nearest(self.hero.at, CHEST_DETOUR, |at| self.is_way(at), is_prize);
        let onward = near.or_else(|| {
            self.route(|at| is_prize(at) || is_frontier(at) || self.quarry.contains(&at))
        });
        let lair = || self.route(|at| self.tile(at) == Tile::LairDoor);
        let onward = onward.map(|route| (route, Errand::Explore));
        onward.or_else(|| Some((lair()?, Errand::Lair)))
    }

    /// The way on down a corridor, round its bends, for a hero who last stepped `heading`.
    pub fn way_on(&self, heading: Dir) -> Option<Dir> {
        let leads_on = |dir: &Dir| self.tile(self.hero.at.step(*dir)) != Tile::Wall;
        let ahead = Dir::ALL
            .into_iter()
            .filter(|dir| *dir != heading.opposite());
        let ways: Vec<Dir> = ahead.filter(leads_on).collect();
        match (self.tile(self.hero.at), &ways[..]) {
            (Tile::Passage | Tile::Doorway, [only]) => Some(*only),
            (Tile::Passage, _) => None,
            _ => Some(heading).filter(leads_on),
        }
    }

    /// Whether travel should stop: there is danger, or something new has come into sight.
    pub fn has_news_since(&self, before: &Self) -> bool {
        let is_new_landmark = |at| self.tile(at).is_landmark() && before.tile(at) == Tile::Unknown;
        let was_seen = |id| before.enemies.iter().any(|enemy| enemy.id == id);
        self.ending.is_some()
            || self.camp.is_some()
            || self.hero.health < before.hero.health
            || self.finds.len() > before.finds.len()
            || !self.marks.is_empty()
            || self
                .enemies
                .iter()
                .any(|enemy| enemy.is_awake() || !was_seen(enemy.id))
            || self.visible.iter().any(is_new_landmark)
    }

    fn search(&self) -> Search {
        Search::new(self.map.width(), self.map.height())
    }

    fn is_way(&self, at: Point) -> bool {
        self.tile(at).is_open() || self.tile(at) == Tile::Door
    }

    fn route_from(&self, from: Point, is_goal: impl Fn(Point) -> bool) -> Option<Route> {
        let mut search = self.search();
        let is_way = |at| self.is_way(at);
        let direct = search.nearest(from, i32::MAX, is_way, &is_goal)?;
        if self.enemies.is_empty() {
            return Some(direct);
        }
        let is_clear = |at| is_way(at) && self.enemies.iter().all(|enemy| enemy.at != at);
        let detour = search.nearest(from, direct.steps + LONGEST_DETOUR, is_clear, &is_goal);
        detour.or(Some(direct))
    }
}
