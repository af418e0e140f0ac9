//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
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
