//! The names by which a journey bends a stage.

use engine::Modifiers;

use crate::content::{Deed, Effect, Harm, Stat, Trigger, Whom};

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
    // Only with room fights.
    "hero",
    "boss",
    "pressure",
    "lava",
    "bursting",
    "barbed",
    "undying",
    "shielded",
    "rusted",
    "relentless",
    "scorching",
    "venom",
    "ambush",
    "kegs",
    "surefoot",
    "powder_hearts",
    "retinue",
    "charges",
    "choices",
];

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

/// The effects of the modifiers that are amounts.
pub fn amounts(modifiers: &Modifiers) -> Vec<Effect> {
    let stats = STATS.map(|(name, stat)| Effect::Add(stat, modifiers.get(name)));
    let reactions = (REACTIONS.into_iter())
        .filter(|(name, _)| modifiers.get(name) > 0)
        .map(|(name, effect)| effect(modifiers.get(name)));
    stats.into_iter().chain(reactions).collect()
}
