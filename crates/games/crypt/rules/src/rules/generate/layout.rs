//! Making a floor, in stages: rooms and links, roles, digging, stocking, and a proof.
//!
//! A floor depends on the seed and its [`Plan`] alone, never on how the run has gone.

mod dig;
mod proof;
mod roles;
mod stock;

use engine::{Seed, Stream};
use grid::{Grid, Point, Rect};

use crate::content::{EnemyKind, Id, RoomKind, Size, Theme, Weapon, WeaponKind};
use crate::map::{Cell, Pickup};

/// Even a floor with a vault is laid out about one time in four, so this many attempts never all fail.
const ATTEMPTS: u32 = 1000;

/// What is asked of a floor.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub number: i32,
    pub size: &'static Size,
    /// Not counting a secret one.
    pub rooms: u8,
    /// It ends in the Warden's hall, not in stairs.
    pub warden: bool,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub cells: Grid<Cell>,
    pub rooms: Vec<Room>,
    pub start: Point,
    /// The stairs, or the Warden.
    pub goal: Point,
    pub spawns: Vec<Spawn>,
    pub pickups: Vec<Pickup>,
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub kind: Id<RoomKind>,
    /// Its floor, without its walls.
    pub area: Rect,
}

/// An enemy before difficulty, theme and boons have had their say.
#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    pub kind: Id<EnemyKind>,
    pub at: Point,
    pub elite: bool,
    /// From 0 to 99. It sleeps unless the share of rooms on watch is higher.
    pub drowsiness: i32,
}

impl Spawn {
    pub fn awake(kind: Id<EnemyKind>, at: Point) -> Self {
        Self {
            kind,
            at,
            elite: false,
            drowsiness: 0,
        }
    }
}

pub fn generate(seed: Seed, plan: Plan) -> Layout {
    let mut shape = seed.stream("layout", plan.number as u32);
    let mut loot = seed.stream("loot", plan.number as u32);
    // Drawn once, so that retries do not favour floors that are easier to lay out.
    let wanted = roles::Wanted::roll(plan, &mut shape);
    let attempt = |_| {
        let cast = roles::cast(plan, &wanted, &mut shape)?;
        let mut layout = dig::dig(plan, &cast, &mut shape);
        stock::stock(plan, &cast, &mut layout, &mut loot)?;
        proof::is_finishable(&layout).then_some(layout)
    };
    (0..ATTEMPTS)
        .find_map(attempt)
        .expect("some attempt gives a floor that can be finished")
}

/// Never the same on two floors running.
pub fn theme_of(seed: Seed, floor: i32) -> Id<Theme> {
    let mut stream = seed.stream("themes", 0);
    let mut themes: Vec<Id<Theme>> = Id::all().collect();
    stream.shuffle(&mut themes);
    themes.sort_by_key(|theme| !theme.gentle);
    for _ in 1..floor {
        let next = 1 + stream.index(themes.len() - 1);
        themes.swap(0, next);
    }
    themes[0]
}

/// Up to `count` weapons of different kinds, of the tiers that this floor allows.
pub fn roll_weapons(floor: i32, count: u8, stream: &mut Stream) -> Vec<Weapon> {
    let allowed = |kind: &Id<WeaponKind>| (kind.floors.0..=kind.floors.1).contains(&floor);
    let mut kinds: Vec<_> = Id::all().filter(allowed).collect();
    let draw = |_| {
        let kind = *stream.pick_weighted(&kinds, |kind| kind.weight)?;
        kinds.retain(|other| *other != kind);
        let plus = (floor - 1 + stream.roll(0..=2)) / 3;
        Some(Weapon { kind, plus })
    };
    (0..count).map_while(draw).collect()
}

/// An enemy that lives on this floor and passes the test.
pub fn roll_enemy(
    floor: i32,
    test: impl Fn(&EnemyKind) -> bool,
    stream: &mut Stream,
) -> Option<Id<EnemyKind>> {
    let kinds: Vec<Id<EnemyKind>> = Id::all().collect();
    let weight = |kind: &Id<EnemyKind>| if test(kind) { kind.weight_on(floor) } else { 0 };
    stream.pick_weighted(&kinds, weight).copied()
}
