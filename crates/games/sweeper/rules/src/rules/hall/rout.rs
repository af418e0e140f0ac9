//! Once the master has fallen no press can surprise, so the monsters that are left are slain for the player.

use super::Hall;
use crate::content::{Effect, Kind};
use crate::rules::event::Event;
use crate::rules::sight::Sight;

impl Hall {
    /// Slays every monster, if the master has fallen and the hero has the hearts to spare. Gives what they cost.
    pub(super) fn rout(&mut self, events: &mut Vec<Event>) -> u32 {
        let Some(tile) = self.sight.item(&Effect::Win) else {
            return 0;
        };
        let (cost, means) = self.sight.price_of_rout();
        if self.sight.monsters == 0 || cost > means {
            return 0;
        }
        let everywhere = self.sight.shape().tiles;
        let tiles = everywhere.filter(|other| self.present[other].is_monster());
        events.push(Event::Routed { tile, tiles, cost });
        for victim in tiles.iter() {
            self.beat(victim);
        }
        self.sight.monsters = 0;
        self.spread_fog();
        cost
    }
}

impl Sight {
    /// The hearts that the living monsters cost, and all that the hero could spend on them: those in hand and
    /// in reserve, in the heals that are left, and in the levels that their experience would bring.
    fn price_of_rout(&self) -> (u32, u32) {
        let (mut cost, mut heals, mut hero) = (0, 0, self.hero);
        let is_dealt = |kind: &Kind| self.plan.blueprint.count(*kind) > 0;
        let is_here = |kind: &Kind| is_dealt(kind) || self.plan.kin.contains(*kind);
        for kind in self.kinds().iter().filter(is_here) {
            let count = self.remaining(kind);
            if kind.is_monster() {
                cost += count * u32::from(kind.strength);
                hero.xp += count * u32::from(kind.xp);
            } else if kind.has_effect(&Effect::Heal) {
                heals += count;
            }
        }
        let means = hero.spare(&self.plan.blueprint, heals) + u32::from(hero.reserve);
        (cost, means)
    }
}
