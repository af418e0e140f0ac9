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
    sprites: engine::sprite_files![
        "actors.ron",
        "bosses.ron",
        "charms.ron",
        "gear.ron",
        "icons.ron",
        "items.ron",
        "scenery.ron",
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
