//! The check that every floor passes before it is played.

use grid::{BitGrid, reachable};

use super::layout::Layout;
use crate::content::{Key, Tile};
use crate::rules::map::Item;

/// Every key can be reached without a key or a secret, and the goal only through the red door.
pub fn is_finishable(layout: &Layout) -> bool {
    let cells = &layout.cells;
    let walkable = |point| cells[point].tile.is_walkable();
    let mut reached = BitGrid::new(cells.width(), cells.height());
    reachable(layout.start, walkable, &mut reached);

    let mut keys = layout
        .pickups
        .iter()
        .filter(|pickup| matches!(pickup.item, Item::Key(_)));
    let has_red_key = keys.clone().any(|key| key.item == Item::Key(Key::Red));
    if !has_red_key || !keys.all(|key| reached.contains(key.at)) || reached.contains(layout.goal) {
        return false;
    }
    let Some(door) = cells.find(|cell| cell.tile == Tile::RedDoor) else {
        return false;
    };
    let door_is_reached = door
        .neighbours()
        .into_iter()
        .any(|point| reached.contains(point));
    reachable(door, walkable, &mut reached);
    door_is_reached && reached.contains(layout.goal)
}

/// A stage has no keys: each of its rooms can be walked to.
pub fn joins_all_rooms(layout: &Layout) -> bool {
    let cells = &layout.cells;
    let mut reached = BitGrid::new(cells.width(), cells.height());
    reachable(
        layout.start,
        |at| cells[at].tile.is_walkable(),
        &mut reached,
    );
    let mut rooms = layout.rooms.iter();
    rooms.all(|room| room.area.points().any(|at| reached.contains(at)))
}
