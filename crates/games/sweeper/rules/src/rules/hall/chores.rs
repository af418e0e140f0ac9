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
        let is_swept = self.sight.monsters == 0;
        let mut turned = TileSet::EMPTY;
        if is_swept {
            self.turn_up_all(self.sight.hidden);
        }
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
        if is_swept && self.sight.spare.is_none() {
            let (hero, heals) = (self.sight.hero, self.sight.heals_in_sight());
            self.sight.spare = Some(hero.spare(&self.sight.plan.blueprint, heals));
        }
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
