//! Shortest walks in four directions. Ties go by the order of [`Dir::ALL`].

use crate::{BitGrid, Dir, Grid, Point};

/// The start of a shortest walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub first: Dir,
    pub goal: Point,
    pub steps: i32,
}

/// Breadth-first search that keeps its memory from one use to the next.
#[derive(Clone, Debug)]
pub struct Search {
    visited: BitGrid,
    queue: Vec<Route>,
}

impl Search {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            visited: BitGrid::new(width, height),
            queue: Vec::with_capacity(128),
        }
    }

    /// The way to the nearest goal other than `from`, within `limit` steps.
    /// A goal need not be passable, so it can be a monster or a chest.
    pub fn nearest(
        &mut self,
        from: Point,
        limit: i32,
        passable: impl Fn(Point) -> bool,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Route> {
        self.visited.clear();
        self.visited.insert(from);
        self.queue.clear();
        let (mut here, mut first, mut steps) = (from, None, 0);
        let mut taken = 0;
        while steps < limit {
            for (dir, goal) in Dir::ALL.into_iter().zip(here.neighbours()) {
                if !self.visited.insert(goal) {
                    continue;
                }
                let route = Route {
                    first: first.unwrap_or(dir),
                    goal,
                    steps: steps + 1,
                };
                if is_goal(goal) {
                    return Some(route);
                }
                if passable(goal) {
                    self.queue.push(route);
                }
            }
            let next = self.queue.get(taken)?;
            (here, first, steps) = (next.goal, Some(next.first), next.steps);
            taken += 1;
        }
        None
    }
}

/// The first step of a walk that gets nearer to `goal` at every step, if a greedy walker finds one.
/// Such a walk is a shortest one, and costs far less to find than a [`Search`].
pub fn beeline(from: Point, goal: Point, passable: impl Fn(Point) -> bool) -> Option<Dir> {
    let (mut here, mut first) = (from, None);
    while here != goal {
        let main = here.facing(goal);
        let nearer = |dir: &Dir| {
            let next = here.step(*dir);
            next == goal || next.steps_to(goal) < here.steps_to(goal) && passable(next)
        };
        let dir = [main, main.clockwise(), main.clockwise().opposite()]
            .into_iter()
            .find(nearer)?;
        first = first.or(Some(dir));
        here = here.step(dir);
    }
    first
}

/// The steps from the nearest source to each tile; `None` where there is no way.
pub fn distances(
    width: i32,
    height: i32,
    sources: impl IntoIterator<Item = Point>,
    passable: impl Fn(Point) -> bool,
) -> Grid<Option<u16>> {
    let mut steps = Grid::new(width, height, None);
    let mut queue: Vec<(Point, u16)> = sources.into_iter().map(|source| (source, 0)).collect();
    for (source, _) in &queue {
        steps[*source] = Some(0);
    }
    let mut taken = 0;
    while let Some(&(here, walked)) = queue.get(taken) {
        taken += 1;
        for next in here.neighbours() {
            if steps.get(next) == Some(&None) && passable(next) {
                steps[next] = Some(walked + 1);
                queue.push((next, walked + 1));
            }
        }
    }
    steps
}

/// Adds to `reached` every tile that can be walked to from `from` without crossing one already in it.
pub fn reachable(from: Point, passable: impl Fn(Point) -> bool, reached: &mut BitGrid) {
    reached.insert(from);
    let mut open = Vec::with_capacity(64);
    open.push(from);
    while let Some(here) = open.pop() {
        for next in here.neighbours() {
            if passable(next) && reached.insert(next) {
                open.push(next);
            }
        }
    }
}
