//! Enemies carrying out their intents.

use engine::content::Handle;
use grid::Point;

use super::blast::Swept;
use super::enemy::Enemy;
use super::event::{Cause, Event, Foe, Gait, Wound};
use super::generate::Spawn;
use super::intent::Intent;
use super::push::Body;
use super::state::Crypt;
use crate::content::{Attack, Element, EnemyKind, Mind, Recharge, Shape, Stat, Trigger};

/// A boss calls no more while this many are hunting, itself included.
const LARGEST_RETINUE: usize = 4;

impl Crypt {
    pub(super) fn run_enemies(&mut self) {
        let count = self.floor.enemies.len();
        let is_stirring =
            |enemy: &Enemy| enemy.memory > 0 || enemy.at != enemy.post || enemy.health <= 0;
        if !self.floor.enemies.iter().any(is_stirring) {
            return;
        }
        for index in 0..count {
            self.fester(index);
        }
        // Marked attacks land before anything walks, so they hit just what the player saw.
        for marked in [true, false] {
            for index in 0..count {
                let enemy = &self.floor.enemies[index];
                if matches!(enemy.intent, Intent::WindUp(_)) == marked
                    && enemy.health > 0
                    && self.ending.is_none()
                {
                    self.act(index);
                }
            }
        }
        self.reap();
    }

    fn fester(&mut self, index: usize) {
        let extra = self.stat(Stat::Fester);
        let Enemy { bleed, burn, .. } = self.floor.enemies[index];
        if bleed > 0 {
            self.wound(index, bleed + extra, Wound::Bleed);
        }
        if burn > 0 && self.floor.enemies[index].health > 0 {
            self.wound(index, self.ruleset.tuning.burn_damage + extra, Wound::Burn);
        }
        // An enemy that dies of them still counts as bleeding or burning.
        let enemy = &mut self.floor.enemies[index];
        if enemy.health > 0 {
            (enemy.bleed, enemy.burn) = ((bleed - 1).max(0), (burn - 1).max(0));
        }
    }

    fn act(&mut self, index: usize) {
        let enemy = &mut self.floor.enemies[index];
        match enemy.intent {
            Intent::Hide | Intent::Sleep | Intent::Watch | Intent::Stunned => {}
            Intent::Recover => enemy.rest -= 1,
            Intent::Strike if enemy.at.steps_to(self.hero.at) == 1 => self.strike_and_slip(index),
            Intent::Strike | Intent::Advance => self.close_in(index),
            Intent::WindUp(attack) => self.unleash(index, attack),
            Intent::Guard => self.keep_post(index),
            Intent::Retreat => self.step_back(index, Gait::Walk),
            Intent::Flee => self.flee(index),
            Intent::Summon(kind) => self.summon(index, kind),
            Intent::Blink => self.blink(index),
            Intent::Raise => self.raise_the_fallen(index),
            Intent::Mend(percent) => self.mend_friends(index, percent),
            Intent::Scatter(terrain, count) => {
                let near = enemy.at;
                self.scatter(terrain, count, near);
            }
        }
    }

    fn strike_and_slip(&mut self, index: usize) {
        self.strike_hero(index);
        let enemy = &self.floor.enemies[index];
        let far_side = self.hero.at.step(enemy.at.facing(self.hero.at));
        match enemy.kind.mind {
            _ if enemy.health <= 0 || enemy.at.steps_to(self.hero.at) > 1 => {}
            // It cannot hop on two turns running, so a chase ends.
            Mind::Skirmisher
                if enemy.hopped_on != Some(self.floor.turns - 1) && !self.is_at_bay(enemy) =>
            {
                self.floor.enemies[index].hopped_on = Some(self.floor.turns);
                self.step_back(index, Gait::Leap);
            }
            Mind::Stalker if self.would_step(enemy, far_side) => {
                self.move_enemy(index, far_side, Gait::Leap)
            }
            _ => {}
        }
    }

