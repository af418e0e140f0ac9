//! What Cards says about itself.

use engine::About;

use crate::rules::ACHIEVEMENTS;

pub const ABOUT: About = About {
    id: "cards",
    name: "Cards",
    tagline: "No sword, no gold: only the deck that you dare to carry down.",
    inspired_by: "Cardium, by Levente Varga",
    emblem: "cards.emblem",
    depth_name: "room",
    achievements: ACHIEVEMENTS,
    sprites: &[
        include_str!("../../content/sprites/actors.ron"),
        include_str!("../../content/sprites/props.ron"),
        include_str!("../../content/sprites/marks.ron"),
        include_str!("../../content/sprites/walls.ron"),
        include_str!("../../content/sprites/faces_strikes.ron"),
        include_str!("../../content/sprites/faces_combos.ron"),
        include_str!("../../content/sprites/faces_support.ron"),
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
