//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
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
    Topic {
        sprite: "descent.event",
        title: "Halts",
        text: "Between stages are camps, merchants, vases and stranger things. Every choice shows its odds, and none \
               can kill you.",
    },
    Topic {
        sprite: "descent.gaol",
        title: "The Warden",
        text: "He meets you in the three games that you have played most, and saves your favourite for last. A \
               puzzle that he wins must be faced again.",
    },
    Topic {
        sprite: "temple.lava",
        title: "No hurry",
        text: "Before a run, set the lava to rise by moves. Temple's stages then have a budget of moves in place of \
               a clock.",
    },
];
