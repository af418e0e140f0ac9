//! Moving a body against its will. The rule is the same for the hero and for enemies.

use engine::content::Handle;
use grid::{Dir, Point};

use super::enemy::Enemy;
use super::event::{Cause, Event, Gait, Wound};
use super::intent::Intent;
use super::state::Crypt;
use super::status::Status;
use crate::content::{Quirk, Stat, Terrain, Tile, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Hero,
    Enemy(usize),
}

impl Crypt {
    pub(super) fn body_at(&self, at: Point) -> Option<Body> {
        if at == self.hero.at {
            return Some(Body::Hero);
        }
        self.floor.enemy_at(at).map(Body::Enemy)
    }

    pub(super) fn position_of(&self, body: Body) -> Point {
        match body {
            Body::Hero => self.hero.at,
            Body::Enemy(index) => self.floor.enemies[index].at,
        }
    }

    pub(super) fn is_alive(&self, body: Body) -> bool {
        match body {
            Body::Hero => self.ending.is_none(),
            Body::Enemy(index) => self.floor.enemies[index].health > 0,
        }
    }

    pub(super) fn is_flying(&self, body: Body) -> bool {
        matches!(body, Body::Enemy(index) if self.floor.enemies[index].flies())
    }

    /// An enemy could stand here.
    #[inline]
    pub(crate) fn is_free(&self, at: Point) -> bool {
        let is_confined = self.ruleset.has_room_fights();
        self.floor
            .cells
            .get(at)
            .is_some_and(|cell| cell.bears(is_confined))
            && self.is_vacant(at)
    }

    #[inline]
    pub(super) fn is_vacant(&self, at: Point) -> bool {
        !self.floor.occupied.contains(at) && at != self.hero.at
    }

    /// Whether a push from the hero would move it.
    pub(super) fn would_give_way(&self, enemy: &Enemy) -> bool {
        let to = self.behind(enemy);
        let is_drop = self.floor.tile(to) == Tile::Pit && !enemy.kind.is_boss();
        !enemy.kind.has(Quirk::Heavy) && (self.is_free(to) || is_drop)
    }

    pub(super) fn harm(&mut self, body: Body, damage: i32, cause: Cause) {
        match (body, cause) {
            (Body::Hero, _) => self.harm_hero(damage, cause),
            (Body::Enemy(index), Cause::Hero) => self.wound(index, damage, Wound::Effect),
            (Body::Enemy(index), Cause::Enemy(_)) => self.wound(index, damage, Wound::FriendlyFire),
            (Body::Enemy(index), Cause::Ground(terrain)) => {
                self.wound(index, damage, Wound::Ground(terrain))
            }
            (Body::Enemy(index), Cause::Slam) => self.wound(index, damage, Wound::Slam),
        }
    }

    /// An enemy loses whatever it meant to do, and is open on the turn after.
    pub(super) fn stagger(&mut self, index: usize) {
        let enemy = &mut self.floor.enemies[index];
        if enemy.health > 0 {
            (enemy.intent, enemy.rest) = (Intent::Stunned, enemy.rest.max(1));
            enemy.marks.clear();
            self.tell_of(index, |foe| Event::EnemyAfflicted {
                foe,
                status: Status::Stun,
            });
        }
    }

    /// Moves a body so many tiles along `dir`, or with a negative length pulls it the other way. A pull never slams.
    pub(super) fn push(&mut self, body: Body, dir: Dir, length: i32, cause: Cause) {
        if !self.is_alive(body) || self.stands_firm(body) {
            return;
        }
        let (is_pull, from) = (length < 0, self.position_of(body));
        let dir = if is_pull { dir.opposite() } else { dir };
        let mut left = length.abs();
        if cause == Cause::Hero {
            left += self.stat(Stat::Force);
            self.credit(Stat::Force, None);
        }
        while left > 0 && self.is_alive(body) {
            let to = self.position_of(body).step(dir);
            let pit = self.pit_at(to).filter(|_| self.is_vacant(to));
            if let Some(pit) = pit.filter(|_| !self.is_flying(body)) {
                self.drop_into(body, to, pit);
                break;
            }
            if pit.is_none() && !self.is_free(to) {
                if !is_pull {
                    self.slam(body, to, dir);
                }
                break;
            }
            let ground = self.terrain_at(to).filter(|_| !self.is_flying(body));
            self.shift(body, to);
            left = match ground {
                Some(ground) if ground.holds => 0,
                Some(ground) if ground.slippery => (left - 1).max(1),
                _ => left - 1,
            };
        }
        if let Body::Enemy(index) = body
            && self.position_of(body) != from
        {
            self.fire(Trigger::Pushed, Some(index));
        }
    }

    fn stands_firm(&mut self, body: Body) -> bool {
        match body {
            Body::Hero if self.has(Stat::Anchored) => self.credit(Stat::Anchored, None),
            Body::Enemy(index) if self.floor.enemies[index].kind.has(Quirk::Heavy) => {
                self.tell_of(index, |foe| Event::Unmoved { foe });
            }
            _ => return false,
        }
        true
    }

    fn shift(&mut self, body: Body, to: Point) {
        match body {
            Body::Hero => {
                self.tell(Event::HeroPushed {
                    from: self.hero.at,
                    to,
                });
                self.place_hero(to);
            }
            Body::Enemy(index) => self.move_enemy(index, to, Gait::Pushed),
        }
    }

    /// An enemy falls. A boss is stunned at the edge, and the hero is hurt there.
    pub(super) fn drop_into(&mut self, body: Body, at: Point, pit: Handle<Terrain>) {
        match body {
            Body::Hero => self.harm_hero(self.grown(pit.harm), Cause::Ground(pit)),
            Body::Enemy(index) if self.floor.enemies[index].kind.is_boss() => self.stagger(index),
            Body::Enemy(index) => {
                self.move_enemy(index, at, Gait::Pushed);
                self.ledger.falls += 1;
                self.wound(index, self.floor.enemies[index].health, Wound::Fall);
            }
        }
    }

    fn slam(&mut self, body: Body, into: Point, dir: Dir) {
        let damage = self.grown(self.ruleset.tuning.slam_damage);
        let other = self
            .body_at(into)
            .filter(|_| self.ruleset.tuning.switches.pushes_carry);
        for victim in [Some(body), other].into_iter().flatten() {
            self.harm(victim, damage, Cause::Slam);
        }
        self.knock(into, dir);
        if let Body::Enemy(index) = body {
            self.fire(Trigger::Slam, Some(index));
        }
    }
}
