//! A dungeon with nothing hidden.

use engine::{Seed, Showing};
use serde_json::json;

use crate::content::Ruleset;
use crate::rules::{Plan, Tile, generate};

pub fn show(ruleset: &Ruleset, seed: Seed, plan: &Plan) -> Showing {
    let layout = generate(ruleset, seed, plan);
    let mut map = layout.map.map(|tile| {
        let is_doorway = *tile == Tile::Doorway || tile.is_shut();
        if is_doorway { '+' } else { tile.glyph() }
    });
    for enemy in &layout.enemies {
        map[enemy.at] = enemy.glyph();
    }
    map[layout.start] = '@';
    let rows = map.rows();
    Showing {
        text: rows.join("\n"),
        json: json!({ "map": rows }),
    }
}
