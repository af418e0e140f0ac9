//! What Crypt says about itself.

use engine::About;

use crate::rules::ACHIEVEMENTS;

pub const ABOUT: About = About {
    id: "crypt",
    name: "Crypt",
    tagline: "Ten floors down, where every step decides a fight.",
    inspired_by: "Dead End Dungeon, by Jericho Crosby",
    emblem: "crypt.emblem",
    depth_name: "floor",
    achievements: ACHIEVEMENTS,
    sprites: engine::sprite_files![
        "enemies.ron",
        "bands.ron",
        "heroes.ron",
        "bosses.ron",
        "ground.ron",
        "builds.ron",
        "warden.ron",
        "items.ron",
        "boons.ron",
        "props.ron",
        "terrain.ron",
        "marks.ron",
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/bosses.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
