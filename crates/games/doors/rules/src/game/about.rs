//! What Doors says about itself.

use engine::{About, OptionKind, OptionSpec, Topic};

use crate::game::{ACHIEVEMENTS, CHEATS};

const fn earned(
    key: &'static str,
    label: &'static str,
    default: &'static str,
    kind: OptionKind,
) -> OptionSpec {
    OptionSpec {
        key,
        label,
        default,
        kind,
        offered: false,
    }
}

pub const ABOUT: About = About {
    id: "doors",
    name: "Doors",
    tagline: "Every door shows its true odds. The worse ones pay better.",
    inspired_by: "Cavernal",
    emblem: "doors.emblem",
    rules: 1,
    depth_name: "depth",
    options: &[
        OptionSpec::DIFFICULTY,
        earned(
            "class",
            "Class",
            "knight",
            OptionKind::Choice(&["knight", "wizard", "rogue", "berserker"]),
        ),
        earned(
            "world",
            "World",
            "keep",
            OptionKind::Choice(&["keep", "coast"]),
        ),
        earned("skills", "Skills", "", OptionKind::Text),
    ],
    help: HELP,
    achievements: ACHIEVEMENTS,
    cheats: CHEATS,
    sprites: &[
        include_str!("../content/sprites/actors.ron"),
        include_str!("../content/sprites/bosses.ron"),
        include_str!("../content/sprites/gear.ron"),
        include_str!("../content/sprites/icons.ron"),
        include_str!("../content/sprites/items.ron"),
        include_str!("../content/sprites/scenery.ron"),
    ],
    sounds: &[
        include_str!("../content/sounds/music.ron"),
        include_str!("../content/sounds/effects.ron"),
    ],
};

const HELP: &[Topic] = &[
    Topic {
        sprite: "doors.door",
        title: "Pick a door",
        text: "Each door shows what waits behind it, your exact chance to win, the health you can expect to lose \
               and the prize. Go down five depths, past five bosses, to the last door.",
    },
    Topic {
        sprite: "doors.loaf",
        title: "Safety starves",
        text: "Each room costs one food and one drink (more, deep down), and so does each hour of rest. You eat \
               from your pack by yourself. Weak monsters carry too little to live on, and teach too little.",
    },
    Topic {
        sprite: "ui.dice",
        title: "The dice",
        text: "Every die runs from 0 to its stat. Each round the higher speed roll attacks (you, on a tie). The \
               attack hits if it is at least the defence roll, and deals itself less the armour roll.",
    },
    Topic {
        sprite: "doors.stat_study",
        title: "Levels",
        text: "A level gives two points. Strength adds attack, Finesse defence, Grit armour and better rest, Agility \
               speed, Vigour health, and Insight experience, luck, an opening blow and stronger scrolls.",
    },
    Topic {
        sprite: "doors.soldiers_sword",
        title: "Gear",
        text: "A green arrow marks an upgrade. One button wears your best, and one scraps what is outclassed for \
               coins, which pedlars take. The best for most foes is not the best for all: watch the odds.",
    },
    Topic {
        sprite: "doors.salve",
        title: "Potions, scrolls and recipes",
        text: "Using an item takes no time. Draughts and scrolls last for the next fight, and show in its odds. \
               Reagents become items by the recipes in the books that you find.",
    },
    Topic {
        sprite: "ui.star",
        title: "Skills",
        text: "Each achievement is a star to spend between runs: on three more classes, a second world, starting \
               items and attributes.",
    },
];
