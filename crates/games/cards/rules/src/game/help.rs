//! The rules, as the help screen gives them.

use engine::Topic;

const CARDS_ARE_ALL: Topic = Topic {
    sprite: "cards.emblem",
    title: "Cards are all you have",
    text: "Drag a card onto its target, or tap the card and then the target. A step, a wait, a card played and \
           a card discarded each take one turn. Walk into doors, chests, bonfires and ladders to use them.",
};

pub const FIRST_HELP: &[Topic] = &[
    CARDS_ARE_ALL,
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

pub const SECOND_HELP: &[Topic] = &[
    CARDS_ARE_ALL,
    Topic {
        sprite: "cards.door",
        title: "A room, then a card",
        text: "A room bars its doors until its enemies are dead. Then all your cards come back, and \
               you pick one card of three, or none. Inspect a door to learn who waits, and what they drop.",
    },
    Topic {
        sprite: "cards.intent_strike",
        title: "They show their hand",
        text: "Every enemy shows its next move. Some go for your cards: they curse, pin, snatch, forbid a suit, \
               or play your last card back. A raised card tells what the whole turn will do.",
    },
    Topic {
        sprite: "cards.face_knife",
        title: "Cards land",
        text: "A thrown card or a trap lies on the floor. Step on it to take it back, as a fifth card if need be. \
               That step takes no turn. A leap picks up all round where it ends. \
               At most three actions in a row take no turn.",
    },
    Topic {
        sprite: "cards.face_encore",
        title: "Follow suit",
        text: "The suits are strike, move, guard and trick. A card of the suit that you last played pays its chain \
               bonus, and a third pays it twice. Then the chain ends. Steps and discards do not break it.",
    },
    Topic {
        sprite: "cards.shape_thrown",
        title: "Reading a card",
        text: "Its corner and its rim show its suit. On the left is its main figure, in gold if a chain or a bonus \
               has changed it. On the right are its shape and its range: aimed, thrown, line, blast, leap, trap, \
               helper or power.",
    },
    Topic {
        sprite: "cards.face_buckler",
        title: "Guard in time",
        text: "A shield takes blows before your health does, but a third of it fades after each turn. Marked tiles are \
               hit hardest. Where one step will not get you off them, leap, guard, stun or kill.",
    },
    Topic {
        sprite: "cards.back",
        title: "The deck is a clock",
        text: "When the deck is out and you are down to two cards, the discards are shuffled back. In a fight that \
               costs health, more each time, but never the last point.",
    },
    Topic {
        sprite: "cards.face_terrier",
        title: "Helpers, powers and pushes",
        text: "A helper fights until it falls, and draws the blows of those beside it. Up to three powers last for \
               the floor. An enemy that is pushed into something is hurt, and into a pit is gone. A boss \
               moves two tiles at most, and shrugs off a second stun.",
    },
    Topic {
        sprite: "cards.bonfire",
        title: "Bonfires and merging",
        text: "A bonfire gives two of these: sleep, burn a card, merge a pair. Two of a kind merge into one, a level \
               higher and with an upgrade. Picking a second of a kind lets you merge at once.",
    },
    Topic {
        sprite: "cards.ladder",
        title: "Go on, or go home",
        text: "There are three floors, each with a boss. After one you may climb out with your score and your finds. \
               Die or give up, and the score is halved and only sealed cards come home.",
    },
    Topic {
        sprite: "cards.chest",
        title: "The stash",
        text: "Finds go to your stash. You may add up to three of its cards to a starting deck, and the run is then \
               unranked. Dailies, links and repeated seeds leave the stash alone.",
    },
];
