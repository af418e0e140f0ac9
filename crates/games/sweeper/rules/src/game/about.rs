//! What Sweeper says about itself: options, help and achievements.

use engine::{About, Achievement, OptionKind, OptionSpec, Topic};

/// With `lesson=on` the run opens on the teaching board, and goes on to the seed's own.
pub const LESSON: OptionSpec = OptionSpec {
    key: "lesson",
    label: "Teaching board",
    default: "off",
    kind: OptionKind::Choice(&["off", "on"]),
    offered: false,
};

pub const ABOUT: About = About {
    id: "sweeper",
    name: "Sweeper",
    tagline: "Monster minesweeper that never needs a guess.",
    inspired_by: "Dragonsweeper and Dungeon Puzzle Sweeper",
    emblem: "sweeper.dragon",
    rules: 1,
    depth_name: "level",
    options: &[OptionSpec::DIFFICULTY, LESSON],
    help: HELP,
    achievements: ACHIEVEMENTS,
    cheats: crate::cheats::CHEATS,
    sprites: &[
        include_str!("../content/sprites/monsters.ron"),
        include_str!("../content/sprites/tellers.ron"),
        include_str!("../content/sprites/things.ron"),
        include_str!("../content/sprites/marks.ron"),
    ],
    sounds: &[
        include_str!("../content/sounds/music.ron"),
        include_str!("../content/sounds/effects.ron"),
    ],
};

const HELP: &[Topic] = &[
    Topic {
        sprite: "sweeper.dragon",
        title: "The goal",
        text: "Grow strong enough to slay the dragon in the centre, then take its heartstone. \
            Your score is all the experience that you collect, 365 at most.",
    },
    Topic {
        sprite: "sweeper.empty",
        title: "Numbers",
        text: "A number is the sum of the strengths on the eight tiles around it, face up or not. \
            A mine adds 100, so 207 is two mines and 7.",
    },
    Topic {
        sprite: "ui.heart",
        title: "Fights",
        text: "Pressing a monster costs hearts equal to its strength. You may go down to exactly \
            nought; any more kills you. Press it again to collect its experience.",
    },
    Topic {
        sprite: "sweeper.heal",
        title: "Refills",
        text: "Levelling up and heals both refill your hearts, when you choose. Hearts left over \
            are wasted, so spend them first. Every second level adds a heart.",
    },
    Topic {
        sprite: "sweeper.gargoyle",
        title: "Tells",
        text: "Monsters stand by rules, and their poses give things away. Notice them for \
            yourself, or read them all in the codex.",
    },
    Topic {
        sprite: "ui.flag",
        title: "Marks",
        text: "Right-click a hidden tile, or hold it, slide and release, to note what you think \
            is there. A tile that you have marked as deadly asks before it is pressed.",
    },
    Topic {
        sprite: "ui.hint",
        title: "No guessing",
        text: "Every board is proved: it can be cleared without one press that could kill. You may \
            have to press a tile whose cost is unknown but bearable. A hint gives a safe step and \
            its reason, and makes the run unranked.",
    },
];

const ACHIEVEMENTS: &[Achievement] = &[
    Achievement::new(
        "heartstone",
        "sweeper.heartstone",
        "Heartstone",
        "Slay the dragon and take its heartstone.",
    ),
    Achievement::new(
        "own_wits",
        "ui.hint",
        "By Your Own Wits",
        "Win without a hint.",
    ),
    Achievement::new(
        "hard_won",
        "sweeper.dragon",
        "Hard Won",
        "Win on hard without a hint.",
    ),
    Achievement::new(
        "in_the_head",
        "ui.eye",
        "All in the Head",
        "Win without a mark or a hint.",
    ),
    Achievement::new(
        "swift",
        "ui.hourglass",
        "Brisk Broom",
        "Win in under ten minutes without a hint.",
    ),
    Achievement::new(
        "thrift",
        "ui.heart",
        "Waste Not",
        "Refill from exactly no hearts ten times in one run.",
    ),
    Achievement::new("sapper", "sweeper.mine", "Sapper", "Disarm the mines."),
    Achievement::new(
        "molecatcher",
        "sweeper.mole",
        "Molecatcher",
        "Corner the gilded mole.",
    ),
    Achievement::new("lid_shut", "sweeper.mimic", "Lid Shut", "Slay the mimic."),
    Achievement::new(
        "bare_hall",
        "sweeper.broom",
        "Bare Hall",
        "Win with nothing left on the board.",
    ),
    Achievement::new(
        "wedding",
        "sweeper.bride",
        "Wedding Guest",
        "Win with the bride and groom both spared.",
    ),
    Achievement::new(
        "hatchling",
        "sweeper.egg",
        "Hatchling",
        "Win with the egg unbroken.",
    ),
    Achievement::new(
        "truce",
        "sweeper.imp",
        "Truce",
        "Win without slaying an imp. Their queen is fair game.",
    ),
];
