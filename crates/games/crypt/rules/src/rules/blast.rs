//! Blasts: the one way in which skills, boons, attacks and the ground act on tiles.

use grid::{Dir, Point};

use super::event::{Cause, Event};
use super::push::Body;
use super::state::Crypt;
use crate::content::{Area, Blast, Element, Tile, percent_of};

/// No room is longer than this.
const ACROSS_A_ROOM: i32 = 12;

/// A tile, and the way in which a blast travels over it.
pub type Swept = (Point, Dir);

impl Crypt {
    pub(super) fn blast(&mut self, blast: Blast, at: Point, dir: Dir, cause: Cause) {
        let mut tiles = self.area(blast.area, at, dir);
        if blast.element == Some(Element::Shock) {
            self.conduct(&mut tiles, cause);
        }
        if blast.damage > 0 || blast.weapon > 0 || blast.push != 0 || blast.element.is_some() {
            self.tell(Event::Blasted {
                tiles: tiles.iter().map(|(at, _)| *at).collect(),
                element: blast.element,
                cause,
            });
        }
        self.sweep(blast, &tiles, cause);
    }

    /// In a fixed order: damage and stuns, then the ground, then pushes from the far end back.
    pub(super) fn sweep(&mut self, blast: Blast, tiles: &[Swept], cause: Cause) {
        let struck = tiles
            .iter()
            .filter_map(|(at, dir)| Some((self.body_at(*at)?, *dir)));
        let struck: Vec<(Body, Dir)> = struck
            .filter(|(body, _)| !self.is_source(*body, cause))
            .collect();
        let damage = match cause {
            Cause::Hero => blast.damage + percent_of(self.plain_damage(None), blast.weapon),
            _ => self.grown(blast.damage),
        };
        let is_fire = blast.element == Some(Element::Fire);
        for &(body, _) in &struck {
            if damage > 0 && !(is_fire && self.resists_fire(body)) {
                let cracks = self.widen_cracks(body, blast);
                self.harm(body, damage + cracks, cause);
            }
            if let Body::Enemy(index) = body
                && blast.stuns
            {
                self.stagger(index);
            }
        }
        for &(at, dir) in tiles {
            if blast.push > 0 {
                self.knock(at, dir);
            } else if damage > 0 && self.standing_at(at).is_some() {
                self.set_off(at, dir);
            }
            if is_fire {
                self.kindle(at, dir);
            }
            if let Some(terrain) = blast.lays
                && !(cause == Cause::Hero && at == self.hero.at)
            {
                self.lay(at, terrain);
            }
        }
        if blast.push != 0 {
            for &(body, dir) in struck.iter().rev() {
                self.push(body, dir, blast.push, cause);
            }
        }
    }

    /// What an enemy's cracks add to a blast that is a blow of the hero's weapon. That makes another.
    fn widen_cracks(&mut self, body: Body, blast: Blast) -> i32 {
        match body {
            Body::Enemy(index) if blast.weapon > 0 => {
                let enemy = &mut self.floor.enemies[index];
                let cracks = enemy.cracks;
                enemy.crack();
                cracks
            }
            _ => 0,
        }
    }

    /// Nobody is hit by a blast of their own.
    fn is_source(&self, body: Body, cause: Cause) -> bool {
        match (body, cause) {
            (Body::Hero, Cause::Hero) => true,
            (Body::Enemy(index), Cause::Enemy(foe)) => self.floor.enemies[index].id == foe.id,
            _ => false,
        }
    }

    fn area(&self, area: Area, centre: Point, dir: Dir) -> Vec<Swept> {
        let outwards = |at: Point| (at, if at == centre { dir } else { centre.facing(at) });
        let around = |others: &[Point]| {
            [centre]
                .iter()
                .chain(others)
                .copied()
                .map(outwards)
                .collect()
        };
        let ray = |dir: Dir, length| self.line_from(centre, dir, length).map(move |at| (at, dir));
        let mut tiles: Vec<Swept> = match area {
            Area::Spot => around(&[]),
            Area::Cross => around(&centre.neighbours()),
            Area::Square => around(&centre.ring()),
            Area::Ahead(length) => ray(dir, length.into()).collect(),
            Area::Rays => Dir::ALL
                .into_iter()
                .flat_map(|dir| ray(dir, ACROSS_A_ROOM))
                .collect(),
            Area::Room => {
                let room = self.floor.room_at(centre).into_iter();
                room.flat_map(|room| room.points()).map(outwards).collect()
            }
        };
        tiles.retain(|(at, _)| self.can_be_struck(*at));
        tiles
    }

    /// Floor, a pit, or ground that stands.
    #[inline]
    pub(super) fn can_be_struck(&self, at: Point) -> bool {
        self.floor
            .cells
            .get(at)
            .is_some_and(|cell| cell.tile.is_walkable() || cell.has_terrain())
    }

    /// The tiles that a shot passes. It ends on the first ground that stands, and short of anything else.
    pub(super) fn line_from(
        &self,
        from: Point,
        dir: Dir,
        length: i32,
    ) -> impl Iterator<Item = Point> {
        let tiles = (1..=length).map(move |steps| from.stride(dir, steps));
        tiles.take_while(move |at| {
            let behind = at.step(dir.opposite());
            let is_past_an_obstacle = behind != from && self.floor.tile(behind) == Tile::Obstacle;
            self.can_be_struck(*at) && !self.floor.tile(*at).is_opaque() && !is_past_an_obstacle
        })
    }

    /// Adds the water and the bodies that a shock runs on to.
    pub(super) fn conduct(&self, tiles: &mut Vec<Swept>, cause: Cause) {
        let conducts = |at: Point| {
            let has_a_body = self
                .body_at(at)
                .is_some_and(|body| !self.is_source(body, cause));
            self.can_be_struck(at) && (has_a_body || self.is_wet(at))
        };
        let mut next = 0;
        while let Some(&(at, _)) = tiles.get(next) {
            next += 1;
            if !conducts(at) {
                continue;
            }
            for dir in Dir::ALL {
                let near = at.step(dir);
                if conducts(near) && tiles.iter().all(|(known, _)| *known != near) {
                    tiles.push((near, dir));
                }
            }
        }
    }
}
