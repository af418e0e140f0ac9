//! What Temple says about itself.

use engine::{About, Achievement, OptionKind, OptionSpec, Topic};

use crate::calm::DEFAULT_LENGTH;
use crate::cheats::CHEATS;

pub(crate) const ABOUT: About = About {
    id: "temple",
    name: "Temple",
    tagline: "Slide the stones, free the sarcophagus, outrun the lava.",
    inspired_by: "Dungeotto and Rush Hour",
    emblem: "temple.emblem",
    rules: 1,
    depth_name: "chamber",
    options: OPTIONS,
    help: HELP,
    achievements: ACHIEVEMENTS,
    cheats: CHEATS,
    sprites: &[
        include_str!("../content/sprites/stones.ron"),
        include_str!("../content/sprites/scenery.ron"),
        include_str!("../content/sprites/things.ron"),
    ],
    sounds: &[
        include_str!("../content/sounds/music.ron"),
        include_str!("../content/sounds/effects.ron"),
    ],
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "mode",
        label: "Mode",
        default: "endless",
        kind: OptionKind::Choice(&["endless", "calm", "custom"]),
        offered: true,
    },
    OptionSpec::DIFFICULTY,
    text_option("length", "Calm: moves to a board", DEFAULT_LENGTH),
    text_option("number", "Calm: first board", ""),
    text_option("board", "Custom: the board", ""),
];

const fn text_option(key: &'static str, label: &'static str, default: &'static str) -> OptionSpec {
    OptionSpec {
        key,
        label,
        default,
        kind: OptionKind::Text,
        offered: false,
    }
}

const HELP: &[Topic] = &[
    Topic {
        sprite: "temple.emblem",
        title: "Free the sarcophagus",
        text: "Drag stones along their length, or flick them. Once the way to the north gate is clear, the \
            sarcophagus leaves by itself.",
    },
    Topic {
        sprite: "temple.lava",
        title: "Outrun the lava",
        text: "It rises all the time, and each chamber you clear gains ground on it. Undo and restart are free, but \
            the lava does not wait. Reach the shop after chamber 24 and the run is won.",
    },
    Topic {
        sprite: "ui.star",
        title: "Par",
        text: "Par is the fewest moves that clear a chamber. Sliding one stone any distance is a move, and so is the \
            sarcophagus's own dash for the gate. Fewer moves score more.",
    },
    Topic {
        sprite: "temple.mana",
        title: "Mana",
        text: "A chamber pays 1 to 3 by its par, up to 24 in hand. It pays 1 more if you are at most a quarter over \
            par and did not ask the oracle.",
    },
    Topic {
        sprite: "temple.oracle",
        title: "The oracle",
        text: "For 3 mana it shows a best move from where you stand.",
    },
    Topic {
        sprite: "temple.vase_glazed",
        title: "The vase shop",
        text: "The lava waits outside. Keep your mana, or bet all of it on a vase that loses, returns or doubles it.",
    },
    Topic {
        sprite: "temple.lotus",
        title: "Calm and Custom",
        text: "There is no lava, and the oracle is free. Clear a board at par without it to earn a star.",
    },
];

const ACHIEVEMENTS: &[Achievement] = &[
    Achievement::new(
        "awake",
        "temple.emblem",
        "Rude Awakening",
        "Clear 6 chambers ahead of the lava.",
    ),
    Achievement::new(
        "window_shopper",
        "temple.vase_clay",
        "Window Shopper",
        "Reach the vase shop.",
    ),
    Achievement::new(
        "regular",
        "temple.keeper",
        "Regular Customer",
        "Reach the second shop.",
    ),
    Achievement::new(
        "fireproof",
        "ui.shield",
        "Fireproof",
        "Reach the shop on hard.",
    ),
    Achievement::new(
        "singed",
        "temple.lava",
        "Singed",
        "Clear a chamber with under 3 seconds to spare.",
    ),
    Achievement::new(
        "mason",
        "ui.star",
        "Master Mason",
        "Clear 8 chambers in a row at par, ahead of the lava.",
    ),
    Achievement::new(
        "own_counsel",
        "temple.oracle",
        "Own Counsel",
        "Clear the first 16 chambers without the oracle.",
    ),
    Achievement::new("brimming", "temple.mana", "Brimming", "Hold 24 mana."),
    Achievement::new(
        "overflowing",
        "temple.vase_gilded",
        "Overflowing",
        "Double your mana on a vase.",
    ),
    Achievement::new(
        "potsherds",
        "temple.shards",
        "Potsherds",
        "Lose 12 mana or more on a vase.",
    ),
    Achievement::new(
        "patience",
        "temple.lotus",
        "Patience of Stone",
        "Earn a star on a Calm board of 25 moves or more.",
    ),
    Achievement::new(
        "architect",
        "temple.pillar",
        "Architect",
        "Clear a custom board of 8 moves or more at par.",
    ),
];
