//! Walking without a press for each step, and when it must stop.

use cards::{Errand, Tile, View};
use grid::{Dir, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journey {
    /// While a key is held: straight on in a room, and round the bends of a corridor.
    Onward(Dir),
    To(Point),
    Explore,
}

impl Journey {
    /// The next step, if it may be taken unasked. Only a journey to a thing nudges it, and the
    /// boss's door is opened by nothing else.
    pub fn next_step(self, view: &View) -> Option<Dir> {
        let dir = match self {
            Self::Onward(heading) => view.way_on(heading),
            Self::To(goal) => view.route(|at| at == goal).map(|route| route.first),
            Self::Explore => view.explore().and_then(|(route, errand)| {
                (errand == Errand::Explore || route.steps > 1).then_some(route.first)
            }),
        }?;
        let to = view.hero.at.step(dir);
        let may_enter = view.tile(to).is_open() || !matches!(self, Self::Onward(_));
        (may_enter && view.field().enemy_at(to).is_none()).then_some(dir)
    }

    /// What is left of it after a step `dir`, from `before` to `after`.
    pub fn after(self, dir: Dir, before: &View, after: &View) -> Option<Self> {
        match self {
            _ if after.has_news_since(before) => None,
            Self::To(goal) if before.hero.at.step(dir) == goal => None,
            Self::Onward(_) => Some(Self::Onward(dir)),
            _ => Some(self),
        }
    }
}

/// Whether walking into it can do nothing at all.
pub fn is_solid(tile: Tile) -> bool {
    matches!(tile, Tile::Wall | Tile::EmptyChest | Tile::Ashes)
}

/// Where a tap on `at` should lead: there, or if that is in the dark, to the nearest known ground.
pub fn goal_for(view: &View, at: Point) -> Option<Point> {
    match view.tile(at) {
        Tile::Unknown => {
            let ground = view.map.iter().filter(|(_, tile)| tile.is_open());
            ground
                .map(|(near, _)| near)
                .min_by_key(|near| near.steps_to(at))
        }
        tile => (!is_solid(tile)).then_some(at),
    }
}
