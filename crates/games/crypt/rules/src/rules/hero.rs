//! The hero's state.

use engine::content::Handle;
use grid::Point;

use crate::content::{Boon, Challenge, Key, Ruleset, Weapon, percent_of};

#[derive(Clone, Debug)]
pub struct Hero {
    pub at: Point,
    pub health: i32,
    pub max_health: i32,
    pub weapon: Weapon,
    /// Damage from honing, which outlasts the weapon.
    pub honed: i32,
    pub potions: i32,
    pub gold: i32,
    pub keys: Vec<Key>,
    pub boons: Vec<Handle<Boon>>,
    pub poison: i32,
    pub ward: i32,
    pub fury: i32,
    pub winded: bool,
    /// The last action was a step.
    pub moved: bool,
    /// Blows landed so far, for effects that come every so many.
    pub blows: i32,
    pub lives_spent: i32,
}

impl Hero {
    pub fn new(ruleset: &Ruleset, challenge: &Challenge) -> Self {
        let numbers = &ruleset.tuning.hero;
        let health = percent_of(numbers.health, challenge.hero_health);
        Self {
            at: Point::default(),
            health,
            max_health: health,
            weapon: Weapon {
                kind: numbers.weapon,
                plus: 0,
            },
            honed: 0,
            potions: challenge.potions,
            gold: 0,
            keys: Vec::new(),
            boons: Vec::new(),
            poison: 0,
            ward: 0,
            fury: 0,
            winded: false,
            moved: false,
            blows: 0,
            lives_spent: 0,
        }
    }
}
