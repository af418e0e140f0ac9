//! Blows, wounds and deaths.

use grid::Point;
use serde::Serialize;

use super::enemy::Enemy;
use super::event::{Event, Foe, Gait, Wound};
use super::intent::Intent;
use super::state::{Crypt, Ending};
use crate::content::{Bite, Deed, Harm, Mind, Stat, Trigger, Whom, percent_of};

/// A fight wakes enemies in sight within this many steps.
const EARSHOT: i32 = 6;

/// What the hero's next blow on an enemy would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Blow {
    pub damage: i32,
    /// A shield would stop it, and its bearer strike back.
    pub blocked: bool,
    pub opening: bool,
    pub stuns: bool,
    /// The enemy would be driven back a tile.
    pub pushes: bool,
}

impl Crypt {
    /// The damage of a blow before fury, openings and breath.
    pub(crate) fn plain_damage(&self, target: Option<&Enemy>) -> i32 {
        (self.hero.weapon.damage() + self.hero.honed + self.stat_against(Stat::Damage, target))
            .max(1)
    }

    pub(crate) fn blow_on(&self, enemy: &Enemy) -> Blow {
        if enemy.intent == Intent::Guard && !self.has(Stat::Sunder) {
            return Blow {
                blocked: true,
                ..Blow::default()
            };
        }
        let opening = enemy.intent.is_opening();
        let mut damage = self.plain_damage(Some(enemy));
        if opening {
            damage = percent_of(
                damage,
                100 + self.ruleset.tuning.hero.opening + self.stat(Stat::Opening),
            );
        }
        if self.hero.winded {
            damage = percent_of(damage, 50);
        }
        let causes = |harm| {
            self.deeds_of_blow(enemy)
                .any(|deed| deed == Deed::Foes(Whom::Target, harm))
        };
        Blow {
            damage: damage + self.hero.fury,
            blocked: false,
            opening,
            stuns: causes(Harm::Stun),
            pushes: causes(Harm::Push) && self.is_free(self.behind(enemy)),
        }
    }

    pub(super) fn strike(&mut self, index: usize) {
        let enemy = &self.floor.enemies[index];
        let (foe, blow) = (enemy.foe(), self.blow_on(enemy));
        let deeds: Vec<Deed> = self.deeds_of_blow(enemy).collect();
        self.tell(Event::HeroStruck {
            from: self.hero.at,
            foe,
            weapon: self.hero.weapon,
        });
        if blow.blocked {
            self.tell(Event::Blocked { foe });
            self.strike_hero(index);
        } else {
            self.hero.fury = 0;
            self.hero.blows += 1;
            self.ledger.openings += i32::from(blow.opening);
            self.ledger.hardest_blow = self.ledger.hardest_blow.max(blow.damage);
            self.wound(
                index,
                blow.damage,
                if blow.opening {
                    Wound::Opening
                } else {
                    Wound::Blow
                },
            );
            for deed in deeds {
                self.enact(deed, Some(index));
            }
        }
        self.make_noise();
    }

    pub(super) fn make_noise(&mut self) {
        for index in 0..self.floor.enemies.len() {
            let at = self.floor.enemies[index].at;
            if at.steps_to(self.hero.at) <= EARSHOT && self.floor.visible.contains(at) {
                self.rouse(index);
            }
        }
    }

    /// The dead stay in the list, so that indexes hold, until [`Crypt::reap`].
    pub(super) fn wound(&mut self, index: usize, amount: i32, wound: Wound) {
        let enemy = &mut self.floor.enemies[index];
        enemy.health -= amount;
        self.ledger.friendly_kills += i32::from(enemy.health <= 0 && wound == Wound::FriendlyFire);
        self.rouse(index);
        self.tell_of(index, |foe| Event::EnemyHurt { foe, amount, wound });
    }

    /// The tile on the far side of an enemy from the hero.
    pub(super) fn behind(&self, enemy: &Enemy) -> Point {
        enemy.at.step(self.hero.at.facing(enemy.at))
    }

    /// An enemy could stand here.
    #[inline]
    pub(super) fn is_free(&self, at: Point) -> bool {
        self.floor.tile(at).is_walkable() && !self.floor.occupied.contains(at) && at != self.hero.at
    }

