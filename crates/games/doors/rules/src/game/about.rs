//! What Doors says about itself.

use engine::About;

use crate::rules::ACHIEVEMENTS;

pub const ABOUT: About = About {
    id: "doors",
    name: "Doors",
    tagline: "Every door shows its true odds. The worse ones pay better.",
    inspired_by: "Cavernal",
    emblem: "doors.emblem",
    depth_name: "depth",
    achievements: ACHIEVEMENTS,
    sprites: &[
        include_str!("../../content/sprites/actors.ron"),
        include_str!("../../content/sprites/bosses.ron"),
        include_str!("../../content/sprites/charms.ron"),
        include_str!("../../content/sprites/gear.ron"),
        include_str!("../../content/sprites/icons.ron"),
        include_str!("../../content/sprites/items.ron"),
        include_str!("../../content/sprites/scenery.ron"),
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
