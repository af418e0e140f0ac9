//! An enemy on the map, and the move that it has announced.

use std::fmt;

use engine::content::Handle;
use grid::Point;
use serde::Serialize;

use crate::content::{Breed, Card, Opening};

pub type EnemyId = u32;

/// How far a web, a hex or a thrown card flies, in steps.
pub const SHOT_RANGE: i32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
            cooldown: 0,
            stolen: None,
            beat: 0,
            loot: Vec::new(),
        }
    }

    pub fn is_awake(&self) -> bool {
        self.intent != Intent::Sleep
    }

    pub fn gives(&self, opening: Opening) -> bool {
        match opening {
            Opening::Unhurt => self.health == self.max_health,
            Opening::Stunned => matches!(self.intent, Intent::Stunned(_)),
            Opening::Burning => self.burn_turns > 0,
        }
    }

    /// How many turns of a stun would hold.
    pub fn stun_taken(&self, turns: i32) -> i32 {
        match (self.breed.is_boss(), self.cooldown) {
            (false, _) => turns,
            (true, 0) => turns.min(2),
            (true, _) => 0,
        }
    }

    /// The damage of its announced move; zero if that is no attack.
    pub fn blow(&self) -> i32 {
        match self.intent {
            Intent::Barrage(_) if self.breed.is_boss() => self.damage * 2,
            Intent::Strike | Intent::Shoot | Intent::Barrage(_) | Intent::Burst(_) => self.damage,
            Intent::Web => 1,
            _ => 0,
        }
    }

    /// The most that its announced move can deal to a hero who ends the turn on `at`.
    pub fn threat_at(&self, at: Point) -> i32 {
        let reaches = match self.intent {
            Intent::Strike => self.at.steps_to(at) <= self.breed.speed,
            Intent::Shoot | Intent::Web => self.at.steps_to(at) <= SHOT_RANGE,
            _ => self.intent.marks().contains(&at),
        };
        if reaches { self.blow() } else { 0 }
    }

    /// Its announced move, in a sentence.
    pub fn plan(&self) -> String {
        let blow = self.blow();
        match self.intent {
            Intent::Sleep => "Asleep.".to_owned(),
            Intent::Stunned(turns) => format!("Stunned for {turns} more."),
            Intent::Rest(turns) => format!("Resting for {turns} more."),
            Intent::Advance => "Coming closer.".to_owned(),
            Intent::Flank => "Lining up a shot.".to_owned(),
            Intent::Retreat => "Backing away.".to_owned(),
            Intent::Strike => format!("About to strike for {blow}."),
            Intent::Shoot => format!("About to hit you for {blow}, if it still sees you."),
            Intent::Web => "About to web your best card, if it still sees you.".to_owned(),
            Intent::Barrage(_) => format!("About to hit the marked tiles for {blow}."),
            Intent::Burst(_) => format!("About to burst over the marked tiles for {blow}."),
            Intent::Blink => "About to blink to your side.".to_owned(),
            Intent::Mend(_) => "About to mend an ally.".to_owned(),
            Intent::Summon(_) => "About to call for help.".to_owned(),
            Intent::Flee(turns) => format!("Running off with your card: gone in {turns}."),
        }
    }

    pub(crate) fn foe(&self) -> Foe {
        Foe {
            id: self.id,
            breed: self.breed,
            at: self.at,
        }
    }

    pub(crate) fn glyph(&self) -> char {
        let initial = self.breed.id.chars().next().unwrap_or('e');
        if self.breed.is_boss() { 'B' } else { initial }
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
            Self::Barrage(tiles) | Self::Burst(tiles) => tiles,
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
            Self::Strike => "cards.intent_strike",
            Self::Shoot => "cards.intent_shoot",
            Self::Web => "cards.intent_web",
            Self::Barrage(_) | Self::Burst(_) => "cards.intent_barrage",
            Self::Blink | Self::Summon(_) => "cards.intent_spell",
            Self::Mend(_) => "cards.intent_mend",
        }
    }
}
