//! The whole of what is known, two pixels a tile.

use grid::{Point, Rect};

use super::{Ground, Renderer, Sight, Surface};

const DOT: i32 = 2;
/// The chart grows with what is known, from this many tiles.
const LEAST_SIZE: Point = Point::new(22, 14);

pub fn chart(Renderer { scene, atlas, .. }: &Renderer) -> Surface {
    let mut surface = Surface::default();
    let known = || {
        scene
            .tiles
            .iter()
            .filter(|(_, tile)| tile.sight != Sight::Unseen)
    };
    let Rect { min, max } = scene.extent(|tile| tile.sight != Sight::Unseen);
    let (wide, high) = (
        LEAST_SIZE.x - (max.x - min.x),
        LEAST_SIZE.y - (max.y - min.y),
    );
    let margin = Point::new(wide.max(2) / 2, high.max(2) / 2);
    let (min, max) = (min - margin, max + margin);
    let size = ((max.x - min.x + 1) * DOT, (max.y - min.y + 1) * DOT);
    surface.reset(Point::new(min.x * DOT, min.y * DOT), size, [0; 4]);
    let mut dot = |at: Point, colour, swell: i32| {
        let corner = Point::new(at.x * DOT - swell, at.y * DOT - swell);
        surface.fill(corner, (DOT + 2 * swell, DOT + 2 * swell), colour, 1.0);
    };
    let [wall, remembered, visible] = ["night", "slate", "stone"].map(|name| atlas.colour(name));
    for (at, tile) in known() {
        let colour = match (tile.chart, tile.ground, tile.sight) {
            (Some(name), _, _) => atlas.colour(name),
            (None, Ground::Wall, _) => wall,
            (None, _, Sight::Visible) => visible,
            (None, _, _) => remembered,
        };
        dot(at, colour, 0);
    }
    for actor in &scene.others {
        dot(actor.at, atlas.colour("coral"), 0);
    }
    dot(scene.hero.at, atlas.colour("white"), 1);
    dot(scene.hero.at, atlas.colour("blue"), 0);
    surface
}
