//! Crypt as one stage of a journey: a single small floor.

use engine::{Seed, StageEntry, StageExit};

use super::course::Course;
use super::generate::Spawn;
use super::hero::Hero;
use super::state::Crypt;
use crate::content::{Deed, Effect, Harm, Ruleset, Stat, Tile, Trigger, Weapon, Whom};

/// Crypt's health for each point of the journey's.
const HEALTH_EXCHANGE: u32 = 2;
/// Stages of the journey for each floor. The hero brings no boons, so the floors stay shallow.
const STAGES_PER_FLOOR: u32 = 3;

/// The modifiers that are plain stats.
const STATS: [(&str, Stat); 9] = [
    ("sight", Stat::Sight),
    ("damage", Stat::Damage),
    ("armour", Stat::Armour),
    ("gold", Stat::GoldFound),
    ("enemy_damage", Stat::EnemyDamage),
    ("awake", Stat::Awake),
    ("enemy_health", Stat::EnemyHealth),
    ("enemy_sight", Stat::EnemySight),
    ("opening", Stat::Opening),
];

type EffectOf = fn(i32) -> Effect;

/// The modifiers that act when something happens, if they are above zero.
const REACTIONS: [(&str, EffectOf); 3] = [
    ("thorns", |amount| {
        Effect::On(
            Trigger::Hurt,
            Deed::Foes(Whom::Target, Harm::Damage(amount)),
        )
    }),
    ("bleed", |amount| {
        Effect::On(Trigger::Hit, Deed::Foes(Whom::Target, Harm::Bleed(amount)))
    }),
    ("mend", |amount| {
        Effect::On(Trigger::Kill, Deed::Heal(amount))
    }),
];

/// A guardian has this many times an elite's health.
const GUARDIAN_BULK: i32 = 2;

pub const MODIFIERS: &[&str] = &[
    "sight",
    "damage",
    "armour",
    "gold",
    "enemy_damage",
    "awake",
    "potions",
    "weapon_tier",
    "warden",
    "enemy_health",
    "enemy_sight",
    "opening",
    "thorns",
    "bleed",
    "mend",
    "ward",
    "guardian",
];

impl Crypt {
    pub(crate) fn begin_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        let modifiers = &entry.modifiers;
        let floor = 1 + (entry.depth.clamp(1, 15) / STAGES_PER_FLOOR) as i32;
        let stats = STATS.map(|(name, stat)| Effect::Add(stat, modifiers.get(name)));
        let reactions = (REACTIONS.into_iter())
            .filter(|(name, _)| modifiers.get(name) > 0)
            .map(|(name, effect)| effect(modifiers.get(name)));
        let course = Course {
            hero: ruleset.heroes.iter().next(),
            size: &ruleset.tuning.sizes[0],
            rooms: 4 + entry.length.clamp(1, 3) as u8,
            challenge: ruleset.tuning.challenge(entry.difficulty),
            first_floor: floor,
            last_floor: floor,
            warden: modifiers.get("warden") > 0,
            effects: stats.into_iter().chain(reactions).collect(),
        };
        let mut hero = Hero::new(ruleset, course.challenge, course.hero);
        hero.max_health = (entry.max_health.max(1) * HEALTH_EXCHANGE) as i32;
        hero.health = ((entry.health.max(1) * HEALTH_EXCHANGE) as i32).min(hero.max_health);
        hero.potions = modifiers.get("potions").max(0);
        hero.ward = modifiers.get("ward").max(0);
        let tier = modifiers.get("weapon_tier").max(1) as usize;
        let kind = ruleset.weapons.iter().take(tier).next_back();
        hero.weapon = Weapon {
            kind: kind.unwrap_or(hero.weapon.kind),
            plus: floor - 1,
        };
        let mut crypt = Self::begin_as(ruleset, hero, seed, course);
        crypt.post_guardian(modifiers.get("guardian"));
        crypt
    }

    pub(crate) fn journey_health(&self) -> u32 {
        (self.hero.health as u32).div_ceil(HEALTH_EXCHANGE)
    }

    pub(crate) fn takings(&self) -> Option<StageExit> {
        self.ending?;
        let boons = self.hero.boons.iter().map(|boon| boon.codex_id());
        Some(StageExit {
            health: self.journey_health(),
            gold: self.hero.gold as u32,
            finds: boons.chain([self.hero.weapon.kind.codex_id()]).collect(),
            cleared: self.has_won(),
            ..StageExit::default()
        })
    }

    fn post_guardian(&mut self, rank: i32) -> Option<()> {
        let guardians = &self.ruleset.guardians;
        let rank = usize::try_from(rank).ok()?.min(guardians.len());
        let kind = guardians[rank.checked_sub(1)?];
        let stairs = self.floor.cells.find(|cell| cell.tile == Tile::Stairs)?;
        let index = self.spawn(Spawn {
            elite: true,
            ..Spawn::awake(kind, stairs)
        });
        let guardian = &mut self.floor.enemies[index];
        guardian.max_health *= GUARDIAN_BULK;
        guardian.health = guardian.max_health;
        guardian.gold *= GUARDIAN_BULK;
        Some(())
    }
}
