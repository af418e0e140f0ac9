//! Filling the rooms of a lattice with props, items and enemies.

use engine::Stream;
use engine::content::Handle;
use grid::Point;

use super::draws::roll_enemy;
use super::layout::{Layout, Plan, Room, Spawn};
use super::roles::{Cast, ENTRANCE};
use super::stocker::Stocker;
use crate::content::{EnemyKind, Find, Key, Mind, Prop, Ruleset, Tile};
use crate::rules::map::Item;

/// Floor 1 is for learning.
const LARGEST_FIRST_GROUP: i32 = 2;
/// Groups gain a member once in so many floors.
const FLOORS_PER_EXTRA_ENEMY: i32 = 7;

/// `None` if a key found no place.
pub fn stock(
    ruleset: &Ruleset,
    plan: Plan,
    cast: &Cast,
    layout: &mut Layout,
    stream: &mut Stream,
) -> Option<()> {
    let mut stocker = Stocker::new(ruleset, plan, layout, stream);
    stocker.place_goal(plan);
    for index in 0..cast.kinds.len() {
        stocker.furnish(stocker.layout.rooms[index]);
    }
    stocker.drop(
        stocker.layout.rooms[*cast.commons.first()?],
        Item::Key(Key::Red),
    )?;
    if cast.vault.is_some() {
        let room = *stocker.stream.pick(&cast.commons)?;
        stocker.drop(stocker.layout.rooms[room], Item::Key(Key::Gold))?;
    }
    if plan.number == 1 {
        stocker.welcome(stocker.layout.rooms[ENTRANCE]);
    }
    for index in 0..cast.kinds.len() {
        let room = stocker.layout.rooms[index];
        stocker.scatter_loot(room);
        stocker.populate(room);
    }
    Some(())
}

impl Stocker<'_> {
    fn place_goal(&mut self, plan: Plan) {
        let at = self.layout.goal;
        if plan.warden {
            self.layout
                .spawns
                .push(Spawn::awake(self.ruleset.warden, at));
        } else {
            self.layout.cells[at].tile = Tile::Stairs;
        }
    }

    fn furnish(&mut self, room: Room) {
        if let Some(station) = &room.kind.station {
            self.layout.cells[room.area.centre()].put(station.prop);
        }
        for _ in 0..room.kind.ambushers {
            let fits_in = |kind: &EnemyKind| {
                kind.disguise
                    .is_some_and(|prop| room.kind.props.contains(&prop))
            };
            if let Some(kind) = roll_enemy(self.ruleset, self.floor, fits_in, self.stream)
                && let Some(disguise) = kind.disguise
                && let Some(at) = self.place_prop(room, disguise)
            {
                self.layout.spawns.push(Spawn::awake(kind, at));
            }
        }
        for prop in &room.kind.props {
            self.place_prop(room, *prop);
        }
        self.hang_torches(room);
    }

    /// A prop that blocks touches no other and no doorway, so it can never close a way.
    fn place_prop(&mut self, room: Room, prop: Handle<Prop>) -> Option<Point> {
        let at = self.free_spot(room, |layout, at| {
            let leaves_room = |near: &Point| match layout.cells[*near].tile {
                Tile::Wall => true,
                tile => tile == Tile::Floor && room.area.contains(*near),
            };
            !layout.cells[at].has_prop()
                && (prop.tile.is_walkable() || at.ring().iter().all(leaves_room))
        })?;
        self.layout.cells[at].put(prop);
        Some(at)
    }

    /// The first room of a run has a weapon to weigh up, and a sleeper to try it on.
    fn welcome(&mut self, room: Room) {
        self.drop_find(room, Find::Weapon);
        let start = self.layout.start;
        if let Some(kind) = roll_enemy(
            self.ruleset,
            self.floor,
            |kind| kind.mind == Mind::Coward,
            self.stream,
        ) && let Some(at) = self.free_spot(room, |_, at| at.steps_to(start) > 1)
        {
            self.layout.spawns.push(Spawn {
                drowsiness: 99,
                ..Spawn::awake(kind, at)
            });
        }
    }

    fn populate(&mut self, room: Room) {
        let (least, most) = room.kind.enemies;
        if most == 0 {
            return;
        }
        let most = if self.floor == 1 {
            most.min(LARGEST_FIRST_GROUP)
        } else {
            most
        };
        let count = self.stream.roll(least.min(most)..=most) + self.floor / FLOORS_PER_EXTRA_ENEMY;
        let drowsiness = self.stream.roll(0..=99);
        let elite_chance = self.ruleset.tuning.elite_chance_per_floor * (self.floor - 1);
        let mut elite = room.kind.elite || self.stream.percent(elite_chance as u32);
        for _ in 0..count {
            if let Some(kind) = roll_enemy(
                self.ruleset,
                self.floor,
                |kind| kind.disguise.is_none(),
                self.stream,
            ) && let Some(at) = self.free_spot(room, |_, _| true)
            {
                self.layout.spawns.push(Spawn {
                    kind,
                    at,
                    elite,
                    drowsiness,
                });
                elite = false;
            }
        }
    }
}
