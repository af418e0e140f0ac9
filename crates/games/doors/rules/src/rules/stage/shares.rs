//! A stage without tolls: a few rooms, with a hero to match their depth.
//!
//! Health is exchanged by share, in and out. Rest heals no further than the share brought in.

use engine::{Modifiers, Seed, StageEntry, StageExit};

use crate::content::{Attribute, DEPTHS, Rarity, Ruleset, Stat, Stats, Supply};
use crate::rules::dealer::Dealer;
use crate::rules::ending::Ending;
use crate::rules::hero::{Hero, POINTS_A_LEVEL};
use crate::rules::inventory::Inventory;
use crate::rules::location::Location;
use crate::rules::state::{Doors, Stage};

const JOURNEY_DEPTHS_IN_ONE: u32 = 3;
const COINS_TO_A_GOLD: u32 = 2;
/// The order in which a seasoned hero has spent their points, round and round.
const SCHOOLING: [Attribute; 7] = [
    Attribute::Finesse,
    Attribute::Strength,
    Attribute::Agility,
    Attribute::Vigour,
    Attribute::Agility,
    Attribute::Grit,
    Attribute::Strength,
];
/// Modifiers that add to the hero's stat of the same name.
const STAT_MODIFIERS: [Stat; 15] = [
    Stat::Attack,
    Stat::Defence,
    Stat::Armour,
    Stat::Speed,
    Stat::Pierce,
    Stat::Venom,
    Stat::Ward,
    Stat::Ambush,
    Stat::Mend,
    Stat::Rest,
    Stat::Luck,
    Stat::Brutal,
    Stat::Snare,
    Stat::Fury,
    Stat::Study,
];

/// The depth of the tables at which a stage lies.
pub(super) fn depth_of(entry: &StageEntry) -> u32 {
    along(entry) / JOURNEY_DEPTHS_IN_ONE + 1
}

fn along(entry: &StageEntry) -> u32 {
    entry.depth.clamp(1, DEPTHS * JOURNEY_DEPTHS_IN_ONE) - 1
}

pub(super) fn gold_percent(modifiers: &Modifiers) -> u32 {
    (100 + modifiers.get("gold").clamp(-100, 1000)).cast_unsigned()
}

pub(super) fn stat_modifiers(modifiers: &Modifiers) -> Stats {
    let amount = |stat: Stat| (stat, modifiers.get(stat.id()));
    STAT_MODIFIERS.into_iter().map(amount).collect()
}

impl Hero {
    /// A hero with about the levels and gear of one who has walked down to `depth`.
    pub(in crate::rules) fn season(&mut self, ruleset: &Ruleset, depth: u32, level: i32) {
        while self.level < level {
            self.gain_level();
            self.points += POINTS_A_LEVEL;
        }
        for attribute in SCHOOLING
            .into_iter()
            .cycle()
            .take(self.points.unsigned_abs() as usize)
        {
            self.raise(attribute);
        }
        self.points = 0;
        for &item in &ruleset.outfits[depth as usize - 1] {
            if let Ok(slot) = self.can_wear(item) {
                self.issue(slot, item);
            }
        }
        self.health = self.most_health();
    }
}

impl Doors {
    pub(super) fn by_share(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        let (modifiers, tuning) = (&entry.modifiers, &ruleset.tuning);
        let (along, depth) = (along(entry), depth_of(entry));
        let stage = Stage {
            room: 1,
            rooms: 3 + 3 * entry.length.clamp(1, 3),
            guardian: modifiers.get("guardian") > 0,
            max_health: entry.max_health.max(1),
            gold_percent: gold_percent(modifiers),
        };
        let worlds = ruleset.worlds.as_slice();
        let world = match usize::try_from(modifiers.get("world")) {
            Ok(number @ 1..) => number.min(worlds.len()) - 1,
            _ => seed.stream("world", 0).index(worlds.len()),
        };
        let location = Location {
            world: worlds[world],
            depth,
            step: (1 + 4 * (along % JOURNEY_DEPTHS_IN_ONE)).min(tuning.steps - 2),
            steps: tuning.steps,
            menace: (tuning.menace(entry.difficulty) + modifiers.get("menace")).max(10),
            boss_menace: tuning.boss_menace(entry.difficulty),
        };

        let mut hero = Hero::new(ruleset, ruleset.first_class());
        hero.inventory = Inventory::default();
        hero.season(
            ruleset,
            depth,
            5 * depth.cast_signed() + if stage.guardian { 1 } else { -2 },
        );
        hero.lasting = stat_modifiers(modifiers);
        let share =
            |whole: u32| (whole * entry.health.min(stage.max_health)).div_ceil(stage.max_health);
        hero.health = share(hero.most_health().unsigned_abs())
            .max(1)
            .cast_signed();
        hero.rest_limit = share(1000).cast_signed();
        for supply in Supply::BOTH {
            hero.ration(
                supply,
                stage.rooms.cast_signed() * location.level().walk_cost(supply)
                    + 3
                    + modifiers.get("supplies"),
            );
        }
        let dealer = Dealer::new(ruleset, true, seed, location);
        Self::new(seed, entry.difficulty, hero, location, dealer, Some(stage))
    }

    pub(super) fn share_of_health(&self) -> u32 {
        let (health, most) = (self.hero.health, self.hero.most_health());
        let whole = self.stage.as_ref().map_or(0, |stage| stage.max_health);
        (health.unsigned_abs() * whole / most.unsigned_abs()).max(u32::from(health > 0))
    }

    pub(super) fn exit_by_share(&self) -> Option<StageExit> {
        let stage = self.stage.as_ref()?;
        let hero = &self.hero;
        let gold = hero.coins.unsigned_abs() / COINS_TO_A_GOLD
            + self.history.experience.unsigned_abs() / (4 * self.location.depth);
        Some(StageExit {
            cleared: matches!(self.ending?, Ending::StageCleared),
            health: self.share_of_health(),
            gold: gold * stage.gold_percent / 100,
            finds: hero
                .belongings()
                .filter(|item| item.rarity == Rarity::Artifact)
                .map(|item| item.id.clone())
                .collect(),
            ..StageExit::default()
        })
    }
}
