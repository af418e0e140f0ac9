//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
    Topic {
        sprite: "crypt.red_key",
        title: "The way down",
        text: "On each floor, find the red key, open the red door and take the stairs, where you choose the next floor. \
               Bosses wait on floors 4 and 7, and the Warden on floor 10.",
    },
    Topic {
        sprite: "crypt.sword",
        title: "One action, one turn",
        text: "Step, strike by walking into an enemy, use a skill, wait or drink. Then fire burns, and every enemy \
               does what its mark says. There are no dice.",
    },
    Topic {
        sprite: "crypt.intent_windup",
        title: "Read the numbers",
        text: "The number on each tile beside you is the health that you would lose by going there, and the one on \
               your own is for waiting. Red tiles are about to be hit, whoever stands on them. From floor 2, enemies also \
               aim at the tiles that you would dodge to.",
    },
    Topic {
        sprite: "crypt.skill_shove",
        title: "Skills",
        text: "Pick a skill, see what it would do, and pick its target. A kill or a dodge recharges some, once for \
               each enemy. A new room recharges all of them. Waiting never does.",
    },
    Topic {
        sprite: "crypt.pit",
        title: "Pushing",
        text: "A pushed enemy takes its marked tiles along, so it may hit its friends. It falls into a pit, and is hurt \
               by whatever it hits. A boss is stunned at the edge of a pit, and you are hurt there.",
    },
    Topic {
        sprite: "crypt.keg",
        title: "The ground",
        text: "Spikes, fire, water and the rest treat you and your enemies alike. Walk into a keg to roll it, and into a \
               cracked column to topple it.",
    },
    Topic {
        sprite: "crypt.bars",
        title: "Rooms",
        text: "Enemies wake when you step into their room, and many rooms lock behind you. If you leave one, they heal. \
               A reliquary is lost unless you reach it, or clear its room, before its count runs out.",
    },
    Topic {
        sprite: "crypt.intent_exposed",
        title: "Openings",
        text: "An enemy that has missed, is stunned or flees is open: your blow deals half as much again.",
    },
    Topic {
        sprite: "crypt.potion",
        title: "Health and boons",
        text: "Resting does not heal. Potions and fountains do, and each new floor does a little. Offers lean towards \
               boons of the builds that you hold. A wall that shimmers hides a room.",
    },
];

pub const FIRST_HELP: &[Topic] = &[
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
