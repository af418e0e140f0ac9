//! A dungeon with nothing hidden.

use engine::{Seed, Showing};
use serde_json::json;

use crate::content::Ruleset;
use crate::rules::{Layout, Plan, Tile, generate};

pub fn show(ruleset: &Ruleset, seed: Seed, plan: &Plan) -> Showing {
    if ruleset.floors.is_empty() {
        let map = rows(&generate(ruleset, seed, plan, 0));
        let text = map.join("\n");
        let json = json!({ "map": map });
        return Showing { text, json };
    }
    let (mut pages, mut floors) = (Vec::new(), Vec::new());
    for (floor, index) in ruleset.floors.iter().zip(0..) {
        let layout = generate(ruleset, seed, plan, index);
        let mut breeds: Vec<_> = layout.enemies.iter().map(|enemy| enemy.breed).collect();
        breeds.sort_unstable();
        breeds.dedup();
        let names: Vec<&str> = breeds.iter().map(|breed| breed.name.as_str()).collect();
        let map = rows(&layout);
        let heading = format!(
            "Floor {}, the {}: {}",
            index + 1,
            floor.name,
            names.join(", ")
        );
        pages.push(format!("{heading}\n{}", map.join("\n")));
        floors.push(json!({ "id": floor, "enemies": breeds, "map": map }));
    }
    Showing {
        text: pages.join("\n\n"),
        json: json!({ "map": floors[0]["map"], "floors": floors }),
    }
}

fn rows(layout: &Layout) -> Vec<String> {
    let mut map = layout.map.map(|tile| {
        let is_doorway = *tile == Tile::Doorway || tile.is_shut();
        if is_doorway { '+' } else { tile.glyph() }
    });
    for enemy in &layout.enemies {
        map[enemy.at] = enemy.breed.glyph();
    }
    map[layout.start] = '@';
    map.rows()
}
