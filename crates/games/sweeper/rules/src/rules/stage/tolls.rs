//! The journey's health, and what a stage takes from it.

use engine::{Digest, StageEntry};
use schemars::JsonSchema;
use serde::Serialize;

use super::deal;
use crate::content::{StageTuning, Tool};
use crate::rules::event::Event;

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Tolls {
    pub deadly_press: u32,
    /// For ending the stage unwon.
    pub leaving: u32,
    pub hint: u32,
}

impl Tolls {
    pub(super) fn new(tuning: &StageTuning, entry: &StageEntry) -> Self {
        let mut toll = u32::from(tuning.tier(entry.depth).toll);
        if deal::boss(entry) > 0 {
            toll += u32::from(tuning.boss_toll);
        }
        let percent = 100 + entry.modifiers.get("pressure").clamp(-100, 1000);
        let deadly_press = ((toll * percent.cast_unsigned() + 50) / 100).max(1);
        Self {
            deadly_press,
            leaving: deadly_press * u32::from(tuning.presses_for_leaving),
            hint: tuning.hint_toll.into(),
        }
    }

    pub fn sentence(self) -> String {
        format!(
            "Fights cost hearts. A fight too strong for your hearts costs {} health instead. A hint costs {} \
            health, and leaving without the heartstone costs {}.",
            self.deadly_press, self.hint, self.leaving
        )
    }
}

/// What belongs to the journey, and not to the hall.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Stage {
    pub health: u32,
    pub max_health: u32,
    /// Each cancels one toll.
    pub wards: u32,
    pub tolls: Tolls,
    /// The tools that last, whether or not they are carried in this hall.
    pub(super) kit: Vec<Tool>,
    /// How many are still to be taken before play.
    pub picks: u32,
    /// No deadly press has been made, and no hint taken.
    #[serde(skip)]
    pub(in crate::rules) is_flawless: bool,
}

impl Stage {
    pub(in crate::rules) fn digest(&self, digest: &mut Digest) {
        digest.number(self.health).number(self.wards);
        digest.number(self.picks).number(self.is_flawless);
        for tool in &self.kit {
            digest.text(&tool.id);
        }
    }

    /// What a toll would take now.
    pub fn price(&self, toll: u32) -> u32 {
        match self.wards {
            0 => toll.min(self.health),
            _ => 0,
        }
    }

    /// A hint never takes the last point.
    pub fn affords_hint(&self) -> bool {
        self.price(self.tolls.hint) < self.health
    }

    pub(in crate::rules) fn pay(&mut self, toll: u32, events: &mut Vec<Event>) {
        self.is_flawless = false;
        if self.wards > 0 {
            self.wards -= 1;
            events.push(Event::Warded);
        } else {
            let health = self.price(toll);
            self.health -= health;
            events.push(Event::Paid { health });
        }
    }
}