    pub(super) fn push(&mut self, index: usize) {
        let to = self.behind(&self.floor.enemies[index]);
        if self.is_free(to) {
            self.move_enemy(index, to, Gait::Pushed);
        } else {
            self.wound(index, self.ruleset.tuning.slam_damage, Wound::Slam);
        }
    }

    /// Removes the dead, and pays for them. One death may cause more.
    pub(super) fn reap(&mut self) {
        while let Some(index) = self
            .floor
            .enemies
            .iter()
            .position(|enemy| enemy.health <= 0)
        {
            self.tell_of(index, |foe| Event::EnemyDied { foe });
            self.fire(Trigger::Kill, Some(index));
            let dead = self.floor.enemies.remove(index);
            self.floor.occupied.remove(dead.at);
            self.ledger.kills += 1;
            if dead.stolen > 0 {
                self.hero.gold += dead.stolen;
                self.tell(Event::GoldGained {
                    at: dead.at,
                    amount: dead.stolen,
                });
            }
            self.find_gold(dead.at, dead.gold);
            if dead.kind.mind == Mind::Warden {
                self.win();
            } else if dead.champion && !self.floor.enemies.iter().any(|enemy| enemy.champion) {
                self.reward_trial();
            }
        }
    }

    /// What a hit from this enemy would cost, ward included.
    pub(crate) fn damage_from(&self, enemy: &Enemy) -> i32 {
        (enemy.force() - self.stat_against(Stat::Armour, Some(enemy))).max(1)
    }

    pub(super) fn strike_hero(&mut self, index: usize) {
        let (foe, at) = (self.floor.enemies[index].foe(), self.hero.at);
        self.tell(Event::EnemyStruck { foe, at });
        self.hurt_hero(index);
    }

    pub(super) fn hurt_hero(&mut self, index: usize) {
        let enemy = &self.floor.enemies[index];
        let (foe, damage) = (enemy.foe(), self.damage_from(enemy));
        let warded = damage.min(self.hero.ward);
        let amount = (damage - warded).min(self.hero.health);
        self.hero.ward -= warded;
        self.lose_health(amount, warded, Some(foe));
        if self.hero.health == 0 {
            return self.fall(foe);
        }
        if amount > 0 {
            self.bite(index, amount);
        }
        self.fire(Trigger::Hurt, Some(index));
    }

    fn lose_health(&mut self, amount: i32, warded: i32, by: Option<Foe>) {
        self.hero.health -= amount;
        self.ledger.damage_taken += amount;
        self.tell(Event::HeroHurt {
            at: self.hero.at,
            amount,
            warded,
            by,
        });
    }

    fn fall(&mut self, killer: Foe) {
        if self.hero.lives_spent < self.stat(Stat::Lives) {
            self.hero.lives_spent += 1;
            self.tell(Event::Revived);
            self.heal(percent_of(self.hero.max_health, 50));
        } else {
            self.ending = Some(Ending::SlainBy(killer.kind));
            self.tell(Event::Died);
        }
    }

    fn bite(&mut self, index: usize, damage: i32) {
        let enemy = &mut self.floor.enemies[index];
        let foe = enemy.foe();
        match enemy.kind.bite {
            Some(Bite::Poison(turns)) => self.enact(Deed::Poison(turns), None),
            Some(Bite::Steal(most)) if self.hero.gold > 0 => {
                let amount = most.min(self.hero.gold);
                self.hero.gold -= amount;
                enemy.stolen += amount;
                self.tell(Event::GoldStolen { foe, amount });
            }
            Some(Bite::Drain) if enemy.health < enemy.max_health => {
                let amount = percent_of(damage, 50).min(enemy.max_health - enemy.health);
                enemy.health += amount;
                self.tell(Event::EnemyHealed { foe, amount });
            }
            _ => {}
        }
    }

    pub(super) fn suffer_poison(&mut self) {
        if self.hero.poison > 0 {
            self.hero.poison -= 1;
            let amount = self.ruleset.tuning.poison_damage.min(self.hero.health - 1);
            if amount > 0 {
                self.lose_health(amount, 0, None);
            }
        }
    }
}
