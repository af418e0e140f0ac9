//! Putting things in rooms, however the rooms were made.

use engine::Stream;
use grid::Point;

use super::draws::roll_weapons;
use super::layout::{Layout, Plan, Room};
use crate::content::{Find, Ruleset, Tile};
use crate::rules::map::{Item, Pickup};

/// How often a place is drawn before the thing is left out.
const TRIES: u32 = 12;

pub struct Stocker<'a> {
    pub ruleset: &'a Ruleset,
    pub floor: i32,
    pub layout: &'a mut Layout,
    pub stream: &'a mut Stream,
}

impl<'a> Stocker<'a> {
    pub fn new(
        ruleset: &'a Ruleset,
        plan: Plan,
        layout: &'a mut Layout,
        stream: &'a mut Stream,
    ) -> Self {
        Self {
            ruleset,
            floor: plan.number,
            layout,
            stream,
        }
    }

    pub fn hang_torches(&mut self, room: Room) {
        for x in [room.area.min.x + 1, room.area.max.x - 1] {
            let wall = &mut self.layout.cells[Point::new(x, room.area.min.y - 1)];
            if wall.tile == Tile::Wall
                && let Some(torch) = self.ruleset.torch
            {
                wall.put(torch);
            }
        }
    }

    pub fn scatter_loot(&mut self, room: Room) {
        for table in &room.kind.loot {
            for find in table.roll(self.stream) {
                self.drop_find(room, *find);
            }
        }
    }

    pub fn drop_find(&mut self, room: Room, find: Find) -> Option<()> {
        let item = match find {
            Find::Gold => Item::Gold,
            Find::Potion => Item::Potion,
            Find::Weapon | Find::FineWeapon => {
                let mut weapon = roll_weapons(self.ruleset, self.floor, 1, self.stream).pop()?;
                weapon.plus += i32::from(find == Find::FineWeapon);
                Item::Weapon(weapon)
            }
        };
        self.drop(room, item)
    }

    pub fn drop(&mut self, room: Room, item: Item) -> Option<()> {
        let at = self.free_spot(room, |_, _| true)?;
        self.layout.pickups.push(Pickup { at, item });
        Some(())
    }

    /// Bare floor with nothing and nobody on it.
    pub fn free_spot(
        &mut self,
        room: Room,
        suits: impl Fn(&Layout, Point) -> bool,
    ) -> Option<Point> {
        let layout = &*self.layout;
        for _ in 0..TRIES {
            let at = room.area.random_point(self.stream);
            if layout.cells[at].tile == Tile::Floor
                && !layout.cells[at].has_terrain()
                && at != layout.start
                && suits(layout, at)
                && layout.pickups.iter().all(|pickup| pickup.at != at)
                && layout.spawns.iter().all(|spawn| spawn.at != at)
            {
                return Some(at);
            }
        }
        None
    }
}
