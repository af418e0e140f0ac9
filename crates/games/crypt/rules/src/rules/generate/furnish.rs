//! Filling rooms that were drawn from templates.

use engine::Stream;
use engine::content::Handle;
use grid::{Point, Rect, Search};

use super::itinerary::Stop;
use super::layout::{Layout, Plan, Room, Spawn};
use super::plots::Plot;
use super::stocker::Stocker;
use crate::content::{EnemyKind, Prop, Ruleset, Tile, is_whole};
use crate::rules::map::{Item, Pickup};

/// No enemy begins nearer to the way in than this, and no prize.
const ROOM_TO_LOOK: i32 = 3;
const PRIZE_DISTANCE: i32 = 5;

/// `None` if something that the floor needs found no place.
pub fn furnish(
    ruleset: &Ruleset,
    plan: Plan,
    stops: &[Stop],
    plots: &[Plot],
    layout: &mut Layout,
    stream: &mut Stream,
) -> Option<()> {
    let mut stocker = Stocker::new(ruleset, plan, layout, stream);
    for (index, (stop, plot)) in stops.iter().zip(plots).enumerate() {
        let room = stocker.layout.rooms[index];
        let entry = plot.entry.map_or(stocker.layout.start, |(at, _)| at);
        if let Some(station) = &room.kind.station {
            stocker.place_station(room, station.prop)?;
        }
        if stop.is_exit && !plan.warden {
            stocker.place_stairs(room, entry)?;
        }
        stocker.place_band(room, &stop.enemies, entry)?;
        if stop.is_exit && plan.warden {
            stocker.layout.goal = stocker.layout.spawns.last()?.at;
        }
        for key in &stop.keys {
            stocker.drop(room, Item::Key(*key))?;
        }
        if stop.has_a_prize {
            stocker.layout.rooms[index].fuse = stocker.place_prize(room, entry);
        }
        stocker.scatter_loot(room);
        stocker.hang_torches(room);
        stocker.strew_litter(room);
    }
    Some(())
}

impl Stocker<'_> {
    fn place_station(&mut self, room: Room, prop: Handle<Prop>) -> Option<()> {
        let mut spots: Vec<Point> = room.area.points().collect();
        spots.sort_by_key(|at| at.steps_to(room.area.centre()));
        let at = spots
            .into_iter()
            .find(|at| can_block(self.ruleset, self.layout, room.area, *at))?;
        self.layout.cells[at].put(prop);
        Some(())
    }

    /// By a wall, so that they leave the middle to the fight.
    fn place_stairs(&mut self, room: Room, entry: Point) -> Option<()> {
        let ruleset = self.ruleset;
        let at = self.free_spot(room, |layout, at| {
            let is_by_a_wall = !room.area.grown(-1).contains(at);
            is_by_a_wall
                && at.steps_to(entry) >= ROOM_TO_LOOK
                && can_block(ruleset, layout, room.area, at)
        })?;
        self.layout.cells[at].tile = Tile::Stairs;
        self.layout.goal = at;
        Some(())
    }

    fn place_band(
        &mut self,
        room: Room,
        enemies: &[Handle<EnemyKind>],
        entry: Point,
    ) -> Option<()> {
        let ruleset = self.ruleset;
        let elite_chance = ruleset.tuning.elite_chance_per_floor * (self.floor - 1);
        let has_an_elite = room.kind.elite || self.stream.percent(elite_chance as u32);
        let is_far = |layout: &Layout, at: Point| {
            at.steps_to(entry) >= ROOM_TO_LOOK && !is_threshold(layout, at)
        };
        let can_stand =
            |layout: &Layout, at| is_far(layout, at) && can_block(ruleset, layout, room.area, at);
        for (rank, &kind) in enemies.iter().enumerate() {
            let at = match kind.disguise {
                Some(prop) => {
                    // A real one stands beside the false, so that neither gives the other away.
                    if let Some(decoy) = self.free_spot(room, can_stand) {
                        self.layout.cells[decoy].put(prop);
                    }
                    let at = self.free_spot(room, can_stand)?;
                    self.layout.cells[at].put(prop);
                    at
                }
                None => self.free_spot(room, is_far)?,
            };
            let elite = has_an_elite && rank == 0 && !kind.is_boss();
            self.layout.spawns.push(Spawn {
                elite,
                ..Spawn::awake(kind, at)
            });
        }
        Some(())
    }

    /// Gives the turns for which it lasts: a few more than the walk to it.
    fn place_prize(&mut self, room: Room, entry: Point) -> Option<i32> {
        let at = self.free_spot(room, |_, at| at.steps_to(entry) >= PRIZE_DISTANCE)?;
        let cells = &self.layout.cells;
        let is_harmless = |at| cells[at].bears(true) && !hurts(self.ruleset, self.layout, at);
        let mut search = Search::new(cells.width(), cells.height());
        let walk = search.nearest(entry, i32::MAX, is_harmless, |other| other == at)?;
        self.layout.pickups.push(Pickup {
            at,
            item: Item::Prize,
        });
        Some(walk.steps + self.ruleset.tuning.fights.prize_slack)
    }

    fn strew_litter(&mut self, room: Room) {
        for prop in room
            .kind
            .props
            .iter()
            .filter(|prop| prop.tile == Tile::Floor)
        {
            if let Some(at) = self.free_spot(room, |_, _| true) {
                self.layout.cells[at].put(*prop);
            }
        }
    }
}

fn hurts(ruleset: &Ruleset, layout: &Layout, at: Point) -> bool {
    layout.cells[at]
        .terrain(ruleset)
        .is_some_and(|terrain| terrain.hurts())
}

fn is_threshold(layout: &Layout, at: Point) -> bool {
    let is_doorway =
        |near: Point| !layout.cells[near].is_in_room() && layout.cells[near].tile != Tile::Wall;
    at.neighbours().into_iter().any(is_doorway)
}

/// Whether something can stand on this bare floor, and leave all else in reach without harm.
fn can_block(ruleset: &Ruleset, layout: &Layout, room: Rect, at: Point) -> bool {
    let cell = layout.cells[at];
    let tile = |other: Point| {
        if other == at {
            Tile::Obstacle
        } else {
            layout.cells[other].tile
        }
    };
    let harmless = |other: Point| {
        if hurts(ruleset, layout, other) {
            Tile::Pit
        } else {
            tile(other)
        }
    };
    cell.tile == Tile::Floor
        && !cell.has_terrain()
        && !is_threshold(layout, at)
        && is_whole(room, tile)
        && is_whole(room, harmless)
}
