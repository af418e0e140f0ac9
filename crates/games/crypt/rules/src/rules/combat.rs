//! The hero's blows.

use grid::Point;
use schemars::JsonSchema;
use serde::Serialize;

use super::enemy::Enemy;
use super::event::{Event, Wound};
use super::intent::Intent;
use super::state::Crypt;
use super::traits::Hook;
use crate::content::{Deed, Harm, Stat, Whom, percent_of};

/// A fight wakes enemies in sight within this many steps.
const EARSHOT: i32 = 6;

/// What the hero's next blow on an enemy would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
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

    /// What breath and fury make of so much damage.
    pub(crate) fn finished_blow(&self, damage: i32) -> i32 {
        let share = if self.hero.winded { 50 } else { 100 };
        percent_of(damage, share) + self.hero.fury
    }

    pub(crate) fn blow_on(&self, enemy: &Enemy) -> Blow {
        if enemy.intent == Intent::Guard && !self.has(Stat::Sunder) {
            return Blow {
                blocked: true,
                ..Blow::default()
            };
        }
        let opening = enemy.is_open();
        let mut damage = self.plain_damage(Some(enemy));
        if opening {
            damage = percent_of(
                damage,
                100 + self.ruleset.tuning.hero.opening + self.stat(Stat::Opening),
            );
        }
        let causes = |harm| {
            self.hooks_of_blow(enemy)
                .any(|hook| hook.deed == Deed::Foes(Whom::Target, harm))
        };
        Blow {
            damage: if self.is_sheltered(enemy) {
                0
            } else {
                self.finished_blow(damage) + enemy.cracks
            },
            blocked: false,
            opening,
            stuns: causes(Harm::Stun),
            pushes: causes(Harm::Push) && self.would_give_way(enemy),
        }
    }

    pub(super) fn strike(&mut self, index: usize) {
        let enemy = &self.floor.enemies[index];
        let (foe, blow) = (enemy.foe(), self.blow_on(enemy));
        let hooks: Vec<Hook> = self.hooks_of_blow(enemy).collect();
        self.tell(Event::HeroStruck {
            from: self.hero.at,
            foe,
            weapon: self.hero.weapon,
        });
        if blow.blocked {
            self.tell(Event::Blocked { foe });
            self.strike_hero(index);
        } else {
            self.credit(Stat::Damage, Some(index));
            if blow.opening {
                self.credit(Stat::Opening, Some(index));
            }
            self.floor.enemies[index].part.is_exposed = false;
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
            self.floor.enemies[index].crack();
            self.prick(index);
            for hook in hooks {
                self.run_hook(hook, Some(index));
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

    /// The tile on the far side of an enemy from the hero.
    pub(super) fn behind(&self, enemy: &Enemy) -> Point {
        enemy.at.step(self.hero.at.facing(enemy.at))
    }
}
