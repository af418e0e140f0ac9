//! What a plain stage costs in the journey's health.

use engine::StageEntry;

use crate::rules::deeds::Deeds;
use crate::rules::hall::{Ending, Hall};

const WASTED_HEARTS_A_HEALTH: u32 = 3;
const TOLL_FOR_RETIRING: u32 = 4;
const TOLL_FOR_FALLING: u32 = 8;

/// What a stage remembers of its entry, to work out its exit.
#[derive(Clone, Copy, Debug)]
pub struct Fare {
    pub health: u32,
    depth: u32,
    pub free_hints: u32,
    wear_percent: u32,
    ward: i32,
    pub gold_percent: u32,
}

impl Fare {
    pub fn new(entry: &StageEntry) -> Self {
        let modifier = |name, least, most| entry.modifiers.get(name).clamp(least, most);
        Self {
            health: entry.health,
            depth: entry.depth.min(15),
            free_hints: modifier("hints", 0, 255).cast_unsigned(),
            wear_percent: (100 + modifier("wear", -100, 1000)).cast_unsigned(),
            ward: modifier("ward", -100, 100),
            gold_percent: (100 + modifier("gold", -100, 1000)).cast_unsigned(),
        }
    }

    /// The health lost so far: wear from all fighting, more for waste and hints, and most for failing.
    /// Only failing can take the last point, so that a proved hall never kills.
    pub fn toll(self, hall: &Hall, deeds: &Deeds) -> u32 {
        let hero = hall.sight.hero;
        let wear = hero.spent * (8 + self.depth) * self.wear_percent / 20_000;
        let waste = deeds.wasted_before_last_fight / WASTED_HEARTS_A_HEALTH;
        let hints = deeds.hints.saturating_sub(self.free_hints);
        let failure = match hall.ending {
            Some(Ending::Killed { .. }) => TOLL_FOR_FALLING,
            Some(Ending::Retired) => TOLL_FOR_RETIRING,
            _ => 0,
        };
        let toll = (wear + waste + hints + failure).saturating_add_signed(-self.ward);
        match failure {
            0 => toll.min(self.health.saturating_sub(1)),
            _ => toll,
        }
    }
}
