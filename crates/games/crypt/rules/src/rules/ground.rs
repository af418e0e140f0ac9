//! What the ground does to those on it, and to other ground.

use engine::content::Handle;
use grid::{Dir, Point};

use super::event::{Cause, Event};
use super::intent::Intent;
use super::push::Body;
use super::state::Crypt;
use crate::content::{Quirk, Stat, Terrain, Tile, is_whole};

impl Crypt {
    #[inline]
    pub(crate) fn terrain_at(&self, at: Point) -> Option<Handle<Terrain>> {
        self.floor.cells.get(at)?.terrain(self.ruleset)
    }

    pub(super) fn pit_at(&self, at: Point) -> Option<Handle<Terrain>> {
        self.terrain_at(at)
            .filter(|terrain| terrain.tile == Tile::Pit)
    }

    /// Ground that stands in the way, such as a keg.
    pub(crate) fn standing_at(&self, at: Point) -> Option<Handle<Terrain>> {
        self.terrain_at(at)
            .filter(|terrain| terrain.tile == Tile::Obstacle)
    }

    pub(super) fn is_wet(&self, at: Point) -> bool {
        self.terrain_at(at).is_some_and(|terrain| terrain.wet)
    }

    pub(super) fn grown(&self, damage: i32) -> i32 {
        self.ruleset.grown(damage, self.floor.number)
    }

    /// Whether fire spares this body. A boon that does so shows itself.
    pub(super) fn resists_fire(&mut self, body: Body) -> bool {
        match body {
            Body::Hero => {
                self.credit(Stat::Fireproof, None);
                self.has(Stat::Fireproof)
            }
            Body::Enemy(index) => self.floor.enemies[index].kind.has(Quirk::Fireproof),
        }
    }

    /// The ground under a body, unless it flies over it.
    #[inline]
    fn terrain_under(&self, body: Body) -> Option<Handle<Terrain>> {
        self.terrain_at(self.position_of(body))
            .filter(|_| !self.is_flying(body))
    }

    /// The ground acts on a body that has just come onto it.
    #[inline]
    pub(super) fn arrive(&mut self, body: Body) {
        let Some(terrain) = self
            .terrain_under(body)
            .filter(|terrain| terrain.tile == Tile::Floor)
        else {
            return;
        };
        let at = self.position_of(body);
        if terrain.harm > 0 && !self.is_surefooted(body) {
            self.harm(body, self.grown(terrain.harm), Cause::Ground(terrain));
        }
        if let Body::Enemy(index) = body
            && terrain.wet
        {
            let enemy = &mut self.floor.enemies[index];
            enemy.burn = 0;
            if !enemy.marks.is_empty() {
                enemy.marks.clear();
                enemy.intent = Intent::Stunned;
            }
        }
        self.set_off(at, Dir::East);
    }

    fn is_surefooted(&mut self, body: Body) -> bool {
        let is_sure = body == Body::Hero && self.has(Stat::Surefoot);
        if is_sure {
            self.credit(Stat::Surefoot, None);
        }
        is_sure
    }

    /// Whether ground that holds has used up a step of this body's. It is torn by that.
    #[inline]
    pub(super) fn is_held_back(&mut self, body: Body) -> bool {
        let Some(terrain) = self.terrain_under(body).filter(|terrain| terrain.holds) else {
            return false;
        };
        if self.is_surefooted(body) {
            return false;
        }
        let at = self.position_of(body);
        self.floor.set_terrain(at, None);
        self.tell(Event::Tore { terrain, at });
        true
    }

    /// Ground that has a blast is used up by it.
    pub(super) fn set_off(&mut self, at: Point, dir: Dir) {
        if let Some(terrain) = self
            .terrain_at(at)
            .filter(|terrain| terrain.blast.is_some())
        {
            self.floor.set_terrain(at, None);
            self.detonate(terrain, at, dir);
        }
    }

    fn detonate(&mut self, terrain: Handle<Terrain>, at: Point, dir: Dir) {
        if let Some(blast) = terrain.blast {
            self.tell(Event::SetOff { terrain, at });
            self.blast(blast, at, dir, Cause::Ground(terrain));
        }
    }

    /// Pushes ground that stands. It goes off, and if it rolls, only where it stops.
    pub(super) fn knock(&mut self, from: Point, dir: Dir) {
        let Some(terrain) = self.standing_at(from) else {
            return;
        };
        if !terrain.rolls {
            return self.set_off(from, dir);
        }
        self.floor.set_terrain(from, None);
        let mut to = from;
        let is_burning = |at| self.terrain_at(at).is_some_and(|ground| ground.burns > 0);
        while self.is_free(to.step(dir)) && !(terrain.volatile && is_burning(to)) {
            to = to.step(dir);
        }
        let is_lost = self.pit_at(to.step(dir)).is_some() && self.is_vacant(to.step(dir));
        if is_lost {
            to = to.step(dir);
        }
        if to != from {
            self.tell(Event::Rolled { terrain, from, to });
        }
        if !is_lost {
            self.detonate(terrain, to, dir);
        }
    }

