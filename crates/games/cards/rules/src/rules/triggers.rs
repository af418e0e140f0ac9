//! Firing triggers: a card's own first, and then the powers', oldest first.

use grid::Point;

use super::enemy::{Enemy, EnemyId};
use super::event::Event;
use super::state::Cards;
use crate::content::{Cast, Fate, Moment, Trigger, Victims};

/// In one action. Those that would come after are dropped, so that no two can feed each other for ever.
const MOST_TRIGGERS: u32 = 60;

/// A moment that has come.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub moment: Moment,
    pub at: Point,
    pub cause: Option<EnemyId>,
}

impl Occasion {
    pub fn at(moment: Moment, at: Point) -> Self {
        let cause = None;
        Self { moment, at, cause }
    }
}

impl Cards {
    /// For something that has happened to one card.
    pub(super) fn fire(&mut self, cast: Cast, occasion: Occasion) {
        self.fire_own(cast, occasion);
        self.fire_powers(occasion);
    }

    /// A power's triggers sleep until it is in force.
    pub(super) fn fire_own(&mut self, cast: Cast, occasion: Occasion) {
        if !matches!(cast.card.kind().fate, Fate::Power) {
            self.fire_each(cast, occasion);
        }
    }

    pub(super) fn fire_powers(&mut self, occasion: Occasion) {
        for index in 0..self.piles.powers.len() {
            self.fire_each(Cast::alone(self.piles.powers[index]), occasion);
        }
    }

    fn fire_each(&mut self, cast: Cast, occasion: Occasion) {
        for trigger in cast.card.triggers() {
            let may_fire = self.fight.is_on && self.triggers_fired < MOST_TRIGGERS;
            if trigger.on == occasion.moment && may_fire && self.ending.is_none() {
                self.resolve(cast, trigger, occasion);
            }
        }
    }

    fn resolve(&mut self, cast: Cast, trigger: &'static Trigger, occasion: Occasion) {
        let (card, at) = (cast.card, occasion.at);
        let victims = self.victims(trigger.hits, occasion);
        let is_aimed = matches!(trigger.hits, Victims::Cause | Victims::Nearest(_));
        let is_idle = is_aimed || trigger.hits != Victims::Nobody && trigger.on == Moment::Turn;
        if victims.is_empty() && is_idle {
            return;
        }
        self.triggers_fired += 1;
        let effects = trigger.effects.iter();
        let effects = effects.map(|effect| (effect, effect.amount(card.level())));
        // A card that hits nothing as it is played passes its upgrade and its chain's bonus on.
        let riders = cast.riders().filter(|_| card.damage() == 0);
        let punch = self.punch(effects.clone().chain(riders));
        let hits: Vec<_> = (victims.iter())
            .map(|enemy| self.hit(punch, at, enemy))
            .collect();
        let struck = hits.iter().map(|hit| hit.at).collect();
        self.events.push(Event::Triggered { card, at, struck });
        for hit in hits {
            self.land(punch, at, hit);
        }
        for (effect, amount) in effects {
            self.affect_hero(effect, amount);
        }
    }

    fn victims(&self, victims: Victims, Occasion { at, cause, .. }: Occasion) -> Vec<Enemy> {
        let seen = self.seen();
        let chosen: Vec<&Enemy> = match victims {
            Victims::Nobody => Vec::new(),
            Victims::Cause => seen.filter(|enemy| Some(enemy.id) == cause).collect(),
            Victims::Nearest(steps) => {
                let near = seen.filter(|enemy| enemy.at.steps_to(at) <= steps);
                Vec::from_iter(near.min_by_key(|enemy| (enemy.at.steps_to(at), enemy.health)))
            }
            Victims::Within(radius) => seen
                .filter(|enemy| at.is_within(radius, enemy.at))
                .collect(),
        };
        chosen.into_iter().cloned().collect()
    }
}
