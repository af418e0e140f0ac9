//! A dealt hall with nothing hidden, and in a delve the halls that may follow it.

use engine::Showing;
use serde_json::{Value, json};

use super::board::{draw, tag};
use super::delve::door_line;
use crate::content::{DealError, Door, Tile};
use crate::rules::{Hall, Sweeper, route};

pub fn show(game: &Sweeper) -> Result<Showing, DealError> {
    let mut showing = show_hall(game.hall());
    let Some(delve) = game.delve() else {
        return Ok(showing);
    };
    let mut halls = vec![(delve.takings().door.clone(), game.hall().clone())];
    let later = route::doors(delve.tables, game.seed)
        .into_iter()
        .enumerate();
    for (index, mut doors) in later.take(delve.halls).skip(1) {
        let door = doors.swap_remove(0);
        let terms = route::terms(delve.tables, &door, game.difficulty);
        let seed = route::seed_of(game.seed, index, 0);
        let dealt = route::deal(delve.tables, &door, seed, game.difficulty, terms)?;
        halls.push((door, dealt.deal.hall));
    }
    let told = halls
        .iter()
        .map(|(door, hall)| format!("{}\n{}", door_line(door), show_hall(hall).text));
    showing.text = told.collect::<Vec<_>>().join("\n\n");
    showing.json["halls"] = halls
        .iter()
        .map(|(door, hall)| with_door(door, hall))
        .collect();
    Ok(showing)
}

fn with_door(door: &Door, hall: &Hall) -> Value {
    let mut json = show_hall(hall).json;
    if let (Value::Object(fields), Value::Object(of_door)) = (&mut json, json!(door)) {
        fields.extend(of_door);
    }
    json
}

fn show_hall(hall: &Hall) -> Showing {
    let (plan, layout) = (&hall.sight().plan, hall.layout());
    let tile = |tile: Tile| match plan.shape.tiles.contains(tile) {
        true => json!({ "kind": layout[tile], "strength": layout[tile].strength }),
        false => json!({ "kind": "rock", "strength": 0 }),
    };
    let tiles: Vec<_> = plan.shape.frame.iter().map(tile).collect();
    Showing {
        json: json!({
            "width": plan.shape.width,
            "height": plan.shape.height,
            "top_score": plan.top_score(),
            "tiles": tiles,
        }),
        text: draw(&plan.shape, |tile| tag(layout[tile])),
    }
}
