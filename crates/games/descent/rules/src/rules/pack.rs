//! The limit on relics, and making room under it.

use engine::content::Handle;

use super::event::Event;
use super::hero::Hero;
use super::state::Descent;
use crate::content::{Badged, Relic};

impl Hero {
    /// The held relics of which one must go before `relic` can be taken. Empty if there is room.
    pub fn rivals(&self, relic: &Relic) -> Vec<Handle<Relic>> {
        let Some(pack) = self.pack.filter(|_| relic.is_dealt()) else {
            return Vec::new();
        };
        if relic.hand.is_some() && self.by_hand().count() >= pack.by_hand {
            self.by_hand().collect()
        } else if self.dealt().count() >= pack.relics {
            self.dealt().collect()
        } else {
            Vec::new()
        }
    }

    /// Takes a relic without a question, in place of the oldest that is in its way.
    pub fn force(&mut self, relic: Handle<Relic>, events: &mut Vec<Event>) {
        if let Some(oldest) = self.rivals(&relic).first()
            && !self.holds(relic)
        {
            self.lose(*oldest, events);
        }
        self.gain(relic, events);
    }
}

impl Descent {
    /// A relic that finds no room waits until the stage or halt in hand is left.
    pub(super) fn acquire(&mut self, relic: Handle<Relic>, events: &mut Vec<Event>) {
        if self.hero.rivals(&relic).is_empty() {
            self.hero.gain(relic, events);
        } else {
            self.surplus.push(relic);
            events.push(Event::Gained(relic.badge()));
        }
    }

    /// Takes in the waiting relics for which there is room by now.
    pub(super) fn stow_surplus(&mut self, events: &mut Vec<Event>) {
        while let Some(relic) = self.surplus.first().copied()
            && self.hero.rivals(&relic).is_empty()
        {
            self.surplus.remove(0);
            self.hero.gain(relic, events);
        }
    }

    /// What could be left behind to settle the first waiting relic, which comes last.
    pub(super) fn leavings(&self) -> Vec<Handle<Relic>> {
        let Some(newcomer) = self.surplus.first() else {
            return Vec::new();
        };
        let mut relics = self.hero.rivals(newcomer);
        relics.push(*newcomer);
        relics
    }

    pub(super) fn leave_behind(&mut self, relic: Handle<Relic>, events: &mut Vec<Event>) {
        if self.hero.holds(relic) {
            self.hero.lose(relic, events);
        } else {
            self.surplus.retain(|waiting| *waiting != relic);
            events.push(Event::Lost(relic.badge()));
        }
    }
}
