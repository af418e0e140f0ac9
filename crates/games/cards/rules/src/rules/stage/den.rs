//! The stage of an edition that does not draft: a small den, cleared when nothing in it lives.
//!
//! Health is exchanged one for one. The deck is on loan, and the loot leaves as gold.

use engine::{Difficulty, Seed, StageEntry};

use crate::content::{Card, Challenge, Den, Ruleset, TOP_LEVEL, Tuning};
use crate::rules::course::Course;
use crate::rules::generate::Plan;
use crate::rules::hero::Hero;
use crate::rules::state::Cards;

/// Stages of the journey for each level of the deck and of the enemies.
const STAGES_A_LEVEL: i32 = 6;
const CHART_A_SIGHT: i32 = 6;
const GOLD_A_FIND: i32 = 3;

impl Cards {
    pub(super) fn begin_den(
        ruleset: &'static Ruleset,
        den: &Den,
        seed: Seed,
        entry: &StageEntry,
    ) -> Self {
        let tuning = &ruleset.tuning;
        let modifier = |name| entry.modifiers.get(name);
        let max_health = entry.max_health.clamp(1, 9999) as i32;
        let hero = Hero {
            health: entry.health.clamp(1, max_health as u32) as i32,
            max_health,
            shield: modifier("shield").clamp(0, max_health),
            thorns: modifier("thorns").max(0),
            might: modifier("damage"),
            armour: modifier("armour"),
            sight: (tuning.sight + modifier("sight")).max(2),
            ..Hero::default()
        };
        let course = Course {
            hero,
            enemy_damage: modifier("enemy_damage"),
            alertness: modifier("awake").signum() * 3,
            gold_bonus: modifier("gold"),
            ..Course::plain(tuning, den_plan(tuning, den, entry), den_deck(den, entry))
        };
        let mut game = Self::begin(ruleset, seed, course);
        // A den's walls are nearer than anyone's sight, so keener sight also maps what lies behind them.
        game.chart(game.hero.at, CHART_A_SIGHT * modifier("sight").clamp(0, 9));
        game
    }

    pub(super) fn den_gold(&self) -> i32 {
        GOLD_A_FIND * self.deeds.finds.len() as i32
    }
}

/// In hundredths.
fn den_level(entry: &StageEntry) -> i32 {
    100 + 100 * (entry.depth.clamp(1, 15) as i32 - 1) / STAGES_A_LEVEL
}

fn den_plan(tuning: &Tuning, den: &Den, entry: &StageEntry) -> Plan {
    let (width, height) = den.sizes[entry.length.clamp(1, 3) as usize - 1];
    let (tier, edge) = match entry.difficulty {
        Difficulty::Easy => (0, -60),
        Difficulty::Normal => (1, -30),
        Difficulty::Hard => (2, 0),
    };
    let level = den_level(entry);
    let enemy_level = level + edge + entry.modifiers.get("enemy_level").clamp(-100, 200);
    let more = entry.modifiers.get("crowd").clamp(-5, 20);
    let challenge = Challenge {
        crowd: (den.crowd.0 + more, den.crowd.1 + more),
        enemy_level: (enemy_level, enemy_level),
        loot_level: (level, level),
        boss_level: (level / 100 - 1).max(1) as u8,
        bonfires: Vec::new(),
        ladders: Vec::new(),
        ..tuning.challenges[usize::from(tier)].clone()
    };
    Plan {
        width,
        height,
        challenge,
        tier,
        has_boss: entry.modifiers.get("warden") > 0,
        is_den: true,
    }
}

fn den_deck(den: &Den, entry: &StageEntry) -> Vec<Card> {
    let modifiers = &entry.modifiers;
    let as_level = |level: i32| level.clamp(1, TOP_LEVEL.into()) as u8;
    let level = as_level(den_level(entry) / 100 + modifiers.get("card_level"));
    let mut deck: Vec<Card> = den.deck.iter().map(|card| card.at_level(level)).collect();
    if modifiers.get("weapon_tier") > 0 {
        let tier = as_level(modifiers.get("weapon_tier"));
        deck.push(Card::of(den.weapon).at_level(tier));
    }
    let potions = modifiers.get("potions").clamp(0, 3) as usize;
    let potion = Card::of(den.potion).at_level(level);
    deck.extend(std::iter::repeat_n(potion, potions));
    deck.sort();
    deck
}
