//! Dealing a stage of room fights.

use engine::content::Handle;
use engine::{Seed, StageEntry};

use super::kit::unpack_kit;
use super::modifiers::amounts;
use super::state::Stage;
use crate::content::{
    Effect, Length, Level, Mind, Ruleset, StageBoss, StageNumbers, Stat, Twist, percent_of,
};
use crate::rules::course::Course;
use crate::rules::floor::Floor;
use crate::rules::generate::{Garrison, generate_stage};
use crate::rules::hero::Hero;
use crate::rules::state::Crypt;

/// No journey needs more, and a player would tire of them.
const MOST_EARLY_PICKS: u32 = 6;
/// The enemies in a stage of length 0, which is for a newcomer.
const FIRST_BAND: u8 = 2;
/// Below this, enemies would hardly hurt.
const LEAST_PRESSURE: i32 = -90;

impl Crypt {
    pub(super) fn begin_room_stage(
        ruleset: &'static Ruleset,
        numbers: &'static StageNumbers,
        seed: Seed,
        entry: &StageEntry,
    ) -> Self {
        let modifiers = &entry.modifiers;
        let (level, boss) = (
            numbers.level(entry.depth),
            numbers.boss(modifiers.get("boss")),
        );
        let Length {
            fights: bands,
            picks,
        } = match boss {
            Some(&StageBoss { fights, picks, .. }) => Length { fights, picks },
            None => numbers.lengths[entry.length.min(3) as usize],
        };
        let fights = bands + u8::from(boss.is_some());
        let hero = (modifiers.get("hero").max(0) as usize).min(ruleset.heroes.len() - 1);
        let is_in_force = |twist: &Handle<Twist>| modifiers.get(&twist.id) > 0;
        let twists: Vec<_> = ruleset.twists.iter().filter(is_in_force).collect();

        let mut effects = amounts(modifiers);
        effects.extend(strength(numbers, level, hero, modifiers.get("pressure")));
        effects.push(Effect::Add(
            Stat::PotionHeal,
            numbers.potion_heal - ruleset.tuning.hero.potion_heal,
        ));
        effects.extend(twists.iter().flat_map(|twist| &twist.effects));
        let course = Course {
            hero: Some(ruleset.heroes.as_slice()[hero]),
            size: &ruleset.tuning.sizes[0],
            // The hero may linger for as long as on a floor with an entrance and a shrine.
            rooms: fights + 2,
            difficulty: entry.difficulty,
            challenge: ruleset.tuning.challenge(entry.difficulty),
            first_floor: level.floor,
            last_floor: level.floor,
            warden: boss.is_some_and(|boss| boss.enemy.mind == Mind::Warden),
            effects,
            twists: twists.into(),
        };

        let themes = ruleset.themes.as_slice();
        let theme = themes[seed.stream("themes", 0).index(themes.len())];
        let is_first_lesson = entry.length == 0;
        let garrison = Garrison {
            bands,
            band_size: if is_first_lesson {
                FIRST_BAND
            } else {
                level.band
            },
            boss: boss.map(|boss| boss.enemy),
        };
        let layout = generate_stage(ruleset, seed, course.plan(level.floor, theme), garrison);
        let (start, spawns) = (layout.start, layout.spawns.clone());
        let hero = arriving_hero(ruleset, &course, entry);
        let mut crypt = Self::above(
            Floor::new(level.floor, theme, layout),
            ruleset,
            hero,
            seed,
            course,
        );
        crypt.stage = Some(Stage {
            numbers,
            fights,
            fights_won: 0,
            picks,
            picks_owed: entry.picks.min(MOST_EARLY_PICKS) as u8,
            picks_offered: 0,
            wards: 0,
            damage_before_this_fight: 0,
            has_leaked: false,
        });
        crypt.settle_in(start, &spawns);
        if !is_first_lesson {
            crypt.cast_parts(numbers, boss);
        }
        crypt.refill_skills();
        crypt.tend_stage();
        crypt.events.clear();
        crypt
    }

    /// The last band has a fugitive.
    fn cast_parts(&mut self, numbers: &StageNumbers, boss: Option<&StageBoss>) {
        let mut bands = (0..self.floor.sites.len()).rev();
        let fugitive = bands.find_map(|site| self.rank_and_file(site).pop());
        if let Some(index) = fugitive {
            let enemy = &mut self.floor.enemies[index];
            enemy.part.escapes_in = numbers.fugitive.turns;
            enemy.gold += numbers.fugitive.gold;
        }
        let lord = self
            .floor
            .enemies
            .iter_mut()
            .find(|enemy| enemy.kind.is_boss());
        if let (Some(enemy), Some(boss)) = (lord, boss) {
            enemy.max_health = percent_of(enemy.max_health, boss.health).max(1);
            enemy.health = enemy.max_health;
            enemy.damage = percent_of(enemy.damage, boss.damage).max(1);
        }
    }
}

/// What the level, the hero and the journey's pressure make of the enemies.
fn strength(numbers: &StageNumbers, level: &Level, hero: usize, pressure: i32) -> [Effect; 2] {
    let pressure = pressure.max(LEAST_PRESSURE);
    let pressed = |percent, share: i32| percent_of(percent, 100 + share * pressure / 100);
    let health = pressed(level.health, numbers.pressure.health);
    let damage = pressed(
        percent_of(level.damage, numbers.hero_danger[hero]),
        numbers.pressure.damage,
    );
    [
        Effect::Add(Stat::EnemyHealth, health - 100),
        Effect::Add(Stat::EnemyDamage, damage - 100),
    ]
}

fn arriving_hero(ruleset: &'static Ruleset, course: &Course, entry: &StageEntry) -> Hero {
    let mut hero = Hero::new(ruleset, course.challenge, course.hero);
    hero.max_health = entry.max_health.max(1) as i32;
    hero.health = (entry.health.max(1) as i32).min(hero.max_health);
    hero.potions = entry.modifiers.get("potions").max(0);
    unpack_kit(ruleset, &entry.kit, &mut hero);
    hero
}
