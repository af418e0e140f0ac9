//! Every floor of a run, with nothing hidden.

use std::fmt::Write;

use engine::{Seed, Showing};
use grid::Grid;
use serde_json::json;

use super::terminal::enemy_glyph;
use crate::content::Ruleset;
use crate::rules::Course;
use crate::rules::generate::{Layout, generate, theme_of};

pub fn show(ruleset: &Ruleset, seed: Seed, course: &Course) -> Showing {
    let mut floors = Vec::new();
    let mut text = String::new();
    for number in course.first_floor..=course.last_floor {
        let theme = theme_of(ruleset, seed, number);
        let layout = generate(ruleset, seed, course.plan(number, theme));
        let map = draw(ruleset, &layout).rows();
        let rooms: Vec<&str> = layout
            .rooms
            .iter()
            .map(|room| room.kind.get().id.as_str())
            .collect();
        let enemies: Vec<_> = (layout.spawns.iter())
            .map(|spawn| json!({ "kind": spawn.kind, "at": spawn.at, "elite": spawn.elite }))
            .collect();
        let _ = writeln!(
            text,
            "Floor {number}, {}: {}\n{}\n",
            theme.name,
            rooms.join(", "),
            map.join("\n")
        );
        floors.push(json!({ "map": map, "theme": theme, "rooms": rooms, "enemies": enemies, "items": layout.pickups }));
    }
    Showing {
        json: json!({ "floors": floors }),
        text,
    }
}

/// Whatever blocks the way is `#`: chests, stations and disguised ambushers too. Ground that hurts is `^`.
fn draw(ruleset: &Ruleset, layout: &Layout) -> Grid<char> {
    let is_solid = |at| !layout.cells[at].tile.is_walkable() && layout.cells[at].has_prop();
    let hurts = |at| {
        layout.cells[at]
            .terrain(ruleset)
            .is_some_and(|terrain| terrain.tile.is_walkable() && terrain.hurts())
    };
    let glyph = |at| {
        if is_solid(at) {
            '#'
        } else if hurts(at) {
            '^'
        } else {
            layout.cells[at].tile.glyph()
        }
    };
    let mut map = Grid::from_fn(layout.cells.width(), layout.cells.height(), glyph);
    for spawn in layout.spawns.iter().filter(|spawn| !is_solid(spawn.at)) {
        map[spawn.at] = enemy_glyph(&spawn.kind);
    }
    for pickup in &layout.pickups {
        map[pickup.at] = pickup.item.glyph();
    }
    map[layout.start] = '@';
    map
}
