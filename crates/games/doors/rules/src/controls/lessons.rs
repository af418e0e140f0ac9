//! The first run's lessons, each given when its subject first comes up.

use super::items::is_harmless;
use crate::content::Supply;
use crate::rules::{Command, Prompt};
use crate::view::{Band, View};

pub struct Lesson {
    /// Stored in profiles, so it never changes.
    pub id: &'static str,
    pub line: &'static str,
    is_due: fn(&View) -> bool,
}

const PICK: Lesson = Lesson {
    id: "pick",
    line: "Pick a door. Its number is your exact chance to win.",
    is_due: |_| true,
};

const WITH_STAKES: &[Lesson] = &[
    PICK,
    Lesson {
        id: "pot",
        line: "Risky wins fill the pot. Once more, or bank it at the camp?",
        is_due: |view| view.hero.pot > 0 && view.prompt().is_none(),
    },
    Lesson {
        id: "nerve",
        line: "The dice stop. Save a candle, or fight on for the pot?",
        is_due: |view| view.nerve().is_some(),
    },
    Lesson {
        id: "camp",
        line: "Coins buy strength. Watch your chance against the boss.",
        is_due: |view| view.prompt() == Some(Prompt::Camp),
    },
    Lesson {
        id: "goal",
        line: "The boss is coming, and safe play arrives too weak.",
        is_due: is_too_weak,
    },
    Lesson {
        id: "candle",
        line: "The last candle ends the run. A beaten boss relights one.",
        is_due: |view| view.hero.candles < view.hero.most_candles(),
    },
    Lesson {
        id: "charm",
        line: "A charm! You can hold five, and the odds count them all.",
        is_due: |view| view.hero.charms().next().is_some(),
    },
    Lesson {
        id: "supplies",
        line: "Drink heals after a win, and food at a camp. Stock up.",
        is_due: is_running_low,
    },
    Lesson {
        id: "lair",
        line: "There is no fleeing a boss. Use your potions now.",
        is_due: View::faces_boss,
    },
];

const FOR_TOLLS: &[Lesson] = &[
    PICK,
    Lesson {
        id: "toll",
        line: "Wounds here are the fight's own. Only a lost fight costs your health.",
        is_due: |view| view.rooms().0 == 2,
    },
    Lesson {
        id: "carried_pot",
        line: "A camp banks the pot. Carry it past the lair, and it rides on.",
        is_due: |view| view.hero.pot > 0 && view.has_keeper() && view.prompt().is_none(),
    },
    Lesson {
        id: "lasting_charm",
        line: "Charms stay with you to the next doors. Gear and coins do not.",
        is_due: |view| view.hero.charms().next().is_some(),
    },
];

const WITHOUT_STAKES: &[Lesson] = &[
    PICK,
    Lesson {
        id: "stakes",
        line: "Below each door: the health it should cost, and what you win.",
        is_due: |view| view.rooms().0 == 2,
    },
    Lesson {
        id: "hunger",
        line: "Each room takes 1 food and 1 drink. Easy doors pay too little.",
        is_due: |view| view.rooms().0 == 4,
    },
    Lesson {
        id: "points",
        line: "A new level! Spend your points, and watch the odds move.",
        is_due: |view| view.hero.points > 0,
    },
    Lesson {
        id: "upgrade",
        line: "The green arrow marks an upgrade. Wear it.",
        is_due: |view| view.check(Command::WearBest).is_ok(),
    },
    Lesson {
        id: "rest",
        line: "Hurt? Rest heals you, for food and drink.",
        is_due: |view| view.hero.health * 3 < view.hero.most_health() * 2,
    },
    Lesson {
        id: "risk",
        line: "Spikes and skulls mean real danger. Rest, or use a potion first.",
        is_due: has_risky_door,
    },
    Lesson {
        id: "container",
        line: "Something on your belt is shining. Press it.",
        is_due: |view| view.hero.inventory.items().any(|item| is_harmless(&item)),
    },
    Lesson {
        id: "craft",
        line: "You have the reagents for a recipe. Open the book.",
        is_due: |view| view.hero.craftable().next().is_some(),
    },
    Lesson {
        id: "low",
        line: "Supplies are low. Choose doors whose prize is food or drink.",
        is_due: is_running_low,
    },
    Lesson {
        id: "boss",
        line: "A boss. This is what your potions and scrolls are for.",
        is_due: View::faces_boss,
    },
];

pub fn due_lessons(view: &View) -> impl Iterator<Item = &'static Lesson> {
    let lessons = if view.hero.bar.is_some() {
        FOR_TOLLS
    } else if view.has_stakes() {
        WITH_STAKES
    } else {
        WITHOUT_STAKES
    };
    lessons.iter().filter(|lesson| (lesson.is_due)(view))
}

fn is_too_weak(view: &View) -> bool {
    let is_midway = view.location.step == 3 && view.prompt().is_none();
    is_midway && view.boss_odds().is_some_and(|odds| odds.win < 0.7)
}

fn has_risky_door(view: &View) -> bool {
    let mut doors = view.room.doors.iter();
    doors.any(|door| view.odds(door).band() > Band::Fair)
}

fn is_running_low(view: &View) -> bool {
    Supply::BOTH
        .into_iter()
        .any(|supply| view.is_low_on(supply))
}
