//! The rules, as the help screen gives them.

use engine::Topic;

const DICE: Topic = Topic {
    sprite: "ui.dice",
    title: "The dice",
    text: "Every die runs from 0 to its stat. Each round the higher speed roll attacks (you, on a tie). The \
           attack hits if it is at least the defence roll, and deals itself less the armour roll.",
};

const SKILLS: Topic = Topic {
    sprite: "ui.star",
    title: "Skills",
    text: "Each achievement is a star to spend between runs: on three more classes, a second world, starting \
           items and attributes.",
};

pub const SECOND_HELP: &[Topic] = &[
    Topic {
        sprite: "doors.door",
        title: "Pick a door",
        text: "Each door shows its monster, your exact chance to win, what it adds to the pot, and its prize. \
               Each of five depths has six rooms in which to grow strong enough for its boss.",
    },
    Topic {
        sprite: "doors.pot_full",
        title: "The pot",
        text: "A win at under 90% adds its risk to the pot: 70% adds 30. Until you camp or spill, each such win makes the next \
               pay half as much again. Safe doors add nothing, and guard the poorest prizes.",
    },
    Topic {
        sprite: "doors.campfire",
        title: "The camp",
        text: "The sure door banks the pot, heals you and ends the streak. There, coins buy attributes and wares, \
               and reagents are made into things. But it uses up the room.",
    },
    Topic {
        sprite: "doors.stat_attack",
        title: "Training",
        text: "Strength adds attack and pierces armour. Finesse adds defence. Grit adds armour, and spikes for \
               blows that it stops. Agility adds speed and some defence, and Vigour health. Insight adds an opening blow and \
               richer doors.",
    },
    Topic {
        sprite: "doors.candle",
        title: "Three candles",
        text: "A lost fight snuffs a candle and spills the pot, and you wake healed. The last candle ends the run. \
               You meet a boss healed, and fight until you beat it; it keeps some of its wounds. Beating it \
               relights a candle and banks the pot.",
    },
    Topic {
        sprite: "doors.white_feather",
        title: "Nerve",
        text: "Once in a fight, when your chance falls below half, the dice stop. Flee, and you spill the pot and \
               keep your wounds, but save the candle. Bosses and clinging monsters cannot be fled from.",
    },
    Topic {
        sprite: "doors.horseshoe",
        title: "Charms",
        text: "You hold five, and a sixth replaces one. They bend the dice or the bets, they combine, and all are \
               counted in the odds. Gear is worn or sold as it is found.",
    },
    Topic {
        sprite: "doors.loaf",
        title: "Food and drink",
        text: "Wounds go with you. After a win or a flight one drink heals a third of your health, if that much \
               is missing. A camp takes one food, and without it heals only half your wounds.",
    },
    DICE,
    SKILLS,
];

pub const FIRST_HELP: &[Topic] = &[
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
    DICE,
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
    SKILLS,
];
