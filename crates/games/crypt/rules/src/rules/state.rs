//! The state of a run.

use engine::Seed;
use engine::content::Handle;

use super::course::Course;
use super::event::{Event, Foe};
use super::floor::Floor;
use super::hero::Hero;
use super::ledger::Ledger;
use super::stage::state::Stage;
use super::traits::Traits;
use super::wares::Offer;
use crate::content::{EnemyKind, Ruleset, Terrain};

/// Room for these saves most turns from growing their list.
const USUAL_EVENTS: usize = 12;

/// One run of Crypt, or one stage.
#[derive(Clone, Debug)]
pub struct Crypt {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) seed: Seed,
    pub(crate) course: Course,
    /// `Some` in a stage of room fights.
    pub(crate) stage: Option<Stage>,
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
    SlainBy(Handle<EnemyKind>),
    KilledBy(Handle<Terrain>),
    Crushed,
}

impl Crypt {
    /// See [`Game::redacted`](engine::Game::redacted).
    pub(crate) fn known(&self) -> Self {
        let floor = self.floor.redacted();
        // Ids are handed out in order, so their count would tell how many enemies there are.
        let newest = floor.enemies.iter().map(|enemy| enemy.id).max();
        Self {
            ruleset: self.ruleset,
            seed: Seed(0),
            course: self.course.clone(),
            stage: self.stage.clone(),
            hero: self.hero.clone(),
            floor,
            traits: self.traits.clone(),
            offers: self.offers.clone(),
            ledger: Ledger {
                spawned: newest.unwrap_or(0),
                ..self.ledger.clone()
            },
            ending: self.ending,
            events: Vec::new(),
        }
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Tells of an enemy, if the hero can see it.
    pub(super) fn tell_of(&mut self, enemy: usize, event: impl FnOnce(Foe) -> Event) {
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
