//! A dealt hall with nothing hidden.

use engine::Showing;
use serde_json::json;

use super::board::{draw, tag};
use crate::content::Tile;
use crate::rules::Hall;

pub fn show(hall: &Hall) -> Showing {
    let (plan, layout) = (&hall.sight().plan, hall.layout());
    let tile = |tile: Tile| json!({ "kind": layout[tile], "strength": layout[tile].strength });
    let tiles: Vec<_> = plan.shape.tiles.iter().map(tile).collect();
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
