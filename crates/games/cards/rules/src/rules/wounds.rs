//! Damage and death, on either side.

use engine::content::Handle;
use grid::Point;

use super::ending::Ending;
use super::enemy::{Enemy, EnemyId, Foe, Intent};
use super::event::{Event, Harm};
use super::state::Cards;
use crate::content::{Breed, Card};

/// How many of its offspring an enemy leaves or calls.
const BROOD: usize = 2;

impl Cards {
    pub(super) fn index_of(&self, id: EnemyId) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.id == id)
    }

    pub(super) fn wound(&mut self, id: EnemyId, damage: i32, harm: Harm) {
        let Some(index) = self.index_of(id) else {
            return;
        };
        let enemy = &mut self.enemies[index];
        enemy.health -= damage;
        let foe = enemy.foe();
        self.events.push(Event::Hit { foe, damage, harm });
        if enemy.health <= 0 {
            self.kill(index);
        } else if !enemy.is_awake() {
            // It takes this turn to get up.
            enemy.intent = Intent::Rest(1);
        }
    }

    pub(super) fn kill(&mut self, index: usize) {
        let enemy = self.enemies.remove(index);
        self.events.push(Event::Killed(enemy.foe()));
        self.deeds.kills += 1;
        self.deeds.bounty += enemy.max_health as u32;
        if let Some(card) = enemy.stolen {
            self.deeds.caught_thief = true;
            self.piles.spare.push(card);
        }
        for card in &enemy.loot {
            self.find(*card, enemy.at);
        }
        if let Some(offspring) = enemy.breed.splits_into {
            self.breed(offspring, enemy.level, enemy.at);
        }
        if enemy.breed.is_boss() {
            self.end(Ending::BossKilled(enemy.breed));
        } else if self.enemies.is_empty() && !self.course.plan.has_boss {
            self.end(Ending::DenCleared);
        }
    }

    /// Newcomers do nothing on the turn that they appear.
    pub(super) fn breed(&mut self, breed: Handle<Breed>, level: u8, around: Point) {
        let spots = [around].into_iter().chain(around.neighbours());
        let spots: Vec<Point> = spots.filter(|at| self.is_free(*at)).take(BROOD).collect();
        for at in spots {
            self.spawn(breed, level, at);
        }
    }

    pub(super) fn spawn(&mut self, breed: Handle<Breed>, level: u8, at: Point) {
        self.last_enemy_id += 1;
        let mut enemy = Enemy::new(self.last_enemy_id, breed, level, at);
        let drops = breed.drops.roll(&mut self.seed.stream("drops", enemy.id));
        enemy.loot = drops.into_iter().copied().map(Card::of).collect();
        enemy.damage = (enemy.damage + self.course.enemy_damage).max(1);
        enemy.intent = Intent::Rest(1);
        self.deeds.enemies_met.insert(breed);
        self.events.push(Event::Appeared(enemy.foe()));
        self.enemies.push(enemy);
    }

    pub(super) fn hurt_hero(&mut self, foe: Foe, blow: i32) {
        let hero = &mut self.hero;
        let blow = (blow - hero.armour).max(1);
        let blocked = blow.min(hero.shield);
        let (damage, thorns) = (blow - blocked, hero.thorns);
        hero.shield -= blocked;
        hero.health = (hero.health - damage).max(0);
        if hero.shield == 0 {
            hero.thorns = 0;
        }
        self.events.push(Event::Hurt {
            foe,
            damage,
            blocked,
        });
        if hero.health == 0 {
            self.end(Ending::Slain(foe.breed));
        } else if thorns > 0 && foe.at.steps_to(hero.at) == 1 {
            self.wound(foe.id, thorns, Harm::Thorns);
        }
    }
}
