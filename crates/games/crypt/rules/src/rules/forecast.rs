//! Looking ahead: an action played by the real rules, on a copy of what the player knows.

use grid::Point;

use super::action::Action;
use super::event::Event;
use super::state::Crypt;
use crate::content::Tile;

/// What an action would do, with the enemies' answer to it.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub events: Vec<Event>,
    /// The health that it would cost, before any that it gives back.
    pub cost: i32,
    /// The hero would be hit, if only on the ward. Poison does not count.
    pub is_struck: bool,
    /// The hero would die, or spend a life.
    pub is_fatal: bool,
    pub ends_at: Point,
}

impl Crypt {
    /// The run after an action, with that action's events; `None` if it is refused or leaves the floor.
    /// Call it only on a [redacted](Crypt::known) run, or it will tell what is hidden.
    pub(crate) fn after(&self, action: Action) -> Option<Self> {
        self.check(action).ok()?;
        let leaves = matches!(action, Action::Move(dir) if self.floor.tile(self.hero.at.step(dir)) == Tile::Stairs
            && self.floor.enemy_at(self.hero.at.step(dir)).is_none());
        if leaves || self.ending.is_some() || matches!(action, Action::Choose(_)) {
            return None;
        }
        let mut after = self.clone();
        after.events.clear();
        after.perform(action);
        Some(after)
    }

    pub(crate) fn forecast(&self, action: Action) -> Option<Forecast> {
        let after = self.after(action)?;
        let is_hit = |event: &Event| {
            matches!(
                event,
                Event::HeroHurt { by: Some(_), .. } | Event::HeroHarmed { .. }
            )
        };
        let is_death = |event: &Event| matches!(event, Event::Died | Event::Revived);
        Some(Forecast {
            cost: after.ledger.damage_taken - self.ledger.damage_taken,
            is_struck: after.events.iter().any(is_hit),
            is_fatal: after.events.iter().any(is_death),
            ends_at: after.hero.at,
            events: after.events,
        })
    }
}
