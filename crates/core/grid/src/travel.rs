//! Walking to a far tile, round whoever is in the way.

use crate::{Point, Route, Search};

/// What a hero knows of the ways across a map.
pub struct Travel<P> {
    pub width: i32,
    pub height: i32,
    pub passable: P,
    /// Tiles to walk round if that is not too far, such as those that enemies stand on.
    pub obstacles: Vec<Point>,
    /// How many extra steps are worth taking for that.
    pub longest_detour: i32,
}

impl<P: Fn(Point) -> bool> Travel<P> {
    /// The way to the nearest goal, which need not be passable.
    pub fn route(&self, from: Point, is_goal: impl Fn(Point) -> bool) -> Option<Route> {
        let mut search = Search::new(self.width, self.height);
        let direct = search.nearest(from, i32::MAX, &self.passable, &is_goal)?;
        let may_be_in_the_way = |obstacle: &Point| obstacle.steps_to(from) < direct.steps;
        if !self.obstacles.iter().any(may_be_in_the_way) {
            return Some(direct);
        }
        let is_clear = |at| (self.passable)(at) && !self.obstacles.contains(&at);
        let detour = search.nearest(from, direct.steps + self.longest_detour, is_clear, &is_goal);
        detour.or(Some(direct))
    }

    /// Every tile of the way to `goal`, for drawing; empty if there is none.
    pub fn path(&self, from: Point, goal: Point) -> Vec<Point> {
        let route_from = |here| self.route(here, |at| at == goal);
        // The way is chosen anew at each step, as the hero's is, so it needs a bound.
        let most_steps = route_from(from).map_or(0, |route| route.steps + self.longest_detour);
        let mut path = Vec::new();
        let mut here = from;
        for _ in 0..most_steps {
            let Some(route) = route_from(here) else { break };
            here = here.step(route.first);
            path.push(here);
        }
        path
    }
}
