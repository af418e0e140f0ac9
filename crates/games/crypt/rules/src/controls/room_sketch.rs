//! What the workshop's room painter offers.

use grid::Grid;

use crate::content::{Glyph, Ruleset, SIDES};

/// One character of a template.
#[derive(Clone, Copy)]
pub struct Brush {
    pub glyph: char,
    pub sprite: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

#[rustfmt::skip]
const PLAIN: [(char, &str, &str, &str); 5] = [
    (Glyph::FLOOR, "crypt.floor_hall", "floor", "Each side needs some, for a door."),
    ('#', "crypt.wall", "wall", "All the floor must stay in reach."),
    ('o', "crypt.chest", "furniture", "One of the room's own props."),
    ('x', "crypt.theme_bonefields", "the theme's flat ground", "Spikes, oil, ice or the like, by the floor."),
    ('X', "crypt.theme_red_vigil", "the theme's standing thing", "A column, a keg or the like, by the floor."),
];

/// The floor comes first.
pub fn brushes(ruleset: &'static Ruleset) -> Vec<Brush> {
    let lasting = ruleset
        .terrains
        .iter()
        .map(|terrain| terrain.get())
        .filter(|terrain| terrain.lasts == 0);
    let grounds =
        lasting.map(|ground| (ground.glyph, &*ground.sprite, &*ground.name, &*ground.text));
    let brush = |(glyph, sprite, name, text)| Brush {
        glyph,
        sprite,
        name,
        text,
    };
    PLAIN.into_iter().chain(grounds).map(brush).collect()
}

/// It grows or shrinks to the east and the south, within the sizes that a room may have.
pub fn resized(map: &Grid<char>, wider: i32, taller: i32) -> Grid<char> {
    let side = |length: i32| length.clamp(*SIDES.start(), *SIDES.end());
    let (width, height) = (side(map.width() + wider), side(map.height() + taller));
    Grid::from_fn(width, height, |at| {
        map.get(at).copied().unwrap_or(Glyph::FLOOR)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_keeps_its_tiles_and_its_limits_as_it_is_resized() {
        let map = Grid::parse("#..\n.O.\n...").unwrap();
        assert_eq!(resized(&map, 1, -1).rows(), ["#...", ".O..", "...."]);
        assert_eq!(resized(&map, 9, 0).width(), 7);
    }
}
