//! A room of the second edition, set up from a text map, on floor 1 of normal.

use engine::{Game, Options, Seed};
use grid::{Grid, Point, Rect};

use super::scene::{Scene, named};
use crate::rules::floor::Floor;
use crate::rules::generate::{Layout, Room, Spawn};
use crate::{Action, Cell, Crypt, Good, Item, Key, Pickup, Ruleset, Tile};

/// The health of a dummy, `d`: a rat that never runs.
pub const DUMMY: i32 = 100;

pub fn ruleset() -> &'static Ruleset {
    Crypt::EDITIONS[1].ruleset()
}

/// Rows of a room, without its walls. It has a doorway west of its top left tile.
#[derive(Clone, Copy)]
pub struct Arena {
    pub hero: &'static str,
    /// The kinds that `a`, `b` and `c` stand for.
    pub kinds: &'static [&'static str],
    pub seals: bool,
}

pub const SEXTON: Arena = Arena {
    hero: "sexton",
    kinds: &[],
    seals: false,
};
pub const TUMBLER: Arena = Arena {
    hero: "tumbler",
    ..SEXTON
};
pub const LAMPLIGHTER: Arena = Arena {
    hero: "lamplighter",
    ..SEXTON
};

/// The turns that a prize, `$`, lasts.
pub const FUSE: i32 = 3;

impl Arena {
    pub fn against(self, kinds: &'static [&'static str]) -> Self {
        Self { kinds, ..self }
    }

    /// Rows are parted by spaces. Terrain is drawn by its glyph, and `r` is the red key.
    pub fn of(self, rows: &str) -> Scene {
        let map = Grid::parse(&rows.replace(' ', "\n")).expect("the map is a rectangle");
        let layout = self.lay_out(&map);
        let options = Options::default()
            .with("size", "medium")
            .with("hero", self.hero);
        let mut crypt = Crypt::start(ruleset(), Seed(1), &options).unwrap();
        let (start, spawns) = (layout.start, layout.spawns.clone());
        crypt.floor = Floor::new(1, named(&ruleset().themes, "bonefields"), layout);
        // Round numbers, which no tuning changes.
        (crypt.hero.health, crypt.hero.max_health) = (50, 50);
        crypt.settle_in(start, &spawns);
        for enemy in &mut crypt.floor.enemies {
            if map[enemy.at - CORNER] == 'd' {
                (enemy.health, enemy.max_health, enemy.flight) = (DUMMY, DUMMY, 0);
            }
        }
        let events = std::mem::take(&mut crypt.events);
        Scene { crypt, events }
    }

    fn lay_out(self, map: &Grid<char>) -> Layout {
        let (kind, area) = (
            named(&ruleset().rooms, "hall"),
            Rect::new(CORNER, map.width(), map.height()),
        );
        let mut cells = Grid::new(area.max.x + 3, area.max.y + 3, Cell::bare(Tile::Wall));
        let (mut spawns, mut pickups) = (Vec::new(), Vec::new());
        for (offset, glyph) in map.iter() {
            let at = offset + CORNER;
            cells[at] = Cell::floor_of(kind);
            cells[at].set_terrain(
                ruleset()
                    .terrains
                    .iter()
                    .find(|terrain| terrain.glyph == *glyph),
            );
            let enemy = |id| Spawn::awake(named(&ruleset().enemies, id), at);
            match glyph {
                'a'..='c' => spawns.push(enemy(self.kinds[*glyph as usize - 'a' as usize])),
                'd' => spawns.push(enemy("rat")),
                '$' => pickups.push(Pickup {
                    at,
                    item: Item::Prize,
                }),
                'r' => pickups.push(Pickup {
                    at,
                    item: Item::Key(Key::Red),
                }),
                '>' => cells[at].tile = Tile::Stairs,
                _ => {}
            }
        }
        cells[CORNER - Point::new(1, 0)] = Cell::bare(Tile::Floor);
        let start = map.find(|glyph| *glyph == '@').expect("the map has a hero") + CORNER;
        let room = Room {
            kind,
            area,
            seals: self.seals,
            fuse: Some(FUSE),
        };
        Layout {
            cells,
            rooms: vec![room],
            start,
            goal: start,
            spawns,
            pickups,
        }
    }
}

const CORNER: Point = Point::new(2, 2);

/// A tile of the room, counted from its top left.
pub fn at(x: i32, y: i32) -> Point {
    CORNER + Point::new(x, y)
}

pub fn skill(slot: u8, x: i32, y: i32) -> Action {
    Action::Skill { slot, at: at(x, y) }
}

impl Scene {
    pub fn knowing(mut self, id: &str) -> Self {
        self.crypt
            .receive(Good::Skill(named(&ruleset().skills, id)));
        self
    }

    pub fn holding(mut self, boon: &str) -> Self {
        self.crypt
            .receive(Good::Boon(named(&self.crypt.ruleset.boons, boon)));
        self
    }

    /// The id of the terrain on a tile of the room; empty for none.
    pub fn ground(&self, x: i32, y: i32) -> &'static str {
        self.crypt
            .terrain_at(at(x, y))
            .map_or("", |terrain| &terrain.get().id)
    }

    pub fn charges(&self, slot: usize) -> i32 {
        self.crypt.hero.skills[slot].charges
    }

    pub fn living(&self) -> Vec<&'static str> {
        let enemies = self.crypt.floor.enemies.iter();
        enemies.map(|enemy| enemy.kind.get().id.as_str()).collect()
    }
}

/// What a kind of ground deals on floor 1.
pub fn damage_of(terrain: &str) -> i32 {
    named(&ruleset().terrains, terrain).damage()
}
