//! The numbers that belong to no one table.

use engine::Difficulty;
use engine::content::Handle;
use serde::Deserialize;

use super::bestiary::EnemyKind;
use super::gear::WeaponKind;

/// Rounded to the nearest whole number.
pub fn percent_of(amount: i32, percent: i32) -> i32 {
    (amount * percent + 50) / 100
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub floors: i32,
    pub hero: HeroNumbers,
    pub growth: Multipliers,
    pub elite: Multipliers,
    pub elite_chance_per_floor: i32,
    pub awake: i32,
    pub burn_damage: i32,
    pub poison_damage: i32,
    pub slam_damage: i32,
    pub stirring: Stirring,
    pub sizes: Vec<Size>,
    easy: Challenge,
    normal: Challenge,
    hard: Challenge,
}

impl Tuning {
    pub fn challenge(&self, difficulty: Difficulty) -> &Challenge {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}

#[derive(Debug, Deserialize)]
pub struct HeroNumbers {
    pub health: i32,
    pub sight: i32,
    pub weapon: Handle<WeaponKind>,
    pub potion_heal: i32,
    pub stair_heal: i32,
    pub opening: i32,
}

/// In percent.
#[derive(Debug, Deserialize)]
pub struct Multipliers {
    pub health: i32,
    pub damage: i32,
    pub gold: i32,
}

#[derive(Debug, Deserialize)]
pub struct Stirring {
    pub turns_per_room: i32,
    pub every: i32,
    pub hunter: Handle<EnemyKind>,
}

#[derive(Debug, Deserialize)]
pub struct Size {
    pub id: String,
    pub columns: i32,
    pub rows: i32,
    pub rooms: u8,
    pub loops: u8,
}

#[derive(Debug, Deserialize)]
pub struct Challenge {
    pub hero_health: i32,
    pub potions: i32,
    pub enemies: Multipliers,
}
