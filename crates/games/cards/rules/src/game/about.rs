//! What Cards says about itself.

use engine::{About, EditionSpec, OptionKind, OptionSpec, Options, Ranks, Topic};

use crate::rules::{ACHIEVEMENTS, DECK, EXPEDITION, REFERENCE, SIZE};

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

pub const FIRST_EDITION: EditionSpec = EditionSpec {
    rules: 1,
    options: &[
        DIFFICULTY_OPTION,
        SIZE_OPTION,
        DECK_OPTION,
        EXPEDITION_OPTION,
    ],
    hero: None,
    help: HELP,
    files: engine::sources!("content/1": "cards.ron", "enemies.ron", "tuning.ron"),
};

pub const DIFFICULTY_OPTION: OptionSpec = OptionSpec {
    kind: OptionKind::Choice(&["easy", "normal", "hard", "brutal"]),
    ..OptionSpec::DIFFICULTY
};

pub const SIZE_OPTION: OptionSpec = OptionSpec {
    key: SIZE,
    label: "Size",
    default: "usual",
    kind: OptionKind::Choice(&["small", "usual", "vast"]),
    offered: false,
    ranks: Ranks::OnlyDefault,
};

const DECK_OPTION: OptionSpec = OptionSpec {
    key: DECK,
    label: "Deck",
    default: REFERENCE,
    kind: OptionKind::Text,
    offered: false,
    ranks: Ranks::OnlyDefault,
};

const EXPEDITION_OPTION: OptionSpec = OptionSpec {
    key: EXPEDITION,
    label: "Expedition",
    default: "",
    kind: OptionKind::Text,
    offered: false,
    ranks: Ranks::OnlyDefault,
};

/// The options that put the reference deck in place of the stash's.
pub fn on_loan() -> Options {
    let specs = [DECK_OPTION, EXPEDITION_OPTION];
    specs.iter().map(|spec| (spec.key, spec.default)).collect()
}

const HELP: &[Topic] = &[
    Topic {
        sprite: "cards.emblem",
        title: "Cards are all you have",
        text: "Drag a card onto its target, or tap the card and then the target. A step, a wait, a card played and \
               a card discarded each take one turn. Walk into doors, chests, bonfires and ladders to use them.",
    },
    Topic {
        sprite: "cards.back",
        title: "The deck is a clock",
        text: "You hold four cards and draw as you play. When the deck runs out, your discards are shuffled back \
               for 3 health, then 6, then 9. That never kills, and a bonfire resets the price.",
    },
    Topic {
        sprite: "cards.intent_strike",
        title: "They show their hand",
        text: "Every enemy shows its next move, and the damage. Step off marked tiles. Walls stop sight and shots.",
    },
    Topic {
        sprite: "cards.face_maul",
        title: "Combos",
        text: "Maul doubles on the stunned, Bellows triples on the burning, Ambush doubles on the unhurt, and Ram \
               adds your shield.",
    },
    Topic {
        sprite: "cards.bonfire",
        title: "Bonfires",
        text: "Each burns once. It heals you, returns your discards and lets you change your deck and merge. \
               Finds join the deck until it holds twenty; the rest wait in your pack.",
    },
    Topic {
        sprite: "cards.face_hone",
        title: "Merging",
        text: "Three cards of one kind and level make one of the next, up to level 4.",
    },
    Topic {
        sprite: "cards.ladder",
        title: "Win, or get out",
        text: "Kill the Dealer to win. A ladder takes you home early with all that you carry.",
    },
    Topic {
        sprite: "cards.seal",
        title: "Seals",
        text: "Die or give up, and every card that you carry is lost unless it bears a wax seal. Your first cards \
               are sealed, and a merge keeps the seal. Dailies, links and repeated seeds leave your stash alone.",
    },
];
