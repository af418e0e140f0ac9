//! The tiles that an attack marks.

use grid::{Point, Rect};

use super::state::Crypt;
use crate::content::{Attack, Shape};

/// How far from the hero the Warden's patterns spread.
const PATTERN_RADIUS: i32 = 4;

impl Crypt {
    /// Whether the attack would reach the hero from `from`, given that it is in sight.
    pub(super) fn can_aim(&self, attack: &Attack, from: Point) -> bool {
        let hero = self.hero.at;
        from.steps_to(hero) <= attack.range
            && (attack.shape != Shape::Line
                || from.in_line_with(hero).is_some()
                    && self.line(attack, from).any(|at| at == hero))
    }

    pub(super) fn marks_for(&self, attack: &Attack, from: Point) -> Vec<Point> {
        let hero = self.hero.at;
        let pattern = |marked: fn(Point) -> bool| {
            let area = Rect::around(hero, PATTERN_RADIUS).points();
            area.filter(|at| marked(*at - hero) && self.floor.visible.contains(*at))
                .collect()
        };
        let mut marks: Vec<Point> = match attack.shape {
            Shape::Spot => vec![hero],
            Shape::Bar => {
                let across = from.facing(hero).clockwise();
                vec![hero, hero.step(across), hero.step(across.opposite())]
            }
            Shape::Line => self.line(attack, from).collect(),
            Shape::Ring => from.ring().to_vec(),
            Shape::Rows => pattern(|offset| offset.y % 2 == 0),
            Shape::Columns => pattern(|offset| offset.x % 2 == 0),
            Shape::Chequer => pattern(|offset| (offset.x + offset.y) % 2 == 0),
        };
        marks.retain(|at| *at != from && self.floor.tile(*at).is_walkable());
        marks
    }

    fn line(&self, attack: &Attack, from: Point) -> impl Iterator<Item = Point> {
        let dir = from.facing(self.hero.at);
        let tiles = (1..=attack.range).map(move |steps| from.stride(dir, steps));
        tiles.take_while(|at| {
            self.floor.tile(*at).is_walkable() && !self.floor.tile(*at).is_opaque()
        })
    }

    /// Where a lunge from `from` through these marks ends, if it moves the attacker at all.
    pub(super) fn landing(&self, attack: &Attack, from: Point, marks: &[Point]) -> Option<Point> {
        let target = *marks.first()?;
        if attack.shape == Shape::Line {
            let path = marks
                .iter()
                .copied()
                .take(attack.stride.map_or(marks.len(), usize::from));
            return path.take_while(|at| self.is_free(*at)).last();
        }
        let short = target.step(target.facing(from));
        [target, short].into_iter().find(|at| self.is_free(*at))
    }
}
