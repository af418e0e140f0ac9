//! Walking without a press for each step, and when it must stop. It is for the screen: the rules see only the steps.

use grid::{Dir, Point};

use crate::content::Tile;
use crate::view::{Errand, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// While a key or the pad is held.
    Straight(Dir),
    To(Point),
    /// It ends when the errand changes, so the red door and the stairs each take a press of their own.
    Explore(Errand),
}

impl Walk {
    /// The next step, if it is one that may be taken unasked: never a blow, and never into harm.
    pub fn next_step(self, view: &View) -> Option<Dir> {
        let dir = match self {
            Self::Straight(dir) => {
                let to = view.hero.at.step(dir);
                Some(dir).filter(|_| {
                    is_plain_going(view.tile(to))
                        && view
                            .terrain_at(to)
                            .is_none_or(|ground| !ground.is_shunned())
                })
            }
            Self::To(goal) if goal == view.hero.at => None,
            Self::To(goal) => view.step_towards(goal),
            Self::Explore(errand) => view
                .explore()
                .filter(|step| step.errand == errand)
                .map(|step| step.dir),
        }?;
        let to = view.hero.at.step(dir);
        (view.enemy_at(to).is_none() && !view.is_costly(to)).then_some(dir)
    }

    /// Whether it goes on after a step from `before` to `after`.
    pub fn goes_on(self, before: &View, after: &View) -> bool {
        let has_opened_its_goal =
            matches!(self, Self::To(goal) if before.hero.at.steps_to(goal) == 1);
        !has_opened_its_goal && !after.in_danger() && !after.has_news_since(before)
    }
}

fn is_plain_going(tile: Tile) -> bool {
    tile.is_walkable() && tile != Tile::Stairs
}

/// Where a tap on `at` should lead: there, or if that is in the dark, to the nearest ground that is known.
pub(super) fn goal_for(view: &View, at: Point) -> Option<Point> {
    match view.tile(at) {
        Tile::Unknown => view.map.nearest(at, |cell| is_plain_going(cell.tile)),
        _ if view.is_solid(at) => None,
        // A walk must not end by setting a keg off.
        Tile::Obstacle if view.hero.at.steps_to(at) > 1 => None,
        _ => Some(at),
    }
}
