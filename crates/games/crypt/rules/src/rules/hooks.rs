//! Running effects. The rules ask for a stat or fire a trigger, and never know whose effect answers.

use super::enemy::Enemy;
use super::event::Event;
use super::intent::Intent;
use super::state::Crypt;
use super::traits::{Hook, Traits};
use crate::content::{Condition, Deed, Effect, Stat, Trigger};

/// A trigger may set off another, and that a third, but no more: so no two can feed each other for ever.
const DEEPEST_NESTING: u8 = 3;

impl Crypt {
    pub(crate) fn refresh_traits(&mut self) {
        let mut traits = Traits::default();
        for boon in &self.hero.boons {
            for effect in &boon.effects {
                traits.add(*effect, Some(*boon));
            }
        }
        let innate = self.hero.kind.iter().flat_map(|kind| &kind.get().effects);
        // The weapon comes last, so that a push does not move the target from under the boons.
        let others = [
            &self.course.effects,
            &self.floor.theme.effects,
            &self.hero.weapon.kind.effects,
        ];
        for effect in innate.chain(others.into_iter().flatten()) {
            traits.add(*effect, None);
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
            Condition::TargetAiming => {
                target.is_some_and(|enemy| matches!(enemy.intent, Intent::WindUp(_)))
            }
            Condition::TargetFelled => target.is_some_and(|enemy| enemy.felled),
            Condition::Fighting => self.floor.arena.is_some(),
            Condition::Spent => hero.skills.iter().all(|slot| slot.charges == 0),
            Condition::Using(skill) => hero.in_hand.skill == Some(skill),
        }
    }

    /// The hooks that the next blow on this enemy would set off.
    pub(super) fn hooks_of_blow(&self, enemy: &Enemy) -> impl Iterator<Item = Hook> {
        let fires = move |hook: &&Hook| match hook.trigger {
            Trigger::Hit => true,
            Trigger::Every(blows) => (self.hero.blows + 1) % blows == 0,
            Trigger::Opening => enemy.is_open(),
            _ => false,
        };
        let hooks = self.traits.hooks.iter().filter(fires);
        hooks
            .filter(move |hook| self.allows(hook, Some(enemy)))
            .copied()
    }

    fn allows(&self, hook: &Hook, target: Option<&Enemy>) -> bool {
        hook.condition
            .is_none_or(|condition| self.holds(condition, target))
    }

    /// Hooks answer in the order in which their boons were taken.
    #[inline]
    pub(super) fn fire(&mut self, trigger: Trigger, target: Option<usize>) {
        for index in 0..self.traits.hooks.len() {
            let hook = &self.traits.hooks[index];
            if hook.trigger == trigger
                && self.allows(hook, target.map(|enemy| &self.floor.enemies[enemy]))
            {
                self.run_hook(*hook, target);
            }
        }
    }

    pub(super) fn run_hook(&mut self, hook: Hook, target: Option<usize>) {
        let is_unpaid = target.is_some_and(|index| !self.pays(&self.floor.enemies[index]));
        if self.hero.in_hand.nesting >= DEEPEST_NESTING || is_unpaid && hook.deed.is_lasting() {
            return;
        }
        let told = self.events.len();
        self.hero.in_hand.nesting += 1;
        self.enact(hook.deed, target);
        self.hero.in_hand.nesting -= 1;
        let had_an_effect = self.events.len() > told || hook.deed == Deed::Haste;
        if let Some(boon) = hook.boon
            && had_an_effect
        {
            self.events.insert(told, Event::Triggered { boon });
        }
    }

    /// Tells of each boon that has a part in this stat now, so that it can show itself.
    #[inline]
    pub(super) fn credit(&mut self, stat: Stat, target: Option<usize>) {
        let mut conditional = self.traits.conditional.iter();
        if self.stat(stat) == 0 && conditional.all(|(_, own, _)| *own != stat) {
            return;
        }
        for index in 0..self.hero.boons.len() {
            let (boon, target) = (
                self.hero.boons[index],
                target.map(|enemy| &self.floor.enemies[enemy]),
            );
            let has_a_part = boon.effects.iter().any(|effect| match *effect {
                Effect::Add(own, _) => own == stat,
                Effect::While(condition, own, _) => own == stat && self.holds(condition, target),
                Effect::On(..) | Effect::OnIf(..) => false,
            });
            if has_a_part {
                self.tell(Event::Triggered { boon });
            }
        }
    }
}
