//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
    Topic {
        sprite: "crypt.red_key",
        title: "The way down",
        text: "On each floor, find the red key, open the red door and take the stairs. The Warden waits on floor 10.",
    },
    Topic {
        sprite: "crypt.sword",
        title: "One action, one turn",
        text: "Step, wait or drink, and then every enemy acts. Walk into an enemy to strike it. There are no dice: \
               every blow lands, for the damage shown.",
    },
    Topic {
        sprite: "crypt.intent_strike",
        title: "Let them come",
        text: "An enemy showing a blade strikes if you end your turn beside it. Wait for it to step up, and the \
               first blow is yours. Meet a crowd in a doorway.",
    },
    Topic {
        sprite: "crypt.intent_windup",
        title: "Marked tiles",
        text: "A heavy attack marks its tiles a turn ahead. Step off them. It hits any enemy that stands there, too.",
    },
    Topic {
        sprite: "crypt.intent_exposed",
        title: "Openings",
        text: "An enemy that has missed, sleeps or flees is open: your blow deals half as much again.",
    },
    Topic {
        sprite: "crypt.intent_guard",
        title: "Shields",
        text: "A raised shield blocks your blow, and its bearer strikes back. Draw the thrust, step aside, then go in.",
    },
    Topic {
        sprite: "crypt.altar",
        title: "Boons and gold",
        text: "Walk into altars, racks and the like to choose a reward. A merchant trades on floors 3, 6, 8 and 10. \
               A wall that shimmers hides a room.",
    },
    Topic {
        sprite: "crypt.potion",
        title: "Health",
        text: "Resting does not heal. Potions and fountains do, and each new floor does a little.",
    },
];
