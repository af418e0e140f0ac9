//! The numbers of a stage of room fights, and the rules that a journey can add to one.

use engine::content::Handle;
use serde::Deserialize;

use super::bestiary::EnemyKind;
use super::effect::Effect;
use super::ground::Terrain;
use super::places::Stock;
use super::quirk::Quirk;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageNumbers {
    /// For lengths 0 to 3.
    pub lengths: [Length; 4],
    /// The shallowest first.
    pub levels: Vec<Level>,
    /// For the modifier `boss`, from 1.
    pub bosses: Vec<StageBoss>,
    /// The enemies' damage against each hero, in percent. It stands in for the heroes' own unequal health.
    pub hero_danger: Vec<i32>,
    pub pressure: Pressure,
    /// What a pick offers, by the number of rewards that are held. The last holds for any more.
    pub picks: Vec<Vec<Stock>>,
    pub fugitive: Fugitive,
    pub potion_heal: i32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Length {
    pub fights: u8,
    /// One comes after each of the last so many fights.
    pub picks: u8,
}

/// How the journey is stocked from `depth` on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub depth: u32,
    /// The floor of a whole run whose bands, ground and growth it has.
    pub floor: i32,
    pub band: u8,
    /// The enemies', in percent of that floor's.
    pub health: i32,
    pub damage: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageBoss {
    pub enemy: Handle<EnemyKind>,
    /// Those on the way to its lair.
    pub fights: u8,
    pub picks: u8,
    /// In percent of what its level gives it.
    pub health: i32,
    pub damage: i32,
}

/// What a journey's `pressure` of 100 adds to the enemies' numbers, in percent.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    pub health: i32,
    pub damage: i32,
}

/// The one of the last band that gets away, unless it is killed in time.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fugitive {
    pub turns: i32,
    /// On top of its own.
    pub gold: i32,
}

/// A rule that is in force while the modifier of its id is above zero, or by a lock.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Given to every enemy but a boss.
    pub everyone: Option<Quirk>,
    /// Given to the leader of each band.
    pub leader: Option<Quirk>,
    /// Given to every boss.
    pub bosses: Option<Quirk>,
    /// Left on the tiles of every marked attack.
    pub attacks_lay: Option<Handle<Terrain>>,
}

engine::entry!(Twist, "twist");

impl StageNumbers {
    pub fn level(&self, depth: u32) -> &Level {
        let reached = self.levels.iter().rfind(|level| level.depth <= depth);
        reached.unwrap_or(&self.levels[0])
    }

    /// `None` below 1. The last holds for any rank above it.
    pub fn boss(&self, rank: i32) -> Option<&StageBoss> {
        self.bosses.iter().take(rank.max(0) as usize).next_back()
    }
}
