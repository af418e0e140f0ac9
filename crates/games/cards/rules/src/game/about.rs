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
    sprites: engine::sprite_files![
        "actors.ron",
        "props.ron",
        "marks.ron",
        "walls.ron",
        "faces_strikes.ron",
        "faces_combos.ron",
        "faces_support.ron",
        "faces_throwing.ron",
        "faces_traps.ron",
        "faces_shields.ron",
        "faces_discards.ron",
        "faces_helpers.ron",
        "faces_chains.ron",
        "actors_below.ron",
        "bosses.ron",
        "helpers.ron",
        "tokens.ron",
        "floors.ron",
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
