//! An enemy on the map, and the move that it has announced.

use std::fmt;

use engine::content::Handle;
use grid::Point;
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Breed, Card, Kind, Suit};

pub type EnemyId = u32;

/// How far a web, a hex or a thrown card flies, in steps.
pub const SHOT_RANGE: i32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Enemy {
    pub id: EnemyId,
    pub breed: Handle<Breed>,
    pub level: u8,
    pub at: Point,
    pub health: i32,
    pub max_health: i32,
    pub damage: i32,
    pub armour: i32,
    pub intent: Intent,
    /// The damage that it takes on each of its next `burn_turns` turns.
    pub burn: i32,
    pub burn_turns: i32,
    /// Added to each hit of a card on it.
    pub exposed: i32,
    /// Turns until it can use its trick again or, for the boss, be stunned again.
    pub cooldown: i32,
    /// The card that a thief has taken.
    pub stolen: Option<Card>,
    /// How far through its script it is.
    #[serde(skip)]
    pub(crate) beat: u32,
    /// A secret, and so empty in a view.
    #[serde(skip)]
    pub(crate) loot: Vec<Card>,
}

/// An enemy as it stood when something happened to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foe {
    pub id: EnemyId,
    pub breed: Handle<Breed>,
    pub at: Point,
}

/// What an enemy will do after the hero's next action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Sleep,
    /// For so many turns.
    Stunned(i32),
    Rest(i32),
    Advance,
    /// Moves to get a straight shot.
    Flank,
    Retreat,
    /// Hits the hero if it can reach, and otherwise follows.
    Strike,
    /// Hits the hero if still in sight and range.
    Shoot,
    Web,
    /// Hits whatever stands on these tiles.
    Barrage(Vec<Point>),
    /// The same, and dies of it.
    Burst(Vec<Point>),
    Blink,
    Mend(EnemyId),
    Summon(Handle<Breed>),
    /// Gone for good after so many turns.
    Flee(i32),
    /// Hits whatever stands on these tiles, and runs down them.
    Rush(Vec<Point>),
    /// Hits a helper beside it.
    Swat,
    Curse(Handle<Kind>),
    /// The card in this slot.
    Pin(u8),
    /// The card on this tile.
    Snatch(Point),
    Forbid(Suit),
    /// Plays back whichever card the hero has played last by then.
    Echo,
}

impl Enemy {
    pub(crate) fn new(id: EnemyId, breed: Handle<Breed>, level: u8, at: Point) -> Self {
        Self {
            id,
            breed,
            level,
            at,
            health: breed.health.at(level),
            max_health: breed.health.at(level),
            damage: breed.damage.at(level),
            armour: breed.armour.at(level),
            intent: Intent::Sleep,
            burn: 0,
            burn_turns: 0,
            exposed: 0,
            cooldown: 0,
            stolen: None,
            beat: 0,
            loot: Vec::new(),
        }
    }

    pub fn is_awake(&self) -> bool {
        self.intent != Intent::Sleep
    }

    /// How many turns of a stun would hold.
    pub fn stun_taken(&self, turns: i32) -> i32 {
        match (self.breed.is_boss(), self.cooldown) {
            (false, _) => turns,
            (true, 0) => turns.min(2),
            (true, _) => 0,
        }
    }

    /// The damage of its announced move, before armour; zero if that has none of its own.
    pub(crate) fn blow(&self) -> i32 {
        match self.intent {
            Intent::Barrage(_) | Intent::Rush(_) if !self.breed.script().is_empty() => {
                self.damage * 2
            }
            Intent::Barrage(_) | Intent::Burst(_) | Intent::Rush(_) => self.damage,
            Intent::Strike | Intent::Shoot | Intent::Swat => self.damage,
            Intent::Web => 1,
            _ => 0,
        }
    }

    pub(crate) fn foe(&self) -> Foe {
        Foe {
            id: self.id,
            breed: self.breed,
            at: self.at,
        }
    }
}

impl fmt::Display for Foe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The {}", self.breed.name)
    }
}

impl Intent {
    /// The tiles that it will hit.
    pub fn marks(&self) -> &[Point] {
        match self {
            Self::Barrage(tiles) | Self::Burst(tiles) | Self::Rush(tiles) => tiles,
            _ => &[],
        }
    }

    pub fn sprite(&self) -> &'static str {
        match self {
            Self::Sleep => "cards.intent_sleep",
            Self::Stunned(_) => "cards.intent_stunned",
            Self::Rest(_) => "cards.intent_rest",
            Self::Advance | Self::Flank => "cards.intent_advance",
            Self::Retreat | Self::Flee(_) => "cards.intent_flee",
            Self::Strike | Self::Swat => "cards.intent_strike",
            Self::Shoot => "cards.intent_shoot",
            Self::Web | Self::Pin(_) => "cards.intent_web",
            Self::Curse(_) => "cards.intent_curse",
            Self::Snatch(_) => "cards.intent_snatch",
            Self::Forbid(_) => "cards.intent_forbid",
            Self::Echo => "cards.intent_echo",
            Self::Barrage(_) | Self::Burst(_) | Self::Rush(_) => "cards.intent_barrage",
            Self::Blink | Self::Summon(_) => "cards.intent_spell",
            Self::Mend(_) => "cards.intent_mend",
        }
    }
}
