//! What tools and relics can do to a hall.

use super::Hall;
use crate::content::{Kind, KindSet, Sought, Tile, TileSet};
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
            Sought::One(kind) => self.one_of(holding(kind)),
            Sought::Kin => {
                let kin = from.map(|tile| self.family_on(tile)).unwrap_or_default();
                self.one_of(unsounded.filter(|tile| kin.contains(self.present[tile])))
            }
            Sought::Strongest => {
                let monsters = unsounded.filter(|tile| self.present[tile].is_monster());
                let strength = |tile| self.present[tile].strength;
                let greatest = monsters.iter().map(strength).max();
                self.one_of(monsters.filter(|tile| Some(strength(tile)) == greatest))
            }
        };
        for tile in tiles.iter() {
            self.sight.tiles[tile].sounded = Some(self.present[tile]);
        }
        tiles
    }

    /// The kinds of the family that was dealt on a tile, if one was.
    fn family_on(&self, tile: Tile) -> KindSet {
        let mut families = self.sight.plan.families.iter().map(|family| family.kinds());
        let family = families.find(|kinds| kinds.contains(self.layout()[tile]));
        family.unwrap_or_default()
    }

    /// By luck, as the first would tell that no tile before it is one of them.
    fn one_of(&self, tiles: TileSet) -> TileSet {
        let drawn = self.luck.checked_rem(tiles.len());
        drawn
            .and_then(|drawn| tiles.nth(drawn))
            .into_iter()
            .collect()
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

    /// Turns a face-down tile up, and starts no fight.
    pub(crate) fn reveal(&mut self, tile: Tile, events: &mut Vec<Event>) {
        self.turn_up_all(TileSet::of(tile));
        let face = self.sight.face(tile);
        events.push(Event::Turned { tile, face });
        self.do_chores(events);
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
