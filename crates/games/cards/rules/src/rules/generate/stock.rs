//! Fills the rooms, by their size, their distance from the start and the difficulty.
//!
//! Whatever blocks a tile stands clear of the walls and of all else that blocks, and only a room with
//! one doorway is ever locked. So nothing can cut the way to a ladder or the boss.

use engine::Stream;
use engine::content::Handle;
use engine::loot::LootTable;
use grid::{Point, Rect};

use super::plan::{Layout, Plan, Warren, between};
use crate::content::{Breed, Card, Kind, Mind, Ruleset, Spawn, TOP_LEVEL};
use crate::rules::enemy::Enemy;
use crate::rules::tile::Tile;

/// The area of the room that a difficulty's `crowd` is given for.
const MIDDLING_AREA: i32 = 25;
const PILLARED_AREA: i32 = 35;
/// One vault for so many rooms, where the map allows.
const ROOMS_A_VAULT: usize = 12;
/// Chances, in percent.
pub const LOOPS: u32 = 7;
const DOOR: u32 = 35;
const PILLARS: u32 = 50;
const CHEST: u32 = 30;
const STRONGBOX: u32 = 15;

#[derive(Clone, Copy)]
struct Room {
    bounds: Rect,
    /// How far it lies from the start, in percent of the furthest.
    depth: i32,
}

struct Stocker<'a> {
    ruleset: &'a Ruleset,
    layout: Layout,
    plan: &'a Plan,
    stream: Stream,
}

pub fn stock(ruleset: &Ruleset, warren: Warren, plan: &Plan, stream: Stream) -> Layout {
    let rooms = &warren.rooms;
    let from_lair = warren.steps_from(rooms[0].centre());
    let first = *(rooms.iter().max_by_key(|room| from_lair(room))).expect("there are rooms");
    let from_start = warren.steps_from(first.centre());
    let furthest = rooms.iter().map(&from_start).fold(1, i32::max);
    let others = rooms.iter().skip(usize::from(plan.has_boss));
    let others = others.filter(|room| **room != first).map(|room| Room {
        bounds: *room,
        depth: 100 * from_start(room) / furthest,
    });
    let others: Vec<Room> = others.collect();

    let mut stocker = Stocker {
        ruleset,
        layout: Layout::bare(warren, first.centre()),
        plan,
        stream,
    };
    stocker.hang_doors();
    stocker.furnish(others.clone());
    stocker.welcome(first);
    for room in others {
        stocker.populate(room);
    }
    if plan.has_boss {
        stocker.seat_boss();
    }
    stocker.layout
}

