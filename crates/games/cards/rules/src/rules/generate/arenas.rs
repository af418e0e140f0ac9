//! Fills one floor of several: each room but the first is a fight behind shut doors, with a prize.
//!
//! Whatever blocks a tile stands clear of the walls and of all else that blocks, so it cuts no way.

use engine::Stream;
use engine::content::Handle;
use grid::{Point, Rect};

use super::plan::{Arena, Layout, Plan, Warren, between};
use crate::content::{Breed, Card, Floor, Kind, Ruleset, TOP_LEVEL};
use crate::rules::enemy::Enemy;
use crate::rules::tile::Tile;

/// How often a second way is opened between rooms that are already joined, in percent.
pub const LOOPS: u32 = 60;
/// How many cards an offer is taken from.
const SHORTLIST: usize = 12;
const MOST_OBSTACLES: i32 = 2;

type Drop = (Handle<Kind>, u32);

pub struct Stocker<'a> {
    pub layout: Layout,
    pub floor: &'a Floor,
    /// The kinds of enemy that this run has drawn.
    pub band: Vec<Handle<Breed>>,
    pub stream: Stream,
}

pub fn stock(
    ruleset: &Ruleset,
    warren: Warren,
    plan: &Plan,
    floor: &Floor,
    mut stream: Stream,
) -> Layout {
    let lair = warren.rooms[0];
    let from_lair = warren.steps_from(lair.centre());
    let mut rooms = warren.rooms[1..].to_vec();
    rooms.sort_by_key(from_lair);
    let first = rooms
        .pop()
        .expect("a floor has room for more than its lair");
    let last_before_lair = rooms.first().copied().unwrap_or(first);
    rooms.sort_by_key(warren.steps_from(first.centre()));

    let mut band = floor.enemies.clone();
    stream.shuffle(&mut band);
    band.truncate(floor.kinds);
    let mut stocker = Stocker {
        layout: Layout::bare(warren, first.centre()),
        floor,
        band,
        stream,
    };
    stocker.furnish(last_before_lair, Tile::Bonfire);
    stocker.place_chests(ruleset, &rooms);
    for (index, room) in rooms.iter().enumerate() {
        stocker.raise_obstacles(*room);
        let depth = (100 * index / (rooms.len() - 1).max(1)) as i32;
        let budget = between(floor.crowd, depth) + between(plan.challenge.crowd, depth);
        stocker.populate(*room, budget);
    }
    stocker.seat_boss(lair);
    stocker.layout
}

