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
    sprites: &[
        include_str!("../../content/sprites/enemies.ron"),
        include_str!("../../content/sprites/bands.ron"),
        include_str!("../../content/sprites/heroes.ron"),
        include_str!("../../content/sprites/bosses.ron"),
        include_str!("../../content/sprites/ground.ron"),
        include_str!("../../content/sprites/builds.ron"),
        include_str!("../../content/sprites/warden.ron"),
        include_str!("../../content/sprites/items.ron"),
        include_str!("../../content/sprites/boons.ron"),
        include_str!("../../content/sprites/props.ron"),
        include_str!("../../content/sprites/terrain.ron"),
        include_str!("../../content/sprites/marks.ron"),
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/bosses.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
