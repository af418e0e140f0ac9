//! The numbers of a stage that is played with a drafted deck.

use engine::content::Handle;
use engine::lean;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::breed::Breed;
use super::floor::Floor;
use super::kind::Kind;

/// Barred rooms, one after another, with no walk between them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauntlet {
    /// By the stage's length, from 0.
    pub rooms: Vec<u8>,
    /// How many rooms offer a card.
    pub picks: u8,
    /// Width and height.
    pub shapes: Vec<(i32, i32)>,
    /// In place of the tuning's, as health must last a whole journey.
    pub toll: i32,
    pub gold: i32,
    pub stall: i32,
    /// The percent that 100 of pressure adds to the enemies' health, and to their damage.
    pub pressure: (i32, i32),
    pub acts: Vec<Act>,
    pub bosses: Vec<Guardian>,
    pub twists: Vec<Twist>,
}

/// What waits at some of a journey's depths.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub floor: Handle<Floor>,
    /// What an enemy from another game becomes.
    pub stalker: Handle<Breed>,
    /// The budget of a room, from the first of its depths to the last.
    pub crowd: (i32, i32),
    /// The health and the damage of enemies, in percent.
    pub vigour: (i32, i32),
}

/// A boss, cut down to the size of a stage.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guardian {
    pub breed: Handle<Breed>,
    pub health: i32,
    pub damage: i32,
}

/// A rule that a journey turns on for one stage.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub id: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub name: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: String,
    #[serde(skip_serializing)]
    pub sprite: String,
    #[serde(skip_serializing)]
    #[schemars(skip)]
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Rule {
    /// The act's stalker joins the first room.
    Stalker,
    /// It covers a row after `first` turns, and another after `every` more, up to half the room. A turn
    /// in it costs the hero `toll`, and an enemy `burn`.
    Lava {
        first: i32,
        every: i32,
        toll: i32,
        burn: i32,
    },
    /// Each suit is forbidden in turn.
    Bans,
    /// Each slot of the hand is pinned in turn.
    Pins,
    /// Breaking a chain that has begun to pay costs so much health.
    Renege(i32),
    /// Each fight begins with this on top of the deck.
    Curse(Handle<Kind>),
    /// Each reshuffle in a fight brings this with it.
    Silt(Handle<Kind>),
    /// A fight's first reshuffle costs nothing.
    FreeShuffle,
    /// This is in force from the start, on loan.
    Power(Handle<Kind>),
}
