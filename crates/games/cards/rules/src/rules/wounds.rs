//! Damage and death, on either side.

use engine::content::Handle;
use grid::Point;

use super::ending::Ending;
use super::enemy::{Enemy, EnemyId, Foe, Intent};
use super::event::{Event, Harm};
use super::generate::floor_count;
use super::state::Cards;
use super::triggers::Occasion;
use crate::content::{Breed, Card, Cast, Effect, Moment};

/// How many of its offspring an enemy leaves or calls.
const BROOD: usize = 2;

impl Cards {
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
        let snatched = (self.piles.snatched).extract_if(.., |(holder, _)| *holder == enemy.id);
        for (_, card) in snatched.collect::<Vec<_>>() {
            self.deeds.caught_thief = true;
            self.set_down(Cast::alone(card), enemy.at);
        }
        for card in &enemy.loot {
            self.find(*card, enemy.at);
        }
        if let Some(offspring) = enemy.breed.splits_into {
            self.breed(offspring, enemy.level, enemy.at);
        }
        let is_last = self.enemies.is_empty() && self.unseen.left == 0;
        if enemy.breed.is_boss() {
            self.beat_boss(enemy.breed);
        } else if is_last && !self.course.plan.has_boss {
            self.end(Ending::DenCleared);
        } else {
            self.fire_powers(Occasion::at(Moment::Killed, enemy.at));
        }
    }

    /// If the hero has died first, the run stays lost.
    fn beat_boss(&mut self, boss: Handle<Breed>) {
        let par = (self.ruleset.tuning.scoring.as_ref()).map_or(0, |scoring| scoring.par);
        let turns = self.deeds.turns - self.deeds.floor_began;
        self.deeds.turns_saved += par.saturating_sub(turns);
        self.deeds.bosses += 1;
        let is_last = self.floor + 1 >= floor_count(self.ruleset, &self.course.plan);
        // A gauntlet has a card to offer first.
        if is_last && self.terms().is_none() {
            return self.end(Ending::BossKilled(boss));
        }
        let servants = self.enemies.extract_if(.., |enemy| enemy.is_awake());
        (self.events).extend(servants.map(|enemy| Event::Fled(enemy.foe())));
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
        if !self.is_drafted() {
            let drops = breed.drops.roll(&mut self.seed.stream("drops", enemy.id));
            enemy.loot = drops.into_iter().copied().map(Card::of).collect();
        }
        self.course.harden(&mut enemy);
        enemy.intent = Intent::Rest(1);
        self.deeds.enemies_met.insert(breed);
        self.events.push(Event::Appeared(enemy.foe()));
        self.enemies.push(enemy);
    }

    pub(super) fn hurt_hero(&mut self, foe: Foe, blow: i32) {
        let thorns = self.hero.thorns;
        let (damage, blocked) = self.take_blow(blow);
        self.events.push(Event::Hurt {
            foe,
            damage,
            blocked,
        });
        if self.hero.health == 0 {
            return self.end(Ending::Slain(foe.breed));
        }
        if thorns > 0 && foe.at.steps_to(self.hero.at) == 1 {
            self.wound(foe.id, thorns, Harm::Thorns);
        }
        if blocked > 0 {
            self.fire_powers(Occasion {
                cause: Some(foe.id),
                ..Occasion::at(Moment::Blocked, self.hero.at)
            });
        }
    }

    /// In a redacted copy, this stands for the turn of the enemies that it has lost.
    pub(super) fn unseen_marks_strike(&mut self) {
        for (at, blow) in std::mem::take(&mut self.unseen.marks) {
            if at == self.hero.at && self.ending.is_none() {
                let (damage, blocked) = self.take_blow(blow);
                self.events.push(Event::Suffered { damage, blocked });
            }
        }
    }

    pub(super) fn fade_shield(&mut self) {
        if self.is_hunted() && !self.is_steadfast() {
            let kept = 100 - self.ruleset.tuning.shield_fade.clamp(0, 100);
            self.hero.shield = self.hero.shield * kept / 100;
            if self.hero.shield == 0 {
                self.hero.thorns = 0;
            }
        }
    }

    pub(crate) fn is_steadfast(&self) -> bool {
        let holds = |power: &Card| power.has(|effect| matches!(effect, Effect::Steadfast));
        self.ruleset.tuning.shield_fade == 0 || self.piles.powers.iter().any(holds)
    }

    pub(super) fn bleed(&mut self, most: i32) {
        let owed = most.min(self.hero.health - 1).max(0);
        let (damage, blocked) = (self.lose_health(owed), 0);
        if damage > 0 {
            self.events.push(Event::Suffered { damage, blocked });
        }
    }

    /// Gives what got through, and what the shield took.
    fn take_blow(&mut self, blow: i32) -> (i32, i32) {
        let hero = &mut self.hero;
        let blow = hero.after_armour(blow);
        let blocked = blow.min(hero.shield);
        hero.shield -= blocked;
        if hero.shield == 0 {
            hero.thorns = 0;
        }
        (self.lose_health(blow - blocked), blocked)
    }
}
