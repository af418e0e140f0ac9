//! The tiles that an attack marks.

use grid::{Dir, Point, Rect};

use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Attack, Shape};

/// How far from the hero a boss's patterns spread.
const PATTERN_RADIUS: i32 = 4;

impl Crypt {
    /// Whether the attack would reach the hero from `from`, given that it is in sight.
    pub(super) fn can_aim(&self, attack: &Attack, from: Point) -> bool {
        let hero = self.hero.at;
        from.steps_to(hero) <= attack.range
            && (attack.shape != Shape::Line
                || from.in_line_with(hero).is_some()
                    && self
                        .line(attack, from, from.facing(hero))
                        .any(|at| at == hero))
    }

    pub(super) fn marks_for(&self, attack: &Attack, from: Point) -> Vec<Point> {
        let hero = self.hero.at;
        let pattern = |marked: fn(Point) -> bool| {
            let area = Rect::around(hero, PATTERN_RADIUS).points();
            let is_in_reach = |at| self.floor.arena.is_none_or(|arena| arena.contains(at));
            area.filter(|at| {
                marked(*at - hero) && self.floor.visible.contains(*at) && is_in_reach(*at)
            })
            .collect()
        };
        let mut marks: Vec<Point> = match attack.shape {
            Shape::Spot => vec![hero],
            Shape::Bar => {
                let across = from.facing(hero).clockwise();
                vec![hero, hero.step(across), hero.step(across.opposite())]
            }
            Shape::Line => self.line(attack, from, from.facing(hero)).collect(),
            Shape::Ring => from.ring().to_vec(),
            Shape::Rows => pattern(|offset| offset.y % 2 == 0),
            Shape::Columns => pattern(|offset| offset.x % 2 == 0),
            Shape::Chequer => pattern(|offset| (offset.x + offset.y) % 2 == 0),
            Shape::Saltire => {
                let corners = hero.ring().into_iter().filter(|at| at.steps_to(hero) == 2);
                [hero].into_iter().chain(corners).collect()
            }
        };
        marks.retain(|at| *at != from && self.can_be_struck(*at));
        marks
    }

    /// A shot passes over a pit, but a charge ends in it.
    fn line(&self, attack: &Attack, from: Point, dir: Dir) -> impl Iterator<Item = Point> {
        let lunges = attack.lunges;
        self.line_from(from, dir, attack.range)
            .take_while(move |at| {
                let behind = at.step(dir.opposite());
                !lunges || behind == from || self.pit_at(behind).is_none()
            })
    }

    /// An enemy's marks keep their place beside it when it is moved from `from`.
    pub(super) fn carry_marks(&mut self, index: usize, from: Point) {
        let enemy = &self.floor.enemies[index];
        let Intent::WindUp(attack) = enemy.intent else {
            return;
        };
        if enemy.marks.is_empty() {
            return;
        }
        let marks: Vec<Point> = if attack.shape == Shape::Line {
            self.line(attack, enemy.at, enemy.aim).collect()
        } else {
            let moved = enemy.marks.iter().map(|at| *at + (enemy.at - from));
            let is_in_reach = |at: Point| {
                self.floor
                    .arena
                    .is_none_or(|arena| arena.grown(1).contains(at))
            };
            moved
                .filter(|at| self.can_be_struck(*at) && is_in_reach(*at))
                .collect()
        };
        self.floor.enemies[index].marks = marks;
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