impl Stocker<'_> {
    fn place_chests(&mut self, ruleset: &Ruleset, rooms: &[Rect]) {
        let mut rooms = rooms.to_vec();
        self.stream.shuffle(&mut rooms);
        let mut pool = drops_of(&self.band);
        pool.extend(ruleset.tuning.chest.weights());
        let chest = self.roll_offer(pool, 0);
        let hoard = self.roll_offer(ruleset.tuning.hoard.weights().to_vec(), 1);
        let hoard = hoard.into_iter().map(|card| card.with_seal(true)).collect();
        let mut rooms = rooms.into_iter();
        for (tile, cards) in [(Tile::Chest, chest), (Tile::Strongbox, hoard)] {
            for room in rooms.by_ref() {
                if let Some(at) = self.furnish(room, tile) {
                    self.layout.chests.push((at, cards));
                    break;
                }
            }
        }
    }

    pub fn raise_obstacles(&mut self, room: Rect) {
        for _ in 0..self.stream.roll(1..=MOST_OBSTACLES) {
            let is_pit = self.stream.percent(self.floor.pits);
            self.furnish(room, if is_pit { Tile::Pit } else { Tile::Crate });
        }
    }

    fn furnish(&mut self, room: Rect, tile: Tile) -> Option<Point> {
        let mut spots = self.layout.clear_spots(room);
        spots.retain(|at| *at != self.layout.start);
        let at = *self.stream.pick(&spots)?;
        self.layout.map[at] = tile;
        Some(at)
    }

    pub fn populate(&mut self, room: Rect, mut budget: i32) {
        let doors = self.shut_doors(room, Tile::Door);
        let mut spots = self.spots_away_from(&doors, room);
        spots.retain(|at| self.layout.enemies.iter().all(|enemy| enemy.at != *at));
        let mut present: Vec<Handle<Breed>> = Vec::new();
        while let Some(breed) = self.pick_breed(&present, budget) {
            let (cost, group) =
                (breed.spawn.as_ref()).map_or((1, 1), |spawn| (spawn.cost, spawn.group));
            for at in spots.split_off(spots.len().saturating_sub(group as usize)) {
                self.add_enemy(breed, at);
            }
            budget -= cost * group;
            present.push(breed);
        }
        let offer = self.roll_offer(drops_of(&present), 0);
        self.add_arena(room, false, offer);
    }

    /// The first is let in whatever it costs. A kind that is not there yet is likelier than one that is.
    fn pick_breed(&mut self, present: &[Handle<Breed>], budget: i32) -> Option<Handle<Breed>> {
        let weight = |breed: &Handle<Breed>| match (&breed.spawn, present.contains(breed)) {
            (Some(spawn), _) if !present.is_empty() && spawn.cost * spawn.group > budget => 0,
            (Some(spawn), false) => spawn.weight * 4,
            (Some(spawn), true) if !spawn.alone => spawn.weight,
            _ => 0,
        };
        self.stream.pick_weighted(&self.band, weight).copied()
    }

    /// Shuffled, with the best last. None is where a door lets the hero in.
    fn spots_away_from(&mut self, doors: &[Point], room: Rect) -> Vec<Point> {
        let gap = |at: &Point| doors.iter().map(|door| door.steps_to(*at)).min();
        let open = room.points().filter(|at| self.layout.map[*at].is_open());
        let mut spots: Vec<Point> = open.filter(|at| gap(at) != Some(1)).collect();
        self.stream.shuffle(&mut spots);
        spots.sort_by_key(|at| gap(at).map(|steps| steps.min(4)));
        spots
    }

    fn shut_doors(&mut self, room: Rect, door: Tile) -> Vec<Point> {
        let doors = self.layout.doorways(room);
        for at in &doors {
            self.layout.map[*at] = door;
        }
        doors
    }

    fn seat_boss(&mut self, lair: Rect) {
        let doors = self.shut_doors(lair, Tile::LairDoor);
        let Rect { min, max } = lair;
        let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)];
        let gap = |at: &Point| doors.iter().map(|door| door.steps_to(*at)).min();
        let ladder = corners.into_iter().max_by_key(gap).unwrap_or(min);
        self.layout.map[ladder] = Tile::Ladder;

        let boss = self.floor.bosses[self.stream.index(self.floor.bosses.len())];
        self.add_enemy(boss, lair.centre());
        let offer = self.roll_offer(drops_of(&[boss]), 1);
        self.add_arena(lair, true, offer);
    }

    pub fn add_arena(&mut self, bounds: Rect, is_lair: bool, offer: Vec<Card>) {
        let inside = (self.layout.enemies.iter()).filter(|enemy| bounds.contains(enemy.at));
        let sleepers = inside.map(|enemy| (enemy.at, enemy.breed)).collect();
        self.layout.arenas.push(Arena {
            bounds,
            is_lair,
            sleepers,
            offer,
        });
    }

    /// Two of a kind are at different places in their script.
    pub fn add_enemy(&mut self, breed: Handle<Breed>, at: Point) {
        let id = self.layout.enemies.len() as u32 + 1;
        let beat = if breed.is_boss() { 0 } else { id };
        let enemy = Enemy::new(id, breed, 1, at);
        self.layout.enemies.push(Enemy { beat, ..enemy });
    }

    pub fn roll_offer(&mut self, pool: Vec<Drop>, bonus: u8) -> Vec<Card> {
        roll_offer(self.floor, pool, bonus, &mut self.stream)
    }
}

/// Of different kinds.
pub fn roll_offer(floor: &Floor, mut pool: Vec<Drop>, bonus: u8, stream: &mut Stream) -> Vec<Card> {
    let mut cards = Vec::new();
    while cards.len() < SHORTLIST
        && let Some(&(kind, _)) = stream.pick_weighted(&pool, |(_, weight)| *weight)
    {
        pool.retain(|(other, _)| *other != kind);
        let level = (floor.loot_level + stream.roll(0..=99)) / 100;
        cards.push(Card::of(kind).at_level((level.clamp(1, TOP_LEVEL.into()) as u8) + bonus));
    }
    cards
}

pub fn drops_of(breeds: &[Handle<Breed>]) -> Vec<Drop> {
    let tables = breeds.iter().map(|breed| breed.get().drops.weights());
    tables.flatten().copied().collect()
}
