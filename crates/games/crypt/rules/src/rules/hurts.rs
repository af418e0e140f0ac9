//! Damage to the hero.

use super::enemy::Enemy;
use super::event::{Cause, Event, Foe};
use super::state::{Crypt, Ending};
use crate::content::{Bite, Deed, Stat, Trigger, percent_of};

impl Crypt {
    /// What a hit from this enemy would cost, ward included.
    pub(crate) fn damage_from(&self, enemy: &Enemy) -> i32 {
        (self.force_of(enemy) - self.stat_against(Stat::Armour, Some(enemy))).max(1)
    }

    pub(super) fn strike_hero(&mut self, index: usize) {
        let (foe, at) = (self.floor.enemies[index].foe(), self.hero.at);
        self.tell(Event::EnemyStruck { foe, at });
        self.hurt_hero(index);
    }

    pub(super) fn hurt_hero(&mut self, index: usize) {
        if self.ending.is_some() {
            return;
        }
        self.credit(Stat::Armour, Some(index));
        let enemy = &self.floor.enemies[index];
        let (foe, damage) = (enemy.foe(), self.damage_from(enemy));
        let (amount, warded) = self.absorb(damage);
        self.lose_health(amount, warded, Some(foe));
        if self.hero.health == 0 {
            return self.fall(Ending::SlainBy(foe.kind));
        }
        if amount > 0 {
            self.bite(index, amount);
        }
        self.fire(Trigger::Hurt, Some(index));
    }

    /// Damage that is no attack: armour does not lessen it, and it sets no trigger off.
    pub(super) fn harm_hero(&mut self, damage: i32, cause: Cause) {
        if self.ending.is_some() || damage <= 0 {
            return;
        }
        let (amount, warded) = self.absorb(damage);
        self.hero.health -= amount;
        self.ledger.damage_taken += amount;
        self.tell(Event::HeroHarmed {
            at: self.hero.at,
            amount,
            warded,
            cause,
        });
        if self.hero.health == 0 {
            self.fall(match cause {
                Cause::Enemy(foe) => Ending::SlainBy(foe.kind),
                Cause::Ground(terrain) => Ending::KilledBy(terrain),
                Cause::Hero | Cause::Slam => Ending::Crushed,
            });
        }
    }

    /// The health that so much damage costs, and how much of it wards take.
    fn absorb(&mut self, damage: i32) -> (i32, i32) {
        let warded = damage.min(self.hero.ward);
        self.hero.ward -= warded;
        if self.spends_a_ward(damage - warded) {
            return (0, damage);
        }
        ((damage - warded).min(self.hero.health), warded)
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

    fn fall(&mut self, ending: Ending) {
        if self.hero.lives_spent < self.stat(Stat::Lives) {
            self.hero.lives_spent += 1;
            self.credit(Stat::Lives, None);
            self.tell(Event::Revived);
            self.heal(percent_of(self.hero.max_health, 50));
        } else {
            self.ending = Some(ending);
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
            if amount > 0 && !self.spends_a_ward(amount) {
                self.lose_health(amount, 0, None);
            }
        }
    }
}
