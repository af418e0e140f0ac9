//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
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
