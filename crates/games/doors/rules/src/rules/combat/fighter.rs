//! The two sides of a fight, and what one attack does. The dice and the odds both ask these.

use super::die::{Die, Keeps};
use crate::content::{Stat, Stats};

/// No die is larger, so that the ways for two of them to fall can be counted in 32 bits.
const LARGEST: i32 = 10_000;

/// One side of a fight, after the traits of both have been applied. [`Stat::explain`] tells each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fighter {
    pub health: u32,
    pub attack: u32,
    pub defence: u32,
    pub armour: u32,
    pub speed: u32,
    pub venom: u32,
    pub brutal: u32,
    pub ward: u32,
    pub ambush: u32,
    pub steady: u32,
    pub riposte: u32,
    pub spikes: u32,
    /// The most that one wound can take.
    pub wound_cap: Option<u32>,
    pub keen: bool,
    pub wary: bool,
    pub plated: bool,
    pub quick: bool,
    /// The other side has hex.
    pub hexed: bool,
    pub wild: bool,
    pub unerring: bool,
    pub graze: bool,
    pub fickle: bool,
    pub defiant: bool,
}

impl Fighter {
    pub fn facing(own: &Stats, health: i32, other: &Stats) -> Self {
        let size = |amount: i32| amount.clamp(0, LARGEST).unsigned_abs();
        let has = |stat: Stat| own[stat] > 0;
        let most = own[Stat::Health].max(1);
        let fury = own[Stat::Fury] * (most - health).max(0) / most;
        let holy = own[Stat::Holy] * other[Stat::Undead].min(1);
        Self {
            health: size(health),
            attack: size(own[Stat::Attack] + fury + holy),
            defence: size(own[Stat::Defence]),
            armour: size(own[Stat::Armour] - other[Stat::Pierce]),
            speed: size(own[Stat::Speed] - other[Stat::Snare]),
            venom: size(own[Stat::Venom]),
            brutal: size(own[Stat::Brutal]),
            ward: size(own[Stat::Ward]),
            ambush: size(own[Stat::Ambush]),
            steady: size(own[Stat::Steady]),
            riposte: size(own[Stat::Riposte]),
            spikes: size(own[Stat::Spikes]),
            wound_cap: has(Stat::Boneless).then(|| size(own[Stat::Boneless])),
            keen: has(Stat::Keen),
            wary: has(Stat::Wary),
            plated: has(Stat::Plated),
            quick: has(Stat::Quick),
            hexed: other[Stat::Hex] > 0,
            wild: has(Stat::Wild),
            unerring: has(Stat::Unerring),
            graze: has(Stat::Graze),
            fickle: has(Stat::Fickle),
            defiant: has(Stat::Defiant),
        }
    }

    fn die(&self, top: u32, rolls_twice: bool) -> Die {
        Die {
            top,
            keeps: Keeps::given(rolls_twice, false),
            wild: self.wild,
            floor: 0,
        }
    }

    pub(super) fn attack_die(&self) -> Die {
        Die {
            keeps: Keeps::given(self.keen, self.hexed),
            floor: self.steady,
            ..self.die(self.attack, false)
        }
    }

    pub(super) fn defence_die(&self) -> Die {
        self.die(self.defence, self.wary)
    }

    pub(super) fn armour_die(&self) -> Die {
        self.die(self.armour, self.plated)
    }

    pub(super) fn speed_die(&self) -> Die {
        self.die(self.speed, self.quick)
    }

    pub(super) fn hits(&self, attack_roll: u32, defence_roll: u32) -> bool {
        let fumbles = self.fickle && attack_roll % 2 == 1;
        !fumbles && (self.unerring || attack_roll >= defence_roll)
    }

    /// How much of a hit gets past armour.
    pub(super) fn through(&self, attack_roll: u32, armour_roll: u32) -> u32 {
        let least = u32::from(self.graze);
        attack_roll.saturating_sub(armour_roll).max(least)
    }

    pub fn doubles(&self, attack_roll: u32) -> bool {
        self.fickle || attack_roll + self.brutal > self.attack
    }

    /// What a blow takes from `target` when `through`, at least 1, gets to it.
    pub(super) fn wound(&self, through: u32, doubled: bool, target: &Self) -> u32 {
        let wound = if doubled { 2 * through } else { through } + self.venom;
        target.wound_cap.map_or(wound, |cap| wound.min(cap))
    }

    /// Takes damage, and says how much: the defiant take less of a killing blow.
    pub(super) fn suffer(&mut self, damage: u32) -> u32 {
        let mut taken = damage;
        if self.defiant && damage >= self.health {
            self.defiant = false;
            taken = self.health.saturating_sub(1);
        }
        self.health = self.health.saturating_sub(taken);
        taken
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Foe,
}

impl Side {
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Hero => Self::Foe,
            Self::Foe => Self::Hero,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub hero: Fighter,
    pub foe: Fighter,
}

impl Matchup {
    pub fn new(hero: &Stats, hero_health: i32, foe: &Stats) -> Self {
        Self {
            hero: Fighter::facing(hero, hero_health, foe),
            foe: Fighter::facing(foe, foe[Stat::Health], hero),
        }
    }

    pub fn side(&self, side: Side) -> &Fighter {
        match side {
            Side::Hero => &self.hero,
            Side::Foe => &self.foe,
        }
    }

    pub(super) fn side_mut(&mut self, side: Side) -> &mut Fighter {
        match side {
            Side::Hero => &mut self.hero,
            Side::Foe => &mut self.foe,
        }
    }
}
