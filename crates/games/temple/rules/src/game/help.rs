//! The rules, as the help screen gives them.

use engine::Topic;

const SLIDING: Topic = Topic {
    sprite: "temple.emblem",
    title: "Free the sarcophagus",
    text: "Drag stones along their length, or flick them. Once the way to the north gate is clear, the \
            sarcophagus leaves by itself.",
};

const PAR: Topic = Topic {
    sprite: "ui.star",
    title: "Par",
    text: "Par is the fewest moves that clear a chamber. Sliding one stone any distance is a move, and so is the \
            sarcophagus's own dash for the gate. Fewer moves score more.",
};

const ORACLE: Topic = Topic {
    sprite: "temple.oracle",
    title: "The oracle",
    text: "For 3 mana it shows a best move from where you stand.",
};

const CALM: Topic = Topic {
    sprite: "temple.lotus",
    title: "Calm and Custom",
    text: "There is no lava, and the oracle is free. Clear a board at par without it to earn a star.",
};

pub const FIRST: &[Topic] = &[
    SLIDING,
    Topic {
        sprite: "temple.lava",
        title: "Outrun the lava",
        text: "It rises all the time, and each chamber you clear gains ground on it. Undo and restart are free, but \
            the lava does not wait. Reach the shop after chamber 24 and the run is won.",
    },
    PAR,
    Topic {
        sprite: "temple.mana",
        title: "Mana",
        text: "A chamber pays 1 to 3 by its par, up to 24 in hand. It pays 1 more if you are at most a quarter over \
            par and did not ask the oracle.",
    },
    ORACLE,
    Topic {
        sprite: "temple.vase_glazed",
        title: "The vase shop",
        text: "The lava waits outside. Keep your mana, or bet all of it on a vase that loses, returns or doubles it.",
    },
    CALM,
];

pub const SECOND: &[Topic] = &[
    SLIDING,
    Topic {
        sprite: "temple.lava",
        title: "Outrun the lava",
        text: "It rises while you are in a chamber, and each one that you clear gains ground on it. Undo and restart \
            are free, but the lava does not wait for them. Clear chamber 24 and the run is won.",
    },
    Topic {
        sprite: "temple.gate_hard",
        title: "Two gates",
        text: "Each shows its par and what it pays, and the lava waits while you choose. The quick one buys a little \
            time. The hard one pays more, if you have the lead to get through it. With a lead of over 80 seconds, \
            both pay less time.",
    },
    PAR,
    Topic {
        sprite: "temple.gem",
        title: "Gems and mana",
        text: "Uncover a gem before the way opens, and it pays mana. It shows the moves that it adds to par. Any \
            chamber pays 1 more if you are at most a quarter over par and did not ask the oracle. What you earn beyond \
            24 drives the lava back, 2 seconds each.",
    },
    Topic {
        sprite: "temple.stone_ratchet",
        title: "Special stones",
        text: "Ice slides as far as it can. A ratchet goes one way only. Yoked stones slide together. The gate opens \
            only with a stone on every plate. If a slide leaves no way out, you are told at once.",
    },
    ORACLE,
    Topic {
        sprite: "temple.keeper",
        title: "The shop",
        text: "It follows every sixth chamber. A blessing changes a rule for the rest of the run, and you can hold \
            three. A vase loses, returns or doubles all your mana.",
    },
    Topic {
        sprite: "temple.tool_crowbar",
        title: "Tools",
        text: "You can carry two, and use one in a chamber. That chamber then pays only the quick gate's time, and no \
            mana. A tool that would leave no way out is not spent.",
    },
    CALM,
];
