//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
    Topic {
        sprite: "descent.emblem",
        title: "One hero",
        text: "Go down through three acts to the Warden. Each stage is a minute or two of one of the five games, \
               and no game comes twice running. Your health, gold and relics go with you through all of them.",
    },
    Topic {
        sprite: "ui.compass",
        title: "Doors and the map",
        text: "A door shows its game, twist, danger and reward. The whole map is in view, and there is always a way \
               round a game that you dislike.",
    },
    Topic {
        sprite: "ui.heart",
        title: "One health",
        text: "Blows in Crypt and Cards come straight off your bar. In Doors, Sweeper and Temple it pays only the \
               tolls that they state: a lost fight, a deadly press, the lava. At nought, the run ends.",
    },
    Topic {
        sprite: "descent.kit",
        title: "Your kit stays",
        text: "The skills, cards, charms and tools that you win in a game are there when you next play it. A game \
               that you first enter late gives a few picks to catch up.",
    },
    Topic {
        sprite: "descent.relic",
        title: "Relics",
        text: "You hold six, and use at most two by hand, with [ and ]. The rest act by themselves: at once if they \
               can, and otherwise as soon as there is something to act on. Three of one creed add its gift.",
    },
    Topic {
        sprite: "ui.book",
        title: "What relics say",
        text: "A round is a fight, a room of doors, a hall or a chamber. A ward cancels your next loss of health. \
               In a stage, the journal tells what destroy, reveal, stall, refresh, flawless and feat mean in that \
               game.",
    },
    Topic {
        sprite: "descent.footprints",
        title: "Stages leak",
        text: "Each game can leave a mark on the next stage, and the doors say how. An enemy that got away waits \
               there, and lava follows you in. Spare shield, a cleared hall and an unbanked pot come with you too.",
    },
    HALTS,
    Topic {
        sprite: "descent.gaol",
        title: "The Warden",
        text: "He shows four twists from the start, and each guardian that you beat strikes one out. He meets you \
               in the two games that you have played most, and last among his own stones.",
    },
    NO_HURRY,
];

pub const FIRST_HELP: &[Topic] = &[
    Topic {
        sprite: "descent.emblem",
        title: "One hero",
        text: "Go down through three acts to the Warden. Each stage is a few minutes of one of the five games, and \
               your health, gold, weapon and relics go with you through all of them.",
    },
    Topic {
        sprite: "ui.compass",
        title: "Doors and the map",
        text: "A door shows its game, twist, danger and reward. Mild stages pay in gold or health, and grim ones in \
               relics or arms. Doors side by side are never the same game, so you can go round one that you dislike.",
    },
    Topic {
        sprite: "ui.heart",
        title: "Health",
        text: "Each door tells how its game counts your health. Falling in Crypt, Cards or Doors ends the run. \
               Sweeper and Temple never take your last point if you clear them; failing costs health, and you go on \
               with any that is left.",
    },
    Topic {
        sprite: "descent.relic",
        title: "Relics and creeds",
        text: "A relic acts in three games or more, differently in each. Three of one creed add that creed's bonus. \
               Cursed relics are cheap and strong, and each has its catch.",
    },
    Topic {
        sprite: "ui.sword",
        title: "Finds",
        text: "Each game has something that counts in the others. A weapon from Crypt is also a card in Cards and a \
               bonus to the dice in Doors.",
    },
    HALTS,
    Topic {
        sprite: "descent.gaol",
        title: "The Warden",
        text: "He meets you in the three games that you have played most, and saves your favourite for last. A \
               puzzle that he wins must be faced again.",
    },
    NO_HURRY,
];

const HALTS: Topic = Topic {
    sprite: "descent.event",
    title: "Halts",
    text: "Between stages are camps, merchants, vases and stranger things. Every choice shows its odds, and none \
               can kill you.",
};

const NO_HURRY: Topic = Topic {
    sprite: "temple.lava",
    title: "No hurry",
    text: "Before a run, set the lava to rise by moves. Temple's stages then have a budget of moves in place of \
               a clock.",
};
