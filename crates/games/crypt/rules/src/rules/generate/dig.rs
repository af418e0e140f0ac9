//! Carving rooms, corridors and doors out of rock.
//!
//! Each room lies in its own plot, and corridors turn only in the gutters between plots. So no
//! corridor meets another, or touches a room that it does not enter.

use engine::Stream;
use grid::{Dir, Grid, Point, Rect};

use super::layout::{Layout, Plan, Room};
use super::roles::{Cast, ENTRANCE};
use crate::content::{Role, Tile};
use crate::rules::map::Cell;

const SMALLEST_ROOM: Point = Point::new(5, 4);
const LARGEST_ROOM: Point = Point::new(7, 6);
const THRONE_ROOM: Point = Point::new(9, 7);
/// Two walls and the gutter.
const MARGIN: Point = Point::new(3, 3);
const DOOR_CHANCE: u32 = 45;
const STRAIGHT_CHANCE: u32 = 70;

pub fn dig(plan: Plan, cast: &Cast, stream: &mut Stream) -> Layout {
    let plot = if plan.warden {
        THRONE_ROOM
    } else {
        LARGEST_ROOM
    };
    let pitch = plot + MARGIN;
    let plot_of = |room: usize| {
        let cell = cast.lattice.cells()[room];
        Rect::new(
            Point::new(cell.x * pitch.x + 1, cell.y * pitch.y + 1),
            plot.x,
            plot.y,
        )
    };
    let (width, height) = (
        plan.size.columns * pitch.x - 1,
        plan.size.rows * pitch.y - 1,
    );
    let mut cells = Grid::new(width, height, Cell::bare(Tile::Wall));

    let mut rooms = Vec::with_capacity(cast.kinds.len());
    for (room, &kind) in cast.kinds.iter().enumerate() {
        let size = match kind.role {
            Role::Throne => THRONE_ROOM,
            Role::Secret { .. } => SMALLEST_ROOM,
            _ if kind.station.is_some() => Point::new(LARGEST_ROOM.x, 5),
            _ => Rect::spanning(SMALLEST_ROOM, LARGEST_ROOM).random_point(stream),
        };
        let area = plot_of(room).random_part(size.x, size.y, stream);
        cells.fill(area, Cell::floor_of(kind));
        rooms.push(Room::new(kind, area));
    }

    for &(a, b) in cast.lattice.links() {
        let (first, second) = if plot_of(a).min < plot_of(b).min {
            (a, b)
        } else {
            (b, a)
        };
        let dir = plot_of(first).min.facing(plot_of(second).min);
        let gutter = plot_of(first).max.stride(dir, 2);
        let path = corridor(rooms[first].area, rooms[second].area, dir, gutter, stream);
        for leg in path.windows(2) {
            cells.fill(Rect::spanning(leg[0], leg[1]), Cell::bare(Tile::Floor));
        }
        cells[path[0]].tile = doorway(cast, first, second, stream);
        cells[path[3]].tile = doorway(cast, second, first, stream);
    }

    Layout {
        cells,
        start: rooms[ENTRANCE].area.centre(),
        goal: rooms[cast.exit].area.centre(),
        rooms,
        spawns: Vec::new(),
        pickups: Vec::new(),
    }
}

/// The doorway of `from`, two corners in the gutter, and the doorway of `to`, which lies east or south.
fn corridor(from: Rect, to: Rect, dir: Dir, gutter: Point, stream: &mut Stream) -> [Point; 4] {
    // A corridor to the south is one to the east with the axes swapped.
    let turn = |point: Point| {
        if dir == Dir::East {
            point
        } else {
            Point::new(point.y, point.x)
        }
    };
    let [from, to] = [from, to].map(|area| Rect::spanning(turn(area.min), turn(area.max)));
    let leaves = stream.roll(from.min.y + 1..=from.max.y - 1);
    let arrives = if stream.percent(STRAIGHT_CHANCE) {
        leaves.clamp(to.min.y, to.max.y)
    } else {
        stream.roll(to.min.y + 1..=to.max.y - 1)
    };
    let bend = turn(gutter).x;
    [
        (from.max.x + 1, leaves),
        (bend, leaves),
        (bend, arrives),
        (to.min.x - 1, arrives),
    ]
    .map(|(x, y)| turn(Point::new(x, y)))
}

/// What stands in the wall of `room`, on the way to `other`.
fn doorway(cast: &Cast, room: usize, other: usize, stream: &mut Stream) -> Tile {
    if room == cast.exit {
        Tile::RedDoor
    } else if Some(room) == cast.vault {
        Tile::GoldDoor
    } else if Some(other) == cast.secret {
        Tile::Secret
    } else if other != cast.exit && Some(other) != cast.vault && stream.percent(DOOR_CHANCE) {
        Tile::Door
    } else {
        Tile::Floor
    }
}
