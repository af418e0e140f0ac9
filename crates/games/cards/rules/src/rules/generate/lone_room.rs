//! One room of a gauntlet, which is the whole of its map. The hero stands just inside its door.

use engine::Seed;
use grid::{Dir, Grid, Point, Rect};

use super::arenas::{Stocker, drops_of, roll_offer};
use super::plan::{Layout, Warren};
use super::rooms::LAIR_SIDE;
use crate::content::{Card, Rule};
use crate::rules::stage::terms::Terms;
use crate::rules::tile::Tile;

/// The room's wall, and rock behind that, so that an open door is no edge of the map.
const MARGIN: i32 = 2;

/// `number` counts from 0. A boss is the first of the enemies.
pub fn lone_room(seed: Seed, terms: &Terms, number: u8) -> Layout {
    let mut stream = seed.stream("room", number.into());
    let (floor, shapes) = (terms.act.floor.get(), &terms.table.shapes);
    let boss = terms.boss_in(number);
    let ((width, height), ground) = match boss {
        Some(_) => ((LAIR_SIDE, LAIR_SIDE), Tile::Carpet),
        None => (shapes[stream.index(shapes.len())], Tile::Floor),
    };
    let room = Rect::new(Point::new(MARGIN, MARGIN), width, height);
    let start = Point::new(room.centre().x, room.max.y);
    let mut map = Grid::new(width + 2 * MARGIN, height + 2 * MARGIN, Tile::Wall);
    map.fill(room, ground);
    map[start.step(Dir::South)] = Tile::Door;

    let rooms = vec![room];
    let mut stocker = Stocker {
        layout: Layout::bare(Warren { map, rooms }, start),
        floor,
        band: floor.enemies.clone(),
        stream,
    };
    if let Some(boss) = boss {
        stocker.add_enemy(boss.breed, room.centre());
        let offer = stocker.roll_offer(drops_of(&[boss.breed]), 1);
        stocker.add_arena(room, false, offer);
        return stocker.layout;
    }
    stocker.raise_obstacles(room);
    if number == 0 && terms.rules().any(|rule| rule == Rule::Stalker) {
        stocker.add_enemy(terms.act.stalker, room.min);
    }
    stocker.populate(room, terms.crowd);
    stocker.layout
}

/// The shortlist of a pick that is made before play, from all that the floor's enemies drop.
pub fn catch_up_offer(seed: Seed, terms: &Terms, number: u32) -> Vec<Card> {
    let floor = terms.act.floor.get();
    let stream = &mut seed.stream("catching up", number);
    roll_offer(floor, drops_of(&floor.enemies), 0, stream)
}
