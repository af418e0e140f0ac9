//! The numbers and switches of an edition. What its file leaves out is as in the first.

use std::collections::BTreeMap;

use engine::Difficulty;
use engine::content::Handle;
use serde::Deserialize;

use super::attribute::Attribute;
use super::loot::Source;
use super::stats::Stats;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// Rooms in a depth. The last holds the way on, and the one before it the boss.
    pub steps: u32,
    /// Monsters' health and attack on easy, normal and hard, in percent.
    pub menace: (i32, i32, i32),
    /// What bosses have of that, in percent. Where risk is what pays, this sets the difficulty.
    pub boss_menace: (i32, i32, i32),
    /// The food and the drink that a hero sets out with.
    pub rations: (i32, i32),
    /// What a point of each attribute gives.
    pub attributes: BTreeMap<Attribute, Stats>,
    /// With these, a run is played for candles and a pot, and prizes are dealt with on the spot.
    pub stakes: Option<Stakes>,
}

/// Shares are in percent.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stakes {
    pub candles: u8,
    /// A door with a lower chance to win adds its risk to the pot.
    pub risky_below: u8,
    /// In a room where no door has this much risk, the worst monster is made dire until its door has.
    pub least_risk: u8,
    /// What each win of the streak adds to that.
    pub streak_bonus: u8,
    /// What a foe that cannot be fled from adds to it.
    pub clinging_bonus: u8,
    /// What a monster with no prize of its own guards: the first of these that its door's risk reaches.
    pub prizes: Vec<(u8, Handle<Source>)>,
    /// The share of its wounds that a boss still bears when it is tried again.
    pub scars: u8,
    /// The share of most health that a drink heals after a win.
    pub sip: u8,
    /// The share of the hero's wounds that a camp heals without food.
    pub hungry_camp: u8,
    /// What a point of an attribute costs at first, and how much more with each level.
    pub training: (u8, u8),
    /// The share of its price that an unwanted thing fetches.
    pub resale: u8,
    /// A camp sells one draw from each.
    pub wares: Vec<Handle<Source>>,
}

impl Default for Tuning {
    fn default() -> Self {
        use super::stat::Stat::*;
        let point = |attribute, gives: &[_]| (attribute, gives.iter().copied().collect());
        Self {
            steps: 24,
            menace: (94, 100, 106),
            boss_menace: (100, 100, 100),
            rations: (20, 20),
            attributes: BTreeMap::from([
                point(Attribute::Strength, &[(Attack, 1)]),
                point(Attribute::Finesse, &[(Defence, 3)]),
                point(Attribute::Grit, &[(Armour, 1), (Rest, 1)]),
                point(Attribute::Agility, &[(Speed, 1)]),
                point(Attribute::Vigour, &[(Health, 8)]),
                point(Attribute::Insight, &[(Study, 10), (Luck, 8), (Ambush, 1)]),
            ]),
            stakes: None,
        }
    }
}

impl Tuning {
    pub fn menace(&self, difficulty: Difficulty) -> i32 {
        <[i32; 3]>::from(self.menace)[difficulty as usize]
    }

    pub fn boss_menace(&self, difficulty: Difficulty) -> i32 {
        <[i32; 3]>::from(self.boss_menace)[difficulty as usize]
    }

    pub fn point_of(&self, attribute: Attribute) -> Stats {
        self.attributes.get(&attribute).copied().unwrap_or_default()
    }
}
