//! The tiles that an attack marks.

use grid::{Dir, Point, Rect};

use super::enemy::Enemy;
use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Attack, Shape};

/// How far from the hero a boss's patterns spread.
const PATTERN_RADIUS: i32 = 4;

impl Crypt {
    /// Whether the attack would reach the hero from `from`, given that it is in sight.
    pub(super) fn can_aim(&self, attack: &Attack, from: Point) -> bool {
        self.reaches(attack, from, self.hero.at)
    }

    /// The hero's tile; or if the hero is driven from that already, a tile to dodge to that is still safe.
    pub(super) fn choose_target(&self, attack: &Attack, attacker: &Enemy) -> Point {
        let (hero, enemies) = (self.hero.at, &self.floor.enemies);
        let flanks = self
            .ruleset
            .tuning
            .fights
            .flank_from
            .is_some_and(|floor| self.floor.number >= floor);
        let is_threatened = |at: Point| {
            let mut others = enemies
                .iter()
                .filter(|other| other.id != attacker.id && other.memory > 0);
            others.any(|other| {
                other.marks.contains(&at)
                    || other.intent == Intent::Strike && other.at.steps_to(at) == 1
            })
        };
        if !flanks || !attack.shape.is_aimed() || !is_threatened(hero) {
            return hero;
        }
        let is_a_refuge = |at: &Point| {
            self.is_free(*at)
                && !is_threatened(*at)
                && !self.floor.cells[*at].is_shunned(self.ruleset)
        };
        let mut refuges = hero.neighbours().into_iter().filter(is_a_refuge);
        refuges
            .find(|at| self.reaches(attack, attacker.at, *at))
            .unwrap_or(hero)
    }

    fn reaches(&self, attack: &Attack, from: Point, target: Point) -> bool {
        from.steps_to(target) <= attack.range
            && (attack.shape != Shape::Line
                || from.in_line_with(target).is_some()
                    && self
                        .line(attack, from, from.facing(target))
                        .any(|at| at == target))
    }

    pub(super) fn marks_for(&self, attack: &Attack, from: Point, target: Point) -> Vec<Point> {
        let pattern = |marked: fn(Point) -> bool| {
            let area = Rect::around(target, PATTERN_RADIUS).points();
            let is_in_reach = |at| self.floor.arena.is_none_or(|arena| arena.contains(at));
            area.filter(|at| {
                marked(*at - target) && self.floor.visible.contains(*at) && is_in_reach(*at)
            })
            .collect()
        };
        let mut marks: Vec<Point> = match attack.shape {
            Shape::Spot => vec![target],
            Shape::Bar => {
                let across = from.facing(target).clockwise();
                vec![target, target.step(across), target.step(across.opposite())]
            }
            Shape::Line => self.line(attack, from, from.facing(target)).collect(),
            Shape::Ring => from.ring().to_vec(),
            Shape::Rows => pattern(|offset| offset.y % 2 == 0),
            Shape::Columns => pattern(|offset| offset.x % 2 == 0),
            Shape::Chequer => pattern(|offset| (offset.x + offset.y) % 2 == 0),
            Shape::Saltire => {
                let corners = target
                    .ring()
                    .into_iter()
                    .filter(|at| at.steps_to(target) == 2);
                [target].into_iter().chain(corners).collect()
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
