//! The one vocabulary in which boons, weapons, themes and stage modifiers bend the rules.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Effect {
    Add(Stat, i32),
    While(Condition, Stat, i32),
    On(Trigger, Deed),
    OnIf(Trigger, Condition, Deed),
}

/// A number that the rules ask for. Those described as "whether" are on when above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Stat {
    Damage,
    /// Taken off each hit on the hero, down to 1.
    Armour,
    /// Extra damage on an opening, in percent.
    Opening,
    /// Extra damage from each turn of bleeding or burning.
    Fester,
    Sight,
    PotionHeal,
    /// How often the hero rises from death.
    Lives,
    /// In percent, as are the next three.
    GoldFound,
    Prices,
    EnemyHealth,
    EnemyDamage,
    EnemySight,
    /// Added to the percentage of rooms that are on watch.
    Awake,
    /// Whether blows go through a raised shield.
    Sunder,
    /// Whether a full blow leaves the hero winded.
    Heavy,
    /// Whether drinking takes no turn.
    FreeDrink,
    /// Whether disguises are seen through.
    TrueSight,
}

impl Stat {
    pub(crate) const COUNT: usize = Self::TrueSight as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Condition {
    /// The hero is at half health or less.
    Wounded,
    /// The hero is not winded.
    Rested,
    /// The hero's last action was a step.
    Moved,
    InPassage,
    /// Two or more enemies are within two steps.
    Outnumbered,
    /// The hero has at least this much gold.
    Holding(i32),
    TargetUnhurt,
    TargetWounded,
    TargetBleeding,
    /// Bleeding or burning.
    TargetAfflicted,
    /// It could not be pushed.
    TargetPinned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trigger {
    /// Once, when the boon is gained.
    Taken,
    /// On each new floor.
    Arrive,
    Wait,
    Drink,
    Hit,
    /// Each so many blows.
    Every(i32),
    /// A blow on an opening.
    Opening,
    Kill,
    /// A marked attack missed. The target is the attacker.
    Dodge,
    /// The target is the attacker.
    Hurt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Deed {
    Heal(i32),
    MaxHealth(i32),
    Gold(i32),
    Potions(i32),
    Hone(i32),
    /// Ward, fury and poison are raised to the amount; they do not add up.
    Ward(i32),
    Fury(i32),
    Poison(i32),
    RevealMap,
    Foes(Whom, Harm),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Whom {
    Target,
    /// The enemy on the far side of the target.
    Behind,
    /// The eight tiles around the hero, but for the target.
    AroundHero,
    /// Within two tiles of the target.
    NearTarget,
    InSight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Harm {
    Damage(i32),
    /// This percentage of the hero's plain damage.
    Splash(i32),
    /// It deals its amount each turn, then falls by one.
    Bleed(i32),
    /// For so many turns.
    Burn(i32),
    Stun,
    Push,
}
