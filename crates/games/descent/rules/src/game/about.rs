//! What Descent says about itself.

use engine::About;

use crate::rules::ACHIEVEMENTS;

pub const ABOUT: About = About {
    id: "descent",
    name: "Descent",
    tagline: "One hero, one run, through all five games.",
    inspired_by: "the five games around it",
    emblem: "descent.emblem",
    depth_name: "stage",
    achievements: ACHIEVEMENTS,
    sprites: &[
        include_str!("../../content/sprites/finale.ron"),
        include_str!("../../content/sprites/encounters.ron"),
        include_str!("../../content/sprites/guardians.ron"),
        include_str!("../../content/sprites/heroes.ron"),
        include_str!("../../content/sprites/marks.ron"),
        include_str!("../../content/sprites/places.ron"),
        include_str!("../../content/sprites/relics.ron"),
        include_str!("../../content/sprites/scenes.ron"),
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
