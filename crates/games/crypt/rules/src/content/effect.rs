//! The one vocabulary in which boons, weapons, themes and stage modifiers bend the rules.

use engine::content::Handle;
use serde::Deserialize;

use super::ground::{Blast, Terrain};
use super::heroes::Skill;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Effect {
    Add(Stat, i32),
    While(Condition, Stat, i32),
    On(Trigger, Deed),
    OnIf(Trigger, Condition, Deed),
}

impl Effect {
    /// It needs what only a whole run has: floors, potions, merchants, or health that is the game's own to set.
    pub fn needs_a_run(self) -> bool {
        use Stat::{FreeDrink, Fuse, Lives, PotionHeal, Prices};
        matches!(
            self,
            Self::Add(PotionHeal | FreeDrink | Prices | Fuse | Lives, _)
                | Self::While(Condition::Holding(_), ..)
                | Self::On(Trigger::Taken | Trigger::Arrive | Trigger::Drink, _)
        )
    }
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
    /// Added to the reach of a skill that has more than 1.
    Reach,
    Charges,
    /// Whether a skill takes no turn.
    Quick,
    /// Added to the length of the hero's pushes.
    Force,
    /// What enemies take from the ground, in percent more.
    GroundDamage,
    /// What enemies take from each other, in percent more.
    Crossfire,
    /// Whether fire spares the hero.
    Fireproof,
    /// Whether ground that hurts on entry, holds or is wet does nothing to the hero.
    Surefoot,
    /// Whether the hero cannot be pushed.
    Anchored,
    /// Added to the turns for which a prize lasts.
    Fuse,
    /// Added to the boons of each offer.
    Choices,
    /// Whether kills and misses no longer recharge skills.
    Rusted,
    /// Taken off the turns for which a miss leaves an enemy open.
    Recovery,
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
    /// It is winding up an attack.
    TargetAiming,
    /// It was killed by the ground, or by another enemy.
    TargetFelled,
    /// A band is awake.
    Fighting,
    /// No skill has a charge.
    Spent,
    /// This skill is the one being used, or asked about.
    Using(Handle<Skill>),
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
    /// A room's band wakes for the first time.
    Enter,
    /// The last of a room's band dies, for the first time.
    Clear,
    /// After a skill. The target is the enemy that it was aimed at, if any.
    Skill,
    /// An enemy was moved by a push or a pull.
    Pushed,
    /// An enemy was pushed into something.
    Slam,
    /// An enemy was hit by another.
    Crossfire,
    /// The hero's turn was a step, or a skill that moves the hero.
    Step,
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
    Blast(Origin, Blast),
    /// So much of this ground appears near the enemies.
    Scatter(Handle<Terrain>, u8),
    /// The target gives its one recharge to every skill.
    Recharge,
    /// The action in hand takes no turn.
    Haste,
}

impl Deed {
    /// Its gain outlasts a fight, so nothing that comes without limit may cause it.
    pub fn is_lasting(self) -> bool {
        matches!(
            self,
            Self::Heal(_) | Self::MaxHealth(_) | Self::Gold(_) | Self::Potions(_) | Self::Hone(_)
        )
    }
}

/// Where a deed's blast is centred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Origin {
    Target,
    Hero,
    /// The tile at which the last skill was aimed.
    Aim,
    /// Where the hero stood as this action began.
    Left,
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
