//! The rules, as the help screen gives them.

use engine::Topic;

pub const HELP: &[Topic] = &[
    Topic {
        sprite: "cards.emblem",
        title: "Cards are all you have",
        text: "Drag a card onto its target, or tap the card and then the target. A step, a wait, a card played and \
               a card discarded each take one turn. Walk into doors, chests, bonfires and ladders to use them.",
    },
    Topic {
        sprite: "cards.back",
        title: "The deck is a clock",
        text: "You hold four cards and draw as you play. When the deck runs out, your discards are shuffled back \
               for 3 health, then 6, then 9. That never kills, and a bonfire resets the price.",
    },
    Topic {
        sprite: "cards.intent_strike",
        title: "They show their hand",
        text: "Every enemy shows its next move, and the damage. Step off marked tiles. Walls stop sight and shots.",
    },
    Topic {
        sprite: "cards.face_maul",
        title: "Combos",
        text: "Maul doubles on the stunned, Bellows triples on the burning, Ambush doubles on the unhurt, and Ram \
               adds your shield.",
    },
    Topic {
        sprite: "cards.bonfire",
        title: "Bonfires",
        text: "Each burns once. It heals you, returns your discards and lets you change your deck and merge. \
               Finds join the deck until it holds twenty; the rest wait in your pack.",
    },
    Topic {
        sprite: "cards.face_hone",
        title: "Merging",
        text: "Three cards of one kind and level make one of the next, up to level 4.",
    },
    Topic {
        sprite: "cards.ladder",
        title: "Win, or get out",
        text: "Kill the Dealer to win. A ladder takes you home early with all that you carry.",
    },
    Topic {
        sprite: "cards.seal",
        title: "Seals",
        text: "Die or give up, and every card that you carry is lost unless it bears a wax seal. Your first cards \
               are sealed, and a merge keeps the seal. Dailies, links and repeated seeds leave your stash alone.",
    },
];
