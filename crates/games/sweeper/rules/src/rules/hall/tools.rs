//! What tools can do to a hall.

use std::cmp::Reverse;

use super::Hall;
use crate::content::{Kind, Sought, Tile, TileSet};
use crate::rules::event::Event;

impl Hall {
    /// Tells what the sought tiles hold, and gives those that were not known before. `from` is the tile that
    /// set the tool off.
    pub(crate) fn sound(&mut self, sought: Sought, from: Option<Tile>) -> TileSet {
        let unsounded = self.sight.unsounded();
        let holding = |kind: Kind| unsounded.filter(|tile| self.present[tile] == kind);
        let tiles = match sought {
            Sought::Here | Sought::Around(_) => {
                let area = from.map(|tile| sought.area(self.sight.shape(), tile));
                area.unwrap_or_default() & unsounded
            }
            Sought::Every(kind) => holding(kind),
            Sought::One(kind) => holding(kind).first().into_iter().collect(),
            Sought::Strongest => {
                let monsters = unsounded.filter(|tile| self.present[tile].is_monster());
                let by_strength = |tile: &Tile| Reverse(self.present[*tile].strength);
                monsters
                    .iter()
                    .min_by_key(by_strength)
                    .into_iter()
                    .collect()
            }
        };
        for tile in tiles.iter() {
            self.sight.tiles[tile].sounded = Some(self.present[tile]);
        }
        tiles
    }

    /// Turns a tile up, and gives the monster that falls there.
    pub(crate) fn smite(&mut self, tile: Tile, events: &mut Vec<Event>) -> Option<Kind> {
        let kind = self.present[tile];
        let has_fallen = !self.strike_down(TileSet::of(tile)).is_empty();
        if has_fallen {
            self.follow_fall(tile, events);
        }
        self.do_chores(events);
        has_fallen.then_some(kind)
    }

    /// Disarms the mine on a tile, and says whether there was one.
    pub(crate) fn defuse(&mut self, tile: Tile, events: &mut Vec<Event>) -> bool {
        let is_mine = self.present[tile].is_mine();
        if is_mine {
            self.beat(tile);
            self.renumber(self.sight.shape().beside(tile));
            self.do_chores(events);
        }
        is_mine
    }
}