impl Stocker<'_> {
    fn hang_doors(&mut self) {
        for at in self.layout.map.bounds().points() {
            if self.layout.map[at] == Tile::Doorway && self.stream.percent(DOOR) {
                self.layout.map[at] = Tile::Door;
            }
        }
    }

    /// The first room has a chest and no enemy.
    fn welcome(&mut self, bounds: Rect) {
        self.layout.start = bounds.min + Point::new(0, bounds.height() / 2);
        self.place_chest(Room { bounds, depth: 0 }, Tile::Chest);
    }

    fn furnish(&mut self, mut bare: Vec<Room>) {
        let challenge = &self.plan.challenge;
        let ladders = challenge.ladders.iter().map(|depth| (*depth, Tile::Ladder));
        let bonfires = challenge
            .bonfires
            .iter()
            .map(|depth| (*depth, Tile::Bonfire));
        for (depth, tile) in ladders.chain(bonfires) {
            let misfit = |room: &Room| (room.depth - depth).abs() + area(room.bounds) / 3;
            if let Some(best) = (0..bare.len()).min_by_key(|index| misfit(&bare[*index])) {
                self.layout.map[bare.remove(best).bounds.centre()] = tile;
            }
        }

        let mut vaults = if self.plan.is_den {
            0
        } else {
            bare.len().div_ceil(ROOMS_A_VAULT)
        };
        for room in bare {
            if area(room.bounds) >= PILLARED_AREA && self.stream.percent(PILLARS) {
                self.raise_pillars(room.bounds);
            }
            match self.layout.doorways(room.bounds)[..] {
                [door] if vaults > 0 => {
                    vaults -= 1;
                    self.layout.map[door] = Tile::LockedDoor;
                    self.place_chest(room, Tile::Hoard);
                }
                _ if !self.stream.percent(CHEST) => {}
                _ if !self.plan.is_den && self.stream.percent(STRONGBOX) => {
                    self.place_chest(room, Tile::Strongbox);
                }
                _ => self.place_chest(room, Tile::Chest),
            }
        }
    }

    fn raise_pillars(&mut self, room: Rect) {
        let Rect { min, max } = room.grown(-1);
        for at in [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)] {
            self.layout.map[at] = Tile::Wall;
        }
    }

    fn place_chest(&mut self, room: Room, chest: Tile) {
        let spots = self.layout.clear_spots(room.bounds);
        let Some(&at) = self.stream.pick(&spots) else {
            return;
        };
        let tuning = &self.ruleset.tuning;
        let cards = if chest == Tile::Chest {
            self.roll_loot(&tuning.chest, room.depth, 0)
        } else {
            let mut cards = self.roll_loot(&tuning.hoard, room.depth, 1);
            cards[0] = cards[0].with_seal(true);
            cards
        };
        self.layout.map[at] = chest;
        self.layout.chests.push((at, cards));
    }

    fn populate(&mut self, room: Room) {
        let challenge = &self.plan.challenge;
        let crowd = between(challenge.crowd, room.depth);
        let mut budget = crowd * (area(room.bounds) + MIDDLING_AREA) / (2 * MIDDLING_AREA);
        let free = room.bounds.points();
        let mut spots: Vec<Point> = free.filter(|at| self.layout.map[*at].is_open()).collect();
        self.stream.shuffle(&mut spots);

        // The first is let in whatever it costs, so that no room is empty.
        let mut limit = i32::MAX;
        while let Some((breed, spawn)) = self.pick_breed(room, limit) {
            for at in spots.split_off(spots.len().saturating_sub(spawn.group as usize)) {
                let level = self.roll_level(challenge.enemy_level, room.depth);
                let loot = self.roll_loot(&breed.drops, room.depth, 0);
                self.add_enemy(breed, level, at, loot);
            }
            budget -= spawn.cost * spawn.group;
            limit = budget;
        }
    }

    fn pick_breed(&mut self, room: Room, limit: i32) -> Option<(Handle<Breed>, &'static Spawn)> {
        let plan = self.plan;
        let weight = |breed: &Handle<Breed>| {
            let fits = |spawn: &&Spawn| {
                spawn.cost * spawn.group <= limit
                    && spawn.area <= area(room.bounds)
                    && spawn.depth <= room.depth
                    && spawn.tier <= plan.tier
                    && !(plan.is_den && breed.mind == Mind::Thief)
            };
            breed
                .spawn
                .as_ref()
                .filter(fits)
                .map_or(0, |spawn| spawn.weight)
        };
        let breeds = self.ruleset.breeds.as_slice();
        let breed = *self.stream.pick_weighted(breeds, weight)?;
        Some((breed, breed.get().spawn.as_ref()?))
    }

    fn seat_boss(&mut self) {
        let (lair, boss) = (self.layout.rooms[0], self.ruleset.boss);
        for door in self.layout.doorways(lair) {
            self.layout.map[door] = Tile::LairDoor;
        }
        let loot = self.roll_loot(&boss.drops, 100, 1);
        let loot = loot.into_iter().map(|card| card.with_seal(true)).collect();
        self.add_enemy(boss, self.plan.challenge.boss_level, lair.centre(), loot);
    }

    fn add_enemy(&mut self, breed: Handle<Breed>, level: u8, at: Point, loot: Vec<Card>) {
        let enemy = Enemy::new(self.layout.enemies.len() as u32 + 1, breed, level, at);
        self.layout.enemies.push(Enemy { loot, ..enemy });
    }

    fn roll_loot(&mut self, table: &LootTable<Handle<Kind>>, depth: i32, bonus: u8) -> Vec<Card> {
        let mut cards = Vec::new();
        for kind in table.roll(&mut self.stream) {
            let level = self.roll_level(self.plan.challenge.loot_level, depth);
            cards.push(Card::of(*kind).at_level(level + bonus));
        }
        cards
    }

    fn roll_level(&mut self, hundredths: (i32, i32), depth: i32) -> u8 {
        let level = (between(hundredths, depth) + self.stream.roll(0..=99)) / 100;
        level.clamp(1, TOP_LEVEL.into()) as u8
    }
}

fn area(room: Rect) -> i32 {
    room.width() * room.height()
}
