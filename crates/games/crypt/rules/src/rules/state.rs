//! The state of a run, and everything that changes it.
//!
//! A turn is the hero's action ([`turn`]), then each enemy carrying out its intent ([`enemy_turn`]),
//! then each choosing its next ([`minds`]). Nothing in a turn is random.

mod aim;
mod cheats;
mod combat;
mod course;
mod enemy;
mod enemy_turn;
mod floor;
mod hero;
mod hooks;
mod minds;
mod offers;
mod report;
mod stage;
mod turn;

#[cfg(test)]
mod tests;

use engine::Seed;

pub(crate) use cheats::CHEATS;
pub use combat::Blow;
pub(crate) use course::Course;
pub(crate) use enemy::Enemy;
use floor::Floor;
use hero::Hero;
use hooks::Traits;
pub use offers::Good;
pub(crate) use offers::{Offer, Source};
pub(crate) use report::ACHIEVEMENTS;
use report::Ledger;

use crate::Event;
use crate::content::{EnemyKind, Id};

/// Room for these saves most turns from growing their list.
const USUAL_EVENTS: usize = 12;

/// One run of Crypt, or one stage.
#[derive(Clone, Debug)]
pub struct Crypt {
    pub(crate) seed: Seed,
    pub(crate) course: Course,
    pub(crate) hero: Hero,
    pub(crate) floor: Floor,
    /// The sum of the effects of boons, weapon, theme and modifiers.
    pub(crate) traits: Traits,
    /// The first is open; play waits until all are answered.
    pub(crate) offers: Vec<Offer>,
    pub(crate) ledger: Ledger,
    pub(crate) ending: Option<Ending>,
    /// Those of the action in hand.
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    SlainBy(Id<EnemyKind>),
}

impl Crypt {
    fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Tells of an enemy, if the hero can see it.
    fn tell_of(&mut self, enemy: usize, event: impl FnOnce(crate::Foe) -> Event) {
        let foe = self.floor.enemies[enemy].foe();
        if self.floor.visible.contains(foe.at) {
            self.events.push(event(foe));
        }
    }

    /// Makes a change, and adds its events to the caller's.
    pub(crate) fn telling<T>(
        &mut self,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Self) -> T,
    ) -> T {
        events.reserve(USUAL_EVENTS);
        std::mem::swap(&mut self.events, events);
        let result = change(self);
        std::mem::swap(&mut self.events, events);
        result
    }
}
