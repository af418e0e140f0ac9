//! Carrying out the deeds of boons, weapons, themes and services.

use super::event::{Cause, Event, Wound};
use super::hero::Hero;
use super::intent::Intent;
use super::push::Body;
use super::state::Crypt;
use super::status::Status;
use crate::content::{Blast, Deed, Harm, Origin, Quirk, Whom, percent_of};

impl Crypt {
    pub(super) fn enact(&mut self, deed: Deed, target: Option<usize>) {
        match deed {
            Deed::Heal(amount) => self.heal(amount),
            Deed::MaxHealth(amount) => {
                self.hero.max_health = (self.hero.max_health + amount).max(1);
                self.hero.health = self.hero.health.min(self.hero.max_health);
                self.heal(amount);
            }
            Deed::Gold(amount) => self.gain_gold(self.hero.at, amount),
            Deed::Potions(count) => self.hero.potions += count,
            Deed::Hone(amount) => self.hero.honed += amount,
            Deed::Ward(amount) => self.raise_status(Status::Ward, amount, |hero| &mut hero.ward),
            Deed::Fury(amount) => self.raise_status(Status::Fury, amount, |hero| &mut hero.fury),
            Deed::Poison(turns) => {
                self.raise_status(Status::Poison, turns, |hero| &mut hero.poison)
            }
            Deed::RevealMap => {
                self.floor.reveal();
                self.tell(Event::MapRevealed);
            }
            Deed::Foes(whom, harm) => {
                for enemy in 0..self.floor.enemies.len() {
                    if self.is_among(whom, enemy, target) {
                        self.inflict(harm, enemy);
                    }
                }
            }
            Deed::Blast(origin, blast) => self.blast_from(origin, blast, target),
            Deed::Scatter(terrain, count) => {
                let in_sight =
                    self.floor.enemies.iter().filter(|enemy| {
                        enemy.is_present() && self.floor.visible.contains(enemy.at)
                    });
                let nearest = in_sight
                    .map(|enemy| enemy.at)
                    .min_by_key(|at| at.steps_to(self.hero.at));
                self.scatter(terrain, count, nearest.unwrap_or(self.hero.at));
            }
            Deed::Recharge => {
                if let Some(giver) = target {
                    self.recharge(None, giver);
                }
            }
            Deed::Haste => self.hero.in_hand.is_hasted = true,
        }
    }

    fn blast_from(&mut self, origin: Origin, blast: Blast, target: Option<usize>) {
        let hero = &self.hero;
        let at = match (origin, target) {
            (Origin::Target, Some(index)) => self.floor.enemies[index].at,
            (Origin::Target, None) => return,
            (Origin::Hero, _) => hero.at,
            (Origin::Aim, _) => hero.in_hand.aim,
            (Origin::Left, _) => hero.in_hand.from,
        };
        self.blast(blast, at, hero.at.facing(at), Cause::Hero);
    }

    fn raise_status(&mut self, status: Status, amount: i32, field: fn(&mut Hero) -> &mut i32) {
        let held = field(&mut self.hero);
        if *held < amount {
            *held = amount;
            self.tell(Event::StatusGained { status, amount });
        }
    }

    fn is_among(&self, whom: Whom, index: usize, target: Option<usize>) -> bool {
        let enemy = &self.floor.enemies[index];
        let is_target = Some(index) == target;
        let target = target.map(|target| &self.floor.enemies[target]);
        let in_sight = || self.floor.visible.contains(enemy.at);
        enemy.is_present()
            && match whom {
                Whom::Target => is_target,
                Whom::Behind => target.is_some_and(|target| self.behind(target) == enemy.at),
                Whom::AroundHero => !is_target && enemy.at.king_moves_to(self.hero.at) == 1,
                Whom::NearTarget => {
                    target.is_some_and(|target| target.at.king_moves_to(enemy.at) <= 2)
                        && in_sight()
                }
                Whom::InSight => in_sight(),
            }
    }

    fn inflict(&mut self, harm: Harm, index: usize) {
        let enemy = &mut self.floor.enemies[index];
        let status = match harm {
            Harm::Damage(amount) => return self.wound(index, amount, Wound::Effect),
            Harm::Splash(percent) => {
                return self.wound(
                    index,
                    percent_of(self.plain_damage(None), percent),
                    Wound::Effect,
                );
            }
            Harm::Push => {
                let away = self.hero.at.facing(enemy.at);
                return self.push(Body::Enemy(index), away, 1, Cause::Hero);
            }
            Harm::Burn(_) if enemy.kind.has(Quirk::Fireproof) => return,
            Harm::Bleed(amount) => {
                enemy.bleed += amount;
                Status::Bleed
            }
            Harm::Burn(turns) => {
                enemy.burn = enemy.burn.max(turns);
                Status::Burn
            }
            Harm::Stun => {
                enemy.intent = Intent::Stunned;
                enemy.marks.clear();
                Status::Stun
            }
        };
        self.rouse(index);
        self.tell_of(index, |foe| Event::EnemyAfflicted { foe, status });
    }
}
