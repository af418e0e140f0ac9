//! Rooms and mazes, after Bob Nystrom: fill what the rooms leave with mazes, join the regions by
//! doorways, and remove the dead ends. Rooms and passages lie on odd coordinates.

use engine::Stream;
use grid::{Dir, Grid, Point, Rect};

use super::plan::{Plan, Warren};
use crate::rules::tile::Tile;

/// How often a passage runs straight on when it can, in percent.
const STRAIGHTNESS: u32 = 70;

/// Zero is solid rock. Rooms are numbered first, so the lair is 1.
type Region = u16;

struct Digger<'a> {
    map: Grid<Tile>,
    regions: Grid<Region>,
    last_region: Region,
    stream: &'a mut Stream,
}

/// `loops` is how often a second way is opened between regions that are already joined, in percent.
pub fn dig(plan: &Plan, rooms: Vec<Rect>, loops: u32, stream: &mut Stream) -> Warren {
    let mut digger = Digger {
        map: Grid::new(plan.width, plan.height, Tile::Wall),
        regions: Grid::new(plan.width, plan.height, 0),
        last_region: 0,
        stream,
    };
    for (index, room) in rooms.iter().enumerate() {
        let is_lair = plan.has_boss && index == 0;
        digger.carve_room(*room, if is_lair { Tile::Carpet } else { Tile::Floor });
    }
    let inside = digger.map.bounds().grown(-1);
    for start in inside.points().filter(|at| at.x % 2 == 1 && at.y % 2 == 1) {
        if digger.map[start] == Tile::Wall {
            digger.grow_maze(start);
        }
    }
    digger.join_regions(plan.has_boss, loops);
    digger.remove_dead_ends();
    let map = digger.map;
    Warren { map, rooms }
}

impl Digger<'_> {
    fn carve_room(&mut self, room: Rect, floor: Tile) {
        self.last_region += 1;
        self.map.fill(room, floor);
        self.regions.fill(room, self.last_region);
    }

    fn carve_passage(&mut self, at: Point) {
        self.map[at] = Tile::Passage;
        self.regions[at] = self.last_region;
    }

    /// A growing tree that always extends its newest branch.
    fn grow_maze(&mut self, start: Point) {
        self.last_region += 1;
        self.carve_passage(start);
        let mut trail = vec![start];
        let mut heading = None;
        let mut ways = Vec::with_capacity(Dir::ALL.len());
        while let Some(&here) = trail.last() {
            let is_rock = |dir: &Dir| self.regions.get(here.stride(*dir, 2)) == Some(&0);
            ways.clear();
            ways.extend(Dir::ALL.into_iter().filter(is_rock));
            let can_go_straight = heading.is_some_and(|dir| ways.contains(&dir));
            let goes_straight = can_go_straight && self.stream.percent(STRAIGHTNESS);
            if !goes_straight {
                heading = self.stream.pick(&ways).copied();
            }
            if let Some(dir) = heading {
                self.carve_passage(here.step(dir));
                self.carve_passage(here.stride(dir, 2));
                trail.push(here.stride(dir, 2));
            } else {
                trail.pop();
            }
        }
    }

    /// Each wall that has a different region on either side.
    fn connectors(&self) -> Vec<(Point, Region, Region)> {
        let inside = self.map.bounds().grown(-1).points();
        let walls = inside.filter(|at| (at.x + at.y) % 2 == 1 && self.regions[*at] == 0);
        let sides = walls.map(|at| {
            let dir = if at.x % 2 == 0 { Dir::East } else { Dir::South };
            let [near, far] = [dir, dir.opposite()].map(|dir| self.regions[at.step(dir)]);
            (at, near.min(far), near.max(far))
        });
        sides.filter(|(_, low, high)| low != high).collect()
    }

    /// Kruskal's algorithm over the connectors, with a few loops.
    fn join_regions(&mut self, has_lair: bool, loops: u32) {
        let mut connectors = self.connectors();
        self.stream.shuffle(&mut connectors);
        // The lair is joined last, so that no way need lead through it.
        let is_lair = |region: Region| has_lair && region == 1;
        connectors.sort_by_key(|(_, low, _)| is_lair(*low));

        let mut leaders: Vec<Region> = (0..=self.last_region).collect();
        let mut opened = Vec::new();
        for (at, low, high) in connectors {
            let (first, second) = (leader(&mut leaders, low), leader(&mut leaders, high));
            let is_new = || !is_lair(low) && !opened.contains(&(low, high));
            if first != second || self.stream.percent(loops) && is_new() {
                leaders[usize::from(first)] = second;
                opened.push((low, high));
                self.map[at] = Tile::Doorway;
            }
        }
    }

    fn remove_dead_ends(&mut self) {
        for mut at in self.map.bounds().grown(-1).points() {
            while matches!(self.map[at], Tile::Passage | Tile::Doorway) {
                let mut exits = at.neighbours().into_iter();
                let mut next_exit = || exits.find(|next| self.map[*next] != Tile::Wall);
                let (exit, None) = (next_exit(), next_exit()) else {
                    break;
                };
                self.map[at] = Tile::Wall;
                at = exit.unwrap_or(at);
            }
        }
    }
}

/// The region that stands for all those joined to this one.
fn leader(leaders: &mut [Region], mut region: Region) -> Region {
    while leaders[usize::from(region)] != region {
        let above = leaders[usize::from(leaders[usize::from(region)])];
        leaders[usize::from(region)] = above;
        region = above;
    }
    region
}
