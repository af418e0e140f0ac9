//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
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
