//! Crypt as one stage of a journey: a single small floor.

use engine::{Rules, Seed, StageEntry, StageExit, Staged};

use super::{Course, Crypt, Hero};
use crate::content::{Effect, Id, Stat, Weapon, tuning};

/// Crypt's health for each point of the journey's.
const HEALTH_EXCHANGE: u32 = 2;
/// Stages of the journey for each floor. The hero brings no boons, so the floors stay shallow.
const STAGES_PER_FLOOR: u32 = 3;

/// The modifiers that are plain stats.
const STATS: [(&str, Stat); 6] = [
    ("sight", Stat::Sight),
    ("damage", Stat::Damage),
    ("armour", Stat::Armour),
    ("gold", Stat::GoldFound),
    ("enemy_damage", Stat::EnemyDamage),
    ("awake", Stat::Awake),
];

impl Staged for Crypt {
    const MODIFIERS: &'static [&'static str] = &[
        "sight",
        "damage",
        "armour",
        "gold",
        "enemy_damage",
        "awake",
        "potions",
        "weapon_tier",
        "warden",
    ];

    fn start_stage(_rules: Rules, seed: Seed, entry: &StageEntry) -> Self {
        let modifiers = &entry.modifiers;
        let floor = 1 + (entry.depth.clamp(1, 15) / STAGES_PER_FLOOR) as i32;
        let course = Course {
            size: &tuning().sizes[0],
            rooms: 4 + entry.length.clamp(1, 3) as u8,
            challenge: tuning().challenge(entry.difficulty),
            first_floor: floor,
            last_floor: floor,
            warden: modifiers.get("warden") > 0,
            effects: STATS
                .map(|(name, stat)| Effect::Add(stat, modifiers.get(name)))
                .to_vec(),
        };
        let mut hero = Hero::new(course.challenge);
        hero.max_health = (entry.max_health.max(1) * HEALTH_EXCHANGE) as i32;
        hero.health = ((entry.health.max(1) * HEALTH_EXCHANGE) as i32).min(hero.max_health);
        hero.potions = modifiers.get("potions").max(0);
        let kind = Id::all()
            .take(modifiers.get("weapon_tier").max(1) as usize)
            .last();
        hero.weapon = Weapon {
            kind: kind.unwrap_or(hero.weapon.kind),
            plus: floor - 1,
        };
        Self::begin_as(hero, seed, course)
    }

    fn stage_exit(&self) -> Option<StageExit> {
        self.ending?;
        let boons = self.hero.boons.iter().map(|boon| boon.codex_id());
        Some(StageExit {
            health: (self.hero.health as u32).div_ceil(HEALTH_EXCHANGE),
            gold: self.hero.gold as u32,
            finds: boons.chain([self.hero.weapon.kind.codex_id()]).collect(),
            cleared: self.has_won(),
        })
    }
}
