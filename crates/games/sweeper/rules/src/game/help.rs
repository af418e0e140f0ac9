//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
    DELVE,
    NUMBERS,
    BRISK_FIGHTS,
    LAWS,
    THRIFT,
    TOOLS,
    STRANGERS,
    MARKS,
    NO_GUESSING,
    OTHER_HALLS,
];

pub const FIRST_HELP: &[Topic] = &[DRAGON, NUMBERS, FIGHTS, REFILLS, TELLS, MARKS, NO_GUESSING];

const DELVE: Topic = Topic {
    sprite: "sweeper.heartstone",
    title: "The delve",
    text: "Three halls, each larger than the last. In each, grow strong enough to slay the master in \
        the centre, then take its heartstone. You start every hall afresh, but for your tools.",
};

const BRISK_FIGHTS: Topic = Topic {
    sprite: "ui.heart",
    title: "Fights",
    text: "Pressing a monster costs hearts equal to its strength, and gives experience. You may go \
        down to exactly nought; any more kills you. Levels and heals refill your hearts, when you choose.",
};

const LAWS: Topic = Topic {
    sprite: "sweeper.serpent_head",
    title: "Laws",
    text: "Each hall has its own families, and each family keeps one law. The door shows them, and \
        so does the book, for free. Inspect a monster to light the tiles that its law is about.",
};

const THRIFT: Topic = Topic {
    sprite: "sweeper.heal",
    title: "Thrift",
    text: "Slay every monster in a hall, and each heart to spare scores 3: those in hand, and those \
        in the levels and heals that you did not need. So spend your hearts before you refill them. \
        When the master falls, your spare hearts rout whatever is left, if there are enough.",
};

const TOOLS: Topic = Topic {
    sprite: "sweeper.tool_plumb",
    title: "Tools and doors",
    text: "Between halls you take one tool, and choose one of two doors. A gilded hall has more mines \
        and a heal fewer, and winning it pays a quarter of its experience again.",
};

const STRANGERS: Topic = Topic {
    sprite: "sweeper.stranger",
    title: "Strangers",
    text: "The last hall has three strangers, whose law you are not told and never need. You have one \
        guess at it, from three pictures. The fewer strangers you have seen, the more it pays.",
};

const OTHER_HALLS: Topic = Topic {
    sprite: "sweeper.dragon",
    title: "Other halls",
    text: "Puzzles teach one idea each. Custom deals one hall with the families that you pick. The \
        great hall is one large board, whose rules are yours to notice; there a second press collects \
        what you have slain.",
};

const DRAGON: Topic = Topic {
    sprite: "sweeper.dragon",
    title: "The goal",
    text: "Grow strong enough to slay the dragon in the centre, then take its heartstone. \
        Your score is all the experience that you collect, 365 at most.",
};

const NUMBERS: Topic = Topic {
    sprite: "sweeper.empty",
    title: "Numbers",
    text: "A number is the sum of the strengths on the eight tiles around it, face up or not. \
        A mine adds 100, so 207 is two mines and 7.",
};

const FIGHTS: Topic = Topic {
    sprite: "ui.heart",
    title: "Fights",
    text: "Pressing a monster costs hearts equal to its strength. You may go down to exactly \
        nought; any more kills you. Press it again to collect its experience.",
};

const REFILLS: Topic = Topic {
    sprite: "sweeper.heal",
    title: "Refills",
    text: "Levelling up and heals both refill your hearts, when you choose. Hearts left over \
        are wasted, so spend them first. Every second level adds a heart.",
};

const TELLS: Topic = Topic {
    sprite: "sweeper.gargoyle",
    title: "Tells",
    text: "Monsters stand by rules, and their poses give things away. Notice them for \
        yourself, or read them all in the codex.",
};

const MARKS: Topic = Topic {
    sprite: "ui.flag",
    title: "Marks",
    text: "Right-click a hidden tile, or hold it, slide and release, to note what you think \
        is there. A tile that you have marked as deadly asks before it is pressed.",
};

const NO_GUESSING: Topic = Topic {
    sprite: "ui.hint",
    title: "No guessing",
    text: "Every board is proved: it can be cleared without one press that could kill. You may \
        have to press a tile whose cost is unknown but bearable. A hint gives a safe step and \
        its reason, and makes the run unranked.",
};
