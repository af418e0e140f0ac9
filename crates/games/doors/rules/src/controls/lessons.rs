//! The first run's lessons, each given when its subject first comes up.

use super::items::is_harmless;
use crate::content::Supply;
use crate::rules::Command;
use crate::view::{Band, View};

/// At this stock or less a supply is running out.
pub const LOW_STOCK: i32 = 6;

pub struct Lesson {
    /// Stored in profiles, so it never changes.
    pub id: &'static str,
    pub line: &'static str,
    is_due: fn(&View) -> bool,
}

const LESSONS: &[Lesson] = &[
    Lesson {
        id: "pick",
        line: "Pick a door. Its number is your exact chance to win.",
        is_due: |_| true,
    },
    Lesson {
        id: "stakes",
        line: "Below each door: the health it should cost, and what you win.",
        is_due: |view| view.location.number() == 2,
    },
    Lesson {
        id: "hunger",
        line: "Each room takes 1 food and 1 drink. Easy doors pay too little.",
        is_due: |view| view.location.number() == 4,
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
    LESSONS.iter().filter(|lesson| (lesson.is_due)(view))
}

fn has_risky_door(view: &View) -> bool {
    let mut doors = view.room.doors.iter();
    doors.any(|door| view.hero.odds(door).band() > Band::Fair)
}

fn is_running_low(view: &View) -> bool {
    Supply::BOTH
        .into_iter()
        .any(|supply| view.hero.stock(supply) <= LOW_STOCK)
}
