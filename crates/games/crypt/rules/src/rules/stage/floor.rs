//! A stage without room fights: a single small floor.

use engine::{Seed, StageEntry, StageExit};

use super::modifiers::amounts;
use crate::content::{Ruleset, Tile, Weapon};
use crate::rules::course::Course;
use crate::rules::generate::Spawn;
use crate::rules::hero::Hero;
use crate::rules::state::Crypt;

/// Crypt's health for each point of the journey's.
const HEALTH_EXCHANGE: u32 = 2;
/// Stages of the journey for each floor. The hero brings no boons, so the floors stay shallow.
const STAGES_PER_FLOOR: u32 = 3;

/// A guardian has this many times an elite's health.
const GUARDIAN_BULK: i32 = 2;

impl Crypt {
    pub(super) fn begin_floor_stage(
        ruleset: &'static Ruleset,
        seed: Seed,
        entry: &StageEntry,
    ) -> Self {
        let modifiers = &entry.modifiers;
        let floor = 1 + (entry.depth.clamp(1, 15) / STAGES_PER_FLOOR) as i32;
        let course = Course {
            hero: ruleset.heroes.iter().next(),
            size: &ruleset.tuning.sizes[0],
            rooms: 4 + entry.length.clamp(1, 3) as u8,
            difficulty: entry.difficulty,
            challenge: ruleset.tuning.challenge(entry.difficulty),
            first_floor: floor,
            last_floor: floor,
            warden: modifiers.get("warden") > 0,
            effects: amounts(modifiers),
            twists: [].into(),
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

    pub(super) fn exchanged_health(&self) -> u32 {
        (self.hero.health as u32).div_ceil(HEALTH_EXCHANGE)
    }

    pub(super) fn floor_takings(&self) -> StageExit {
        let boons = self.hero.boons.iter().map(|boon| boon.codex_id());
        StageExit {
            health: self.exchanged_health(),
            gold: self.hero.gold as u32,
            finds: boons.chain([self.hero.weapon.kind.codex_id()]).collect(),
            cleared: self.has_won(),
            ..StageExit::default()
        }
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
