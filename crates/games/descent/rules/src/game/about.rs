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
    sprites: engine::sprite_files![
        "finale.ron",
        "encounters.ron",
        "guardians.ron",
        "heroes.ron",
        "marks.ron",
        "places.ron",
        "relics.ron",
        "scenes.ron",
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
