//! What Sweeper says about itself in every edition.

use engine::About;

use crate::rules::ACHIEVEMENTS;

pub const ABOUT: About = About {
    id: "sweeper",
    name: "Sweeper",
    tagline: "Monster minesweeper that never needs a guess.",
    inspired_by: "Dragonsweeper and Dungeon Puzzle Sweeper",
    emblem: "sweeper.emblem",
    depth_name: "level",
    achievements: ACHIEVEMENTS,
    sprites: engine::sprite_files![
        "monsters.ron",
        "tellers.ron",
        "things.ron",
        "marks.ron",
        "families.ron",
        "masters.ron",
        "tools.ron",
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
