//! What items do.

use super::{Ending, Hall};
use crate::content::{Effect, Reach, Tile, TileSet};
use crate::rules::event::Event;

impl Hall {
    pub(super) fn use_item(&mut self, tile: Tile, effect: &Effect, events: &mut Vec<Event>) {
        let item = self.present[tile];
        let shape = self.sight.shape();
        let shown = match effect {
            Effect::Treasure => return self.collect(tile, events),
            Effect::Heal => {
                let wasted = self.sight.hero.hearts;
                self.sight.hero.refill();
                self.vacate(tile);
                return events.push(Event::Healed { tile, wasted });
            }
            Effect::Win => {
                let cleared = self.sight.is_cleared();
                self.ending = Some(Ending::Won { cleared });
                return events.push(Event::Won { tile, cleared });
            }
            Effect::Disarm => {
                let mines = self.disarm();
                self.vacate(tile);
                return events.push(Event::Disarmed { tile, mines });
            }
            Effect::Scry => shape.reach(item.reach, tile),
            Effect::Survey => self.surveyed(),
            Effect::Expose(kinds) => shape
                .tiles
                .filter(|other| kinds.contains(&self.present[other])),
        };
        let tiles = self.turn_up_all(shown);
        self.vacate(tile);
        events.push(Event::Shown { tile, item, tiles });
    }

    pub(super) fn disarm(&mut self) -> TileSet {
        let tiles = self.sight.shape().tiles;
        let mines = tiles.filter(|tile| self.present[tile].is_mine());
        for mine in mines.iter() {
            self.beat(mine);
        }
        self.renumber(tiles);
        mines
    }

    /// Nine tiles around a hidden one: on or beside a hidden mine, while there is any.
    fn surveyed(&self) -> TileSet {
        let (shape, hidden) = (self.sight.shape(), self.sight.hidden);
        let mines = hidden.filter(|tile| self.present[tile].is_mine());
        let near_mines = (mines | shape.spread(Reach::Beside, mines)) & hidden;
        let centres = if mines.is_empty() { hidden } else { near_mines };
        let drawn = self.luck.checked_rem(centres.len());
        let centre = drawn.and_then(|drawn| centres.nth(drawn));
        centre.map_or(TileSet::EMPTY, |centre| {
            shape.beside(centre) | TileSet::of(centre)
        })
    }
}
