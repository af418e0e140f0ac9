//! Putting on the hero's map what has not been seen.

use grid::{Point, Rect, distances};

use super::state::Cards;
use super::tile::Tile;

impl Cards {
    /// Puts on the hero's map all that is not solid rock, and the walls round it.
    pub(super) fn chart(&mut self, centre: Point, radius: i32) {
        for at in Rect::around(centre, radius).points() {
            // A redacted copy's map is unknown up to its edge.
            let is_hollow = !matches!(self.map.get(at), None | Some(Tile::Wall | Tile::Unknown));
            if is_hollow && centre.is_within(radius, at) {
                for near in Rect::around(at, 1).points() {
                    self.known[near] = self.map[near];
                }
            }
        }
    }

    pub(super) fn chart_the_ways(&mut self) {
        let (width, height) = (self.map.width(), self.map.height());
        let steps = distances(width, height, [self.hero.at], |at| {
            self.map[at] != Tile::Wall
        });
        let is_goal = |tile| matches!(tile, Tile::LairDoor | Tile::Ladder | Tile::Bonfire);
        let goals = self.map.iter().filter(|(_, tile)| is_goal(**tile));
        let goals: Vec<Point> = goals.map(|(at, _)| at).collect();
        for goal in goals {
            let nearer = |at: &Point| {
                let is_nearer = |next: &Point| steps[*next].is_some() && steps[*next] < steps[*at];
                at.neighbours().into_iter().find(is_nearer)
            };
            for at in std::iter::successors(Some(goal), nearer) {
                self.chart(at, 0);
            }
        }
    }
}
