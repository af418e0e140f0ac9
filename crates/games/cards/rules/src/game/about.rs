//! What Cards says about itself.

use engine::About;

use crate::rules::ACHIEVEMENTS;

pub const ABOUT: About = About {
    id: "cards",
    name: "Cards",
    tagline: "No sword, no gold: only the deck that you build on the way down.",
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
        include_str!("../../content/sprites/faces_throwing.ron"),
        include_str!("../../content/sprites/faces_traps.ron"),
        include_str!("../../content/sprites/faces_shields.ron"),
        include_str!("../../content/sprites/faces_discards.ron"),
        include_str!("../../content/sprites/faces_helpers.ron"),
        include_str!("../../content/sprites/faces_chains.ron"),
        include_str!("../../content/sprites/actors_below.ron"),
        include_str!("../../content/sprites/bosses.ron"),
        include_str!("../../content/sprites/helpers.ron"),
        include_str!("../../content/sprites/tokens.ron"),
        include_str!("../../content/sprites/floors.ron"),
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
