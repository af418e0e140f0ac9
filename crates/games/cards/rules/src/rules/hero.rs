//! The hero, apart from the cards.

use grid::Point;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hero {
    pub at: Point,
    pub health: i32,
    pub max_health: i32,
    /// Takes damage before health does. It never exceeds `max_health`.
    pub shield: i32,
    /// Dealt to whatever strikes the shield from beside it.
    pub thorns: i32,
    /// Added to the next attack.
    pub honed: i32,
    /// Added to every attack. Only a journey's relics give this, and armour.
    pub might: i32,
    pub armour: i32,
    pub sight: i32,
}

impl Hero {
    pub fn wounds(&self) -> i32 {
        self.max_health - self.health
    }

    /// What armour leaves of a blow, for the shield and then health to take.
    pub fn after_armour(&self, blow: i32) -> i32 {
        (blow - self.armour).max(1)
    }

    pub fn room_for_shield(&self) -> i32 {
        self.max_health - self.shield
    }
}
