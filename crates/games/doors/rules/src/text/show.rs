//! What `undercroft show` prints.

use engine::Showing;
use serde_json::json;

use crate::rules::{Door, Doors, Room};

/// The rooms of a new run's first depth, for a hero who takes no chute and gains nothing.
pub fn show(mut game: Doors) -> Showing {
    // With stakes, a beaten boss leads straight down.
    let last = match game.ruleset.stakes() {
        Some(_) => game.location.boss_step(),
        None => game.location.steps,
    };
    let (mut rooms, mut text) = (Vec::new(), String::new());
    for step in 1..=last {
        let Room { template, doors } = &game.room;
        let names: Vec<String> = doors.iter().map(Door::to_string).collect();
        text += &format!("{step:2} {}: {}\n", template.name, names.join(" | "));
        rooms.push(json!({ "step": step, "room": template.id, "doors": names }));
        game.enter(1, last.min(step + 1), &mut Vec::new());
    }
    let json = json!({ "world": game.location.world.id, "rooms": rooms });
    Showing { json, text }
}
