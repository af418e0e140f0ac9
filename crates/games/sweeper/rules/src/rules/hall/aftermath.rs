//! What follows a monster's fall. A blast may fell others, but each falls once, so a chain ends.

use super::Hall;
use crate::content::{Aftermath, Kind, Tile, TileSet};
use crate::rules::event::Event;
use crate::rules::sight::Face;

impl Hall {
    pub(super) fn follow_fall(&mut self, tile: Tile, events: &mut Vec<Event>) {
        let kind = self.present[tile];
        if kind.is_monster() {
            self.sight.monsters = self.sight.monsters.saturating_sub(1);
        }
        if kind.fogs {
            self.spread_fog();
        }
        for index in 0..self.sight.plan.laws.falls.len() {
            let (faller, aftermath) = self.sight.plan.laws.falls[index];
            if faller == kind {
                self.bring_about(tile, aftermath, events);
            }
        }
    }

    /// Turns tiles up, and beats each monster there but the master. Their falls are left to the caller.
    pub(super) fn strike_down(&mut self, tiles: TileSet) -> TileSet {
        self.turn_up_all(tiles);
        let victims = tiles.filter(|tile| self.sight.shows_minion(tile));
        for victim in victims.iter() {
            self.beat(victim);
        }
        victims
    }

    fn bring_about(&mut self, tile: Tile, aftermath: Aftermath, events: &mut Vec<Event>) {
        let shape = self.sight.shape();
        let tiles = match aftermath {
            Aftermath::Lights(reach) => self.turn_up_all(shape.reach(reach, tile)),
            Aftermath::Blasts(reach) => self.strike_down(shape.reach(reach, tile)),
            Aftermath::Dazes(fierce, dazed) => self.daze(fierce, dazed),
            Aftermath::Disarms => self.disarm(),
        };
        if tiles.is_empty() {
            return;
        }
        let kind = self.present[tile];
        events.push(Event::Followed {
            tile,
            kind,
            aftermath,
            tiles,
        });
        if let Aftermath::Blasts(_) = aftermath {
            for victim in tiles.iter() {
                self.follow_fall(victim, events);
            }
        }
    }

    fn daze(&mut self, fierce: Kind, dazed: Kind) -> TileSet {
        let tiles = self.sight.shape().tiles;
        let lives = |tile| self.sight.face(tile) != Face::Beaten(fierce);
        let swarm = tiles.filter(|tile| self.present[tile] == fierce && lives(tile));
        for tile in swarm.iter() {
            self.identify(tile);
            self.present[tile] = dazed;
            self.sight.show(tile, Face::Standing(dazed));
        }
        self.renumber(tiles);
        swarm
    }
}
