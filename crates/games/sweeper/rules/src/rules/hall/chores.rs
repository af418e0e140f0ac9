//! What a brisk hall does for the player after each press.

use super::Hall;
use crate::content::{Effect, Reach, Tile, TileSet};
use crate::rules::event::Event;
use crate::rules::sight::Face;

impl Hall {
    pub(super) fn do_chores(&mut self, events: &mut Vec<Event>) {
        if !self.sight.plan.blueprint.brisk || self.ending.is_some() {
            return;
        }
        self.tidy_up(events);
        if self.sight.spare.is_some() {
            return;
        }
        let owed = self.rout(events);
        if self.sight.monsters == 0 {
            self.turn_up_all(self.sight.hidden);
            self.tidy_up(events);
            self.settle_thrift(owed);
        } else if self.sight.plan.blueprint.levels_at_once {
            while self.level_up(events).is_ok() {}
        }
    }

    fn tidy_up(&mut self, events: &mut Vec<Event>) {
        let mut turned = TileSet::EMPTY;
        loop {
            if let Some(tile) = self.spoils() {
                self.collect(tile, events);
            } else if self.blanks.is_empty() {
                break;
            } else {
                let blanks = std::mem::take(&mut self.blanks);
                turned |= self.turn_up_all(self.sight.shape().spread(Reach::Beside, blanks));
            }
        }
        if !turned.is_empty() {
            events.push(Event::Spread { tiles: turned });
        }
    }

    /// The reserve pays for whatever part of a rout the other hearts cannot.
    fn settle_thrift(&mut self, owed: u32) {
        let (hero, heals) = (self.sight.hero, self.sight.heals_in_sight());
        let spare = hero.spare(&self.sight.plan.blueprint, heals);
        let short = u8::try_from(owed.saturating_sub(spare)).unwrap_or(u8::MAX);
        self.sight.hero.reserve = hero.reserve.saturating_sub(short);
        self.sight.spare = Some(spare.saturating_sub(owed));
    }

    /// A tile with experience that is free to take.
    fn spoils(&self) -> Option<Tile> {
        let has_spoils = |tile: &Tile| match self.sight.face(*tile) {
            Face::Beaten(_) => true,
            Face::Standing(kind) => kind.has_effect(&Effect::Treasure),
            _ => false,
        };
        self.sight.occupied.iter().find(has_spoils)
    }
}
