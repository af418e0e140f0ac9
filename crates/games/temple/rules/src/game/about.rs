//! What Temple says about itself.

use engine::About;

use crate::rules::report::ACHIEVEMENTS;

pub(super) const ABOUT: About = About {
    id: "temple",
    name: "Temple",
    tagline: "Slide the stones, free the sarcophagus, outrun the lava.",
    inspired_by: "Dungeotto and Rush Hour",
    emblem: "temple.emblem",
    depth_name: "chamber",
    achievements: ACHIEVEMENTS,
    sprites: engine::sprite_files![
        "stones.ron",
        "scenery.ron",
        "things.ron",
        "special.ron",
        "wares.ron",
    ],
    sounds: &[
        include_str!("../../content/sounds/music.ron"),
        include_str!("../../content/sounds/effects.ron"),
    ],
};
