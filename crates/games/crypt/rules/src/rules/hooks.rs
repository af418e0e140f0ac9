//! Running effects. The rules ask for a stat or fire a trigger, and never know whose effect answers.

use super::enemy::Enemy;
use super::event::{Event, Wound};
use super::hero::Hero;
use super::intent::Intent;
use super::state::Crypt;
use super::status::Status;
use super::traits::{Hook, Traits};
use crate::content::{Condition, Deed, Harm, Stat, Trigger, Whom, percent_of};

impl Crypt {
    pub(crate) fn refresh_traits(&mut self) {
        let boons = self.hero.boons.iter().flat_map(|boon| &boon.get().effects);
        // The weapon comes last, so that a push does not move the target from under the boons.
        let others = [
            &self.course.effects,
            &self.floor.theme.effects,
            &self.hero.weapon.kind.effects,
        ];
        let mut traits = Traits::default();
        for effect in boons.chain(others.into_iter().flatten()) {
            traits.add(*effect);
        }
        self.traits = traits;
        self.floor.sight_is_stale = true;
    }

    /// The part of a stat that has no condition.
    #[inline]
    pub(crate) fn stat(&self, stat: Stat) -> i32 {
        self.traits.stats[stat as usize]
    }

    pub(crate) fn has(&self, stat: Stat) -> bool {
        self.stat(stat) > 0
    }

    /// A stat with every condition that holds now, against this enemy.
    pub(crate) fn stat_against(&self, stat: Stat, target: Option<&Enemy>) -> i32 {
        let conditional = self.traits.conditional.iter();
        let active = conditional
            .filter(|(condition, own, _)| *own == stat && self.holds(*condition, target));
        self.stat(stat) + active.map(|(_, _, amount)| amount).sum::<i32>()
    }

    fn holds(&self, condition: Condition, target: Option<&Enemy>) -> bool {
        let hero = &self.hero;
        match condition {
            Condition::Wounded => 2 * hero.health <= hero.max_health,
            Condition::Rested => !hero.winded,
            Condition::Moved => hero.moved,
            Condition::InPassage => !self.floor.cells[hero.at].is_in_room(),
            Condition::Outnumbered => {
                let is_close =
                    |enemy: &&Enemy| enemy.is_present() && enemy.at.steps_to(hero.at) <= 2;
                self.floor.enemies.iter().filter(is_close).count() >= 2
            }
            Condition::Holding(gold) => hero.gold >= gold,
            Condition::TargetUnhurt => target.is_some_and(|enemy| enemy.health == enemy.max_health),
            Condition::TargetWounded => target.is_some_and(Enemy::is_wounded),
            Condition::TargetBleeding => target.is_some_and(|enemy| enemy.bleed > 0),
            Condition::TargetAfflicted => {
                target.is_some_and(|enemy| enemy.bleed > 0 || enemy.burn > 0)
            }
            Condition::TargetPinned => {
                target.is_some_and(|enemy| !self.is_free(self.behind(enemy)))
            }
        }
    }

    /// The deeds that the next blow on this enemy would set off.
    pub(super) fn deeds_of_blow(&self, enemy: &Enemy) -> impl Iterator<Item = Deed> {
        let fires = move |hook: &&Hook| match hook.trigger {
            Trigger::Hit => true,
            Trigger::Every(blows) => (self.hero.blows + 1) % blows == 0,
            Trigger::Opening => enemy.intent.is_opening(),
            _ => false,
        };
        let hooks = self.traits.hooks.iter().filter(fires);
        hooks
            .filter(move |hook| self.allows(hook, Some(enemy)))
            .map(|hook| hook.deed)
    }

    fn allows(&self, hook: &Hook, target: Option<&Enemy>) -> bool {
        hook.condition
            .is_none_or(|condition| self.holds(condition, target))
    }

    pub(super) fn fire(&mut self, trigger: Trigger, target: Option<usize>) {
        for index in 0..self.traits.hooks.len() {
            let hook = self.traits.hooks[index];
            if hook.trigger == trigger
                && self.allows(&hook, target.map(|enemy| &self.floor.enemies[enemy]))
            {
                self.enact(hook.deed, target);
            }
        }
    }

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
        }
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
            Harm::Push => return self.push(index),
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
