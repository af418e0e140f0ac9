//! What a journey's relics can do here, and what they can wait for.

use std::cmp::Reverse;

use engine::{Moment, Target, Verb};

use crate::content::{Deed, Harm, Whom};
use crate::rules::enemy::Enemy;
use crate::rules::event::{Event, Wound};
use crate::rules::hero::{InHand, Slot};
use crate::rules::intent::Intent;
use crate::rules::map::bearing;
use crate::rules::state::Crypt;
use crate::rules::status::Status;

pub const VERBS: &[Verb] = &[
    Verb::Destroy,
    Verb::Reveal,
    Verb::Ward,
    Verb::Stall,
    Verb::Refresh,
    Verb::Heal,
];

pub const MOMENTS: &[Moment] = &[
    Moment::Opening,
    Moment::Kill,
    Moment::Clear,
    Moment::Flawless,
    Moment::Harm,
    Moment::Warded,
    Moment::Feat,
];

/// The one target of a verb that needs no aiming. Any other is an enemy's id.
pub const HERO_TARGET: u32 = 0;

pub fn moments_of(events: &[Event]) -> Vec<Moment> {
    let moment = |event: &Event| match *event {
        Event::Reached(moment) => Some(moment),
        Event::WardSpent => Some(Moment::Warded),
        Event::HeroHurt { amount: 1.., .. } | Event::HeroHarmed { amount: 1.., .. } => {
            Some(Moment::Harm)
        }
        _ => None,
    };
    events.iter().filter_map(moment).collect()
}

impl Crypt {
    pub(crate) fn verb_targets(&self, verb: Verb) -> Result<Vec<Target>, &'static str> {
        if self.stage.is_none() || self.ending.is_some() {
            return Err("Nothing here answers to it.");
        }
        let hero = &self.hero;
        let is_spent = |slot: &Slot| slot.charges < self.most_charges(slot.skill);
        let name = match verb {
            Verb::Destroy | Verb::Reveal | Verb::Stall if !self.offers.is_empty() => {
                Err("Make your choice first.")
            }
            Verb::Destroy | Verb::Reveal | Verb::Stall if self.floor.arena.is_none() => {
                Err("There is no fight here.")
            }
            Verb::Destroy => return self.victims(),
            Verb::Reveal if self.foes().all(|enemy| enemy.part.is_exposed) => {
                Err("Every weak spot is already bare.")
            }
            Verb::Stall if self.foes().all(|enemy| enemy.intent == Intent::Stunned) => {
                Err("Every enemy is already stunned.")
            }
            Verb::Reveal | Verb::Stall => Ok("the enemies of this room"),
            Verb::Refresh if !hero.skills.iter().any(is_spent) => Err("Every skill is ready."),
            Verb::Refresh => Ok("your skills"),
            Verb::Heal if hero.health == hero.max_health => Err("You are at full health."),
            Verb::Heal | Verb::Ward => Ok("yourself"),
            Verb::Redeal => Err("Nothing here can be dealt again."),
        }?;
        Ok(vec![Target {
            id: HERO_TARGET,
            name: name.to_owned(),
        }])
    }

    /// Those of the fight who are not in disguise.
    fn foes(&self) -> impl Iterator<Item = &Enemy> {
        let is_fighting = |enemy: &&Enemy| {
            enemy.is_present()
                && self
                    .floor
                    .arena
                    .is_some_and(|arena| arena.contains(enemy.at))
        };
        self.floor.enemies.iter().filter(is_fighting)
    }

    /// The most trouble first.
    fn victims(&self) -> Result<Vec<Target>, &'static str> {
        let mut foes: Vec<_> = self.foes().filter(|enemy| !enemy.kind.is_boss()).collect();
        if foes.is_empty() {
            return Err("A boss is too great to destroy.");
        }
        foes.sort_by_key(|enemy| Reverse(enemy.health * enemy.damage));
        let target = |enemy: &Enemy| Target {
            id: enemy.id,
            name: format!("{}, {}", enemy.foe(), bearing(self.hero.at, enemy.at)),
        };
        Ok(foes.into_iter().map(target).collect())
    }

    /// A target that [`Crypt::verb_targets`] does not give changes nothing.
    pub(crate) fn do_verb(&mut self, verb: Verb, target: u32) {
        let targets = self.verb_targets(verb).unwrap_or_default();
        if targets.iter().all(|given| given.id != target) {
            return;
        }
        self.hero.in_hand = InHand {
            from: self.hero.at,
            aim: self.hero.at,
            ..InHand::default()
        };
        match verb {
            Verb::Destroy => self.destroy(target),
            Verb::Reveal => self.lay_bare(),
            Verb::Ward => self.gain_a_ward(),
            Verb::Stall => self.enact(Deed::Foes(Whom::InSight, Harm::Stun), None),
            Verb::Refresh => self.refill_skills(),
            Verb::Heal => self.heal(1),
            Verb::Redeal => {}
        }
        self.reap();
        self.tend_fight();
        self.tend_stage();
    }

    fn destroy(&mut self, id: u32) {
        if let Some(index) = self.floor.enemies.iter().position(|enemy| enemy.id == id) {
            let enemy = &mut self.floor.enemies[index];
            enemy.part.is_destroyed = true;
            let health = enemy.health;
            self.wound(index, health, Wound::Destroyed);
        }
    }

    fn lay_bare(&mut self) {
        self.enact(Deed::RevealMap, None);
        let band = self.floor.arena.map(|arena| self.band_in(arena));
        for index in band.unwrap_or_default() {
            if self.floor.enemies[index].intent == Intent::Hide {
                self.unmask(index);
                self.rouse(index);
            }
            self.floor.enemies[index].part.is_exposed = true;
            self.tell_of(index, |foe| Event::EnemyAfflicted {
                foe,
                status: Status::Exposed,
            });
        }
    }

    fn gain_a_ward(&mut self) {
        if let Some(stage) = &mut self.stage {
            stage.wards += 1;
        }
        self.tell(Event::StatusGained {
            status: Status::Warded,
            amount: self.wards(),
        });
    }
}
