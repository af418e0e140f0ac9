//! The hero's state.

use engine::content::Handle;
use grid::Point;

use crate::content::{Boon, Challenge, HeroKind, Key, Ruleset, Skill, Weapon, percent_of};

#[derive(Clone, Debug)]
pub struct Hero {
    /// `None` in an edition with one hero.
    pub kind: Option<Handle<HeroKind>>,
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
    pub skills: Vec<Slot>,
    pub in_hand: InHand,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub skill: Handle<Skill>,
    pub charges: i32,
}

/// What effects may ask about the action in hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct InHand {
    /// Where the hero stood as it began.
    pub from: Point,
    pub aim: Point,
    pub skill: Option<Handle<Skill>>,
    /// It is a wait, in a room's fight.
    pub is_waiting: bool,
    /// It will take no turn.
    pub is_hasted: bool,
    /// How many triggers are in progress, each set off by the one before.
    pub nesting: u8,
}

impl Hero {
    pub fn new(ruleset: &Ruleset, challenge: &Challenge, kind: Option<Handle<HeroKind>>) -> Self {
        let numbers = &ruleset.tuning.hero;
        let health = kind.map_or(numbers.health, |kind| kind.health);
        let health = percent_of(health, challenge.hero_health).max(1);
        let charged = |skill: Handle<Skill>| Slot {
            skill,
            charges: skill.charges,
        };
        Self {
            kind,
            at: Point::default(),
            health,
            max_health: health,
            weapon: Weapon {
                kind: kind.map_or(numbers.weapon, |kind| kind.weapon),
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
            skills: kind
                .iter()
                .flat_map(|kind| kind.skills)
                .map(charged)
                .collect(),
            in_hand: InHand::default(),
        }
    }
}
