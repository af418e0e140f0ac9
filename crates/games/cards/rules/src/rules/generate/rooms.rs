//! Where the rooms go. They lie on odd coordinates, and the lair, if there is one, is the first.

use engine::Stream;
use grid::{Point, Rect};

use super::plan::Plan;

/// One try at placing a room for so many tiles of map.
const TILES_A_TRY: i32 = 4;
const ROOM_SIDES: [i32; 6] = [3, 5, 5, 5, 7, 7];
pub const LAIR_SIDE: i32 = 7;
/// On a crowded floor, there is one room for so many tiles of map.
const TILES_A_ROOM: i32 = 60;
const ARENA_SHAPES: [(i32, i32); 5] = [(5, 5), (5, 7), (7, 5), (5, 7), (7, 5)];
/// If all the rooms do not fit in so many arrangements, the last has to do.
const MOST_ARRANGEMENTS: u32 = 30;

/// Rooms of any size, wherever they happen to fit.
pub fn scattered(plan: &Plan, stream: &mut Stream) -> Vec<Rect> {
    let mut rooms = Vec::from_iter(plan.has_boss.then(|| lair(plan, stream)));
    for _ in 0..plan.width * plan.height / TILES_A_TRY {
        let mut span = |side: i32| {
            let length = ROOM_SIDES[stream.index(ROOM_SIDES.len())];
            (stream.roll(0..=(side - 2 - length) / 2) * 2 + 1, length)
        };
        let ((x, across), (y, down)) = (span(plan.width), span(plan.height));
        let room = Rect::new(Point::new(x, y), across, down);
        if is_clear(&rooms, room) {
            rooms.push(room);
        }
    }
    rooms
}

/// A set number of rooms, each large enough to fight in, and close enough to leave little walking.
pub fn crowded(plan: &Plan, stream: &mut Stream) -> Vec<Rect> {
    let wanted = (plan.width * plan.height / TILES_A_ROOM) as usize;
    let mut rooms = Vec::new();
    for _ in 0..MOST_ARRANGEMENTS {
        rooms = vec![lair(plan, stream)];
        while rooms.len() < wanted
            && let Some(room) = next_arena(plan, &rooms, stream)
        {
            rooms.push(room);
        }
        if rooms.len() == wanted {
            break;
        }
    }
    rooms
}

fn lair(plan: &Plan, stream: &mut Stream) -> Rect {
    let mut end = |side: i32| [1, side - 1 - LAIR_SIDE][stream.index(2)];
    let corner = Point::new(end(plan.width), end(plan.height));
    Rect::new(corner, LAIR_SIDE, LAIR_SIDE)
}

/// It shares a wall with another room.
fn next_arena(plan: &Plan, rooms: &[Rect], stream: &mut Stream) -> Option<Rect> {
    let drawn = ARENA_SHAPES[stream.index(ARENA_SHAPES.len())];
    for (across, down) in [drawn, ARENA_SHAPES[0]] {
        let mut sites = Vec::new();
        for y in (1..plan.height - down).step_by(2) {
            for x in (1..plan.width - across).step_by(2) {
                let room = Rect::new(Point::new(x, y), across, down);
                if is_clear(rooms, room) && !is_clear(rooms, room.grown(2)) {
                    sites.push(room);
                }
            }
        }
        if let Some(room) = stream.pick(&sites) {
            return Some(*room);
        }
    }
    None
}

fn is_clear(rooms: &[Rect], room: Rect) -> bool {
    rooms.iter().all(|other| {
        let is_beside = other.max.x < room.min.x || room.max.x < other.min.x;
        is_beside || other.max.y < room.min.y || room.max.y < other.min.y
    })
}
