//! What Sweeper says about itself in every edition.

use engine::About;

use crate::rules::ACHIEVEMENTS;

pub const ABOUT: About = About {
    id: "sweeper",
    name: "Sweeper",
    tagline: "Monster minesweeper that never needs a guess.",
    inspired_by: "Dragonsweeper and Dungeon Puzzle Sweeper",
    emblem: "sweeper.dragon",
    depth_name: "level",
    achievements: ACHIEVEMENTS,
    sprites: &[
        include_str!("../../content/sprites/monsters.ron"),
        include_str!("../../content/sprites/tellers.ron"),
        include_str!("../../content/sprites/things.ron"),
        include_str!("../../content/sprites/marks.ron"),
        include_str!("../../content/sprites/families.ron"),
        include_str!("../../content/sprites/masters.ron"),
        include_str!("../../content/sprites/tools.ron"),
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