    /// Fire reaches a tile.
    pub(super) fn kindle(&mut self, at: Point, dir: Dir) {
        match self.terrain_at(at) {
            Some(terrain) if terrain.volatile => self.set_off(at, dir),
            Some(terrain) => {
                if let Some(lit) = terrain.lit {
                    self.put(at, lit);
                }
            }
            None => {}
        }
    }

    /// Lays ground where it can lie: not over a trap, no fire on water, and nothing that would block the way.
    pub(super) fn lay(&mut self, at: Point, terrain: Handle<Terrain>) {
        if !self
            .floor
            .cells
            .get(at)
            .is_some_and(|cell| cell.bears(true))
        {
            return;
        }
        if terrain.tile != Tile::Floor {
            if self.can_block(at, terrain.tile) {
                self.put(at, terrain);
            }
            return;
        }
        match self.terrain_at(at) {
            Some(old) if old.harm > 0 || old.blast.is_some() => {}
            Some(old) if old.wet && (terrain.burns > 0 || old == terrain) => {}
            Some(old) if old.burns > 0 => self.put(at, terrain.lit.unwrap_or(terrain)),
            _ => self.put(at, terrain),
        }
    }

    fn put(&mut self, at: Point, terrain: Handle<Terrain>) {
        self.floor.set_terrain(at, Some(terrain));
        self.ledger.terrains.insert(terrain);
        self.tell(Event::Laid { at, terrain });
        if let Some(body) = self.body_at(at) {
            self.arrive(body);
        }
    }

    /// Whether floor may become `tile` here. It must cover nothing, and leave every door and all else in reach.
    /// Nothing else closes floor, so no play can cut off a key or the stairs.
    pub(super) fn can_block(&self, at: Point, tile: Tile) -> bool {
        let floor = &self.floor;
        let changed = |other| if other == at { tile } else { floor.tile(other) };
        self.is_free(at)
            && !floor.is_threshold(at)
            && floor.pickups.iter().all(|pickup| pickup.at != at)
            && floor
                .room_at(at)
                .is_some_and(|room| is_whole(room, changed))
    }

    /// Lays so much ground on bare tiles two or three steps from `near`, in line with it if possible, and apart.
    pub(super) fn scatter(&mut self, terrain: Handle<Terrain>, count: u8, near: Point) {
        let Some(room) = self.floor.room_at(near) else {
            return;
        };
        let mut spots: Vec<Point> = room.points().collect();
        let hero = self.hero.at;
        let is_on_the_edge = |at: Point| !room.grown(-1).contains(at);
        spots.sort_by_key(|at| {
            let misses =
                i32::from(at.in_line_with(near).is_none()) + i32::from(is_on_the_edge(*at));
            (
                (at.steps_to(near) - 2).abs() + 2 * misses,
                at.steps_to(hero),
            )
        });
        let present = room
            .points()
            .filter(|at| self.terrain_at(*at) == Some(terrain))
            .count();
        // No more than twice the count, so that a long fight does not fill the room.
        let mut left = usize::from(count).min((2 * usize::from(count)).saturating_sub(present));
        for at in spots {
            let is_apart = at
                .ring()
                .iter()
                .all(|near| self.terrain_at(*near) != Some(terrain));
            let is_bare = self.is_free(at) && self.terrain_at(at).is_none();
            let is_clear = self.floor.pickups.iter().all(|pickup| pickup.at != at);
            if left > 0 && is_bare && is_apart && is_clear {
                self.lay(at, terrain);
                left -= usize::from(self.terrain_at(at).is_some());
            }
        }
    }

    /// Fire spreads by a tile and burns whoever is in it, and ground that passes grows a turn older.
    pub(super) fn run_ground(&mut self) {
        if self.floor.fading.is_empty() {
            return;
        }
        for (at, _) in self.flames() {
            for dir in Dir::ALL {
                self.kindle(at.step(dir), dir);
            }
        }
        for (at, terrain) in self.flames() {
            if let Some(body) = self.body_at(at)
                && !self.is_flying(body)
                && !self.resists_fire(body)
            {
                self.harm(body, self.grown(terrain.burns), Cause::Ground(terrain));
            }
        }
        for (_, turns) in &mut self.floor.fading {
            *turns -= 1;
        }
        while let Some(&(at, _)) = self.floor.fading.iter().find(|(_, turns)| *turns <= 0) {
            self.floor.set_terrain(at, None);
        }
    }

    fn flames(&self) -> Vec<(Point, Handle<Terrain>)> {
        let passing = self
            .floor
            .fading
            .iter()
            .filter_map(|(at, _)| Some((*at, self.terrain_at(*at)?)));
        passing.filter(|(_, terrain)| terrain.burns > 0).collect()
    }
}
