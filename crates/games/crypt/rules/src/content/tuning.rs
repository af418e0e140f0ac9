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
    #[serde(default)]
    pub switches: Switches,
    #[serde(default)]
    pub fights: FightNumbers,
    pub hero: HeroNumbers,
    pub growth: Multipliers,
    pub elite: Multipliers,
    pub elite_chance_per_floor: i32,
    pub awake: i32,
    pub burn_damage: i32,
    pub poison_damage: i32,
    pub slam_damage: i32,
    /// Added to the damage of the ground and of slams for each floor after the first, in percent.
    #[serde(default)]
    pub ground_growth: i32,
    /// How far a coward runs before it turns to fight.
    #[serde(default = "long_flight")]
    pub flight: i32,
    pub stirring: Stirring,
    pub sizes: Vec<Size>,
    easy: Challenge,
    normal: Challenge,
    hard: Challenge,
}

fn long_flight() -> i32 {
    10
}

/// Where the editions' rules differ. The defaults are the first edition's.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Switches {
    /// Floors are chains of lit rooms from templates, each fight is a band that keeps to its room, and the stairs
    /// offer two themes. It brings the tables of heroes, skills, terrain, templates, bands, builds, twists and
    /// the stage.
    pub room_fights: bool,
    /// A pushed enemy's marks move with it, and a slam hurts both sides.
    pub pushes_carry: bool,
    /// Enemies that come without limit count as kills, and so pay score.
    pub summons_pay: bool,
    /// Phases, themes and rooms have pages in the codex.
    pub codex_lists_places: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            room_fights: false,
            pushes_carry: false,
            summons_pay: true,
            codex_lists_places: true,
        }
    }
}

/// For [`Switches::room_fights`]. Chances are in percent.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightNumbers {
    /// The size of a band on each floor; the last holds for any below.
    pub band_sizes: Vec<u8>,
    /// The chance that a kind of enemy leads any band in a given run.
    pub leader_chance: u32,
    /// From this floor on, an attacker aims where the hero would dodge to, if another already threatens the hero.
    pub flank_from: Option<i32>,
    pub seal_chance: u32,
    pub prize_chance: u32,
    /// A prize lasts for the walk to it, and so many turns more.
    pub prize_slack: i32,
    /// Added to a boon's weight of 10 in an offer, for each boon of its build that is held.
    pub lean: u32,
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
    /// The bands on the way to the stairs, where enemies come in bands.
    #[serde(default)]
    pub fights: u8,
}

#[derive(Debug, Deserialize)]
pub struct Challenge {
    pub hero_health: i32,
    pub potions: i32,
    pub enemies: Multipliers,
}