    fn unleash(&mut self, index: usize, attack: &'static Attack) {
        let force = self.force_of(&self.floor.enemies[index]);
        let enemy = &mut self.floor.enemies[index];
        let (foe, aim, mut marks) = (enemy.foe(), enemy.aim, std::mem::take(&mut enemy.marks));
        let outwards = |at: &Point| {
            (
                *at,
                if attack.shape == Shape::Ring {
                    foe.at.facing(*at)
                } else {
                    aim
                },
            )
        };
        let mut swept: Vec<Swept> = Vec::new();
        if self.floor.arena.is_some() {
            swept.extend(marks.iter().map(outwards));
        }
        if attack.effect.element == Some(Element::Shock) {
            self.conduct(&mut swept, Cause::Enemy(foe));
            marks.extend(swept.iter().skip(marks.len()).map(|(at, _)| *at));
        }
        self.tell(Event::Unleashed {
            foe,
            attack,
            tiles: marks.clone(),
        });
        for at in &marks {
            if let Some(victim) = self.floor.enemy_at(*at).filter(|victim| *victim != index) {
                self.wound(victim, force, Wound::FriendlyFire);
            }
        }
        let hits = marks.contains(&self.hero.at);
        if attack.lunges {
            self.lunge(index, attack, &marks);
        }
        if attack.reloads || !hits {
            let is_tiring = attack.reloads && self.is_at_bay(&self.floor.enemies[index]);
            let rest = attack.rest + i32::from(is_tiring)
                - if hits { 0 } else { self.stat(Stat::Recovery) };
            let enemy = &mut self.floor.enemies[index];
            enemy.rest = enemy.rest.max(rest);
        }
        if hits {
            self.hurt_hero(index);
        }
        self.follow_through(foe, attack, &swept);
        if hits {
            return;
        }
        self.tell(Event::Dodged { foe });
        // An attack on a tile that the hero never went to was not dodged by waiting.
        if !self.hero.in_hand.is_waiting {
            self.ledger.dodges += 1;
            self.fire(Trigger::Dodge, Some(index));
            self.recharge(Some(Recharge::Dodge), index);
        }
    }

    /// A charge that runs its whole line goes into the pit, or the standing ground, at the end of it.
    fn lunge(&mut self, index: usize, attack: &Attack, marks: &[Point]) {
        if let Some(to) = self.landing(attack, self.floor.enemies[index].at, marks) {
            self.move_enemy(index, to, Gait::Leap);
        }
        let enemy = &self.floor.enemies[index];
        let ahead = enemy.at.step(enemy.aim);
        let is_charge = attack.shape == Shape::Line && attack.stride.is_none();
        if !is_charge || marks.last() != Some(&ahead) || enemy.health <= 0 {
            return;
        }
        if let Some(pit) = self
            .pit_at(ahead)
            .filter(|_| self.is_vacant(ahead) && !enemy.flies())
        {
            self.drop_into(Body::Enemy(index), ahead, pit);
        } else if self.standing_at(ahead).is_some() {
            self.stagger(index);
        }
    }

    /// An attack sets off the ground that stands on its marks, and has its own effect there.
    fn follow_through(&mut self, foe: Foe, attack: &Attack, swept: &[Swept]) {
        if swept.is_empty() {
            return;
        }
        self.sweep(attack.effect, swept, Cause::Enemy(foe));
        for &(at, dir) in swept {
            if self.standing_at(at).is_some() {
                self.set_off(at, dir);
            }
        }
        if let Some(terrain) = self.twists().iter().find_map(|twist| twist.attacks_lay) {
            for &(at, _) in swept {
                self.lay(at, terrain);
            }
        }
    }

    fn summon(&mut self, index: usize, kind: Handle<EnemyKind>) {
        let hunting = self
            .floor
            .enemies
            .iter()
            .filter(|enemy| enemy.memory > 0)
            .count();
        if hunting < LARGEST_RETINUE {
            self.conjure(Spawn::awake(kind, self.floor.enemies[index].at), 2);
        }
    }
}
