//! The dice of a fight. The view's odds are what these rules come to.

use engine::Stream;

use crate::content::{Stat, Stats};

/// One side of a fight, after the traits of both have been applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fighter {
    pub health: u32,
    pub attack: u32,
    pub defence: u32,
    pub armour: u32,
    pub speed: u32,
    pub venom: u32,
    pub brutal: u32,
    pub keen: bool,
    pub ward: u32,
    pub ambush: u32,
    /// The most that one wound can take.
    pub wound_cap: Option<u32>,
}

impl Fighter {
    pub fn facing(own: &Stats, health: i32, other: &Stats) -> Self {
        let size = |amount: i32| amount.max(0).unsigned_abs();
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
            keen: own[Stat::Keen] > 0,
            ward: size(own[Stat::Ward]),
            ambush: size(own[Stat::Ambush]),
            wound_cap: (own[Stat::Boneless] > 0).then(|| size(own[Stat::Boneless])),
        }
    }

    pub fn doubles(&self, attack_roll: u32) -> bool {
        attack_roll + self.brutal > self.attack
    }

    /// What a hit takes from `target` when `through`, at least 1, got past its armour.
    pub fn wound(&self, through: u32, doubled: bool, target: &Self) -> u32 {
        let wound = if doubled { 2 * through } else { through } + self.venom;
        target.wound_cap.map_or(wound, |cap| wound.min(cap))
    }

    /// Of the `(attack + 1)²` ways for two dice to fall, how many give this attack roll.
    pub fn ways_to_roll(&self, attack_roll: u32) -> u32 {
        if self.keen {
            2 * attack_roll + 1
        } else {
            self.attack + 1
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub hero: Fighter,
    pub foe: Fighter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Foe,
}

/// One attack, with every die that was rolled for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub by: Side,
    /// The hero's and the foe's; none for an ambush.
    pub speeds: Option<(u32, u32)>,
    pub attack: u32,
    pub defence: u32,
    /// None for a miss or an ambush.
    pub armour: Option<u32>,
    pub doubled: bool,
    pub warded: bool,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    StandOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    /// As the two sides stood at the door.
    pub matchup: Matchup,
    pub blows: Vec<Blow>,
    pub verdict: Verdict,
    pub health_lost: u32,
}

impl Fight {
    /// One side's health once so many blows have been struck.
    pub fn health_after(&self, side: Side, struck: usize) -> i32 {
        let fighter = match side {
            Side::Hero => self.matchup.hero,
            Side::Foe => self.matchup.foe,
        };
        let taken = self
            .blows
            .iter()
            .take(struck)
            .filter(|blow| blow.by != side);
        let damage: u32 = taken.map(|blow| blow.damage).sum();
        fighter.health.saturating_sub(damage).cast_signed()
    }
}

impl Matchup {
    pub fn new(hero: &Stats, hero_health: i32, foe: &Stats) -> Self {
        Self {
            hero: Fighter::facing(hero, hero_health, foe),
            foe: Fighter::facing(foe, foe[Stat::Health], hero),
        }
    }

    /// In how many of the ways for the speed dice to fall the hero attacks, and the foe.
    pub fn turns(&self) -> (u32, u32) {
        let (hero, foe) = (self.hero.speed + 1, self.foe.speed + 1);
        let shared = hero.min(foe);
        let heros = shared * (shared + 1) / 2 + (hero - shared) * foe;
        (heros, hero * foe - heros)
    }

    /// No round can wound anybody. A foe without speed never attacks, as ties go to the hero.
    pub fn is_stand_off(&self) -> bool {
        self.hero.attack == 0 && (self.foe.attack == 0 || self.foe.speed == 0)
    }

    pub fn fight(&self, dice: &mut Stream) -> Fight {
        let mut now = *self;
        let mut blows = Vec::new();
        for side in [Side::Hero, Side::Foe] {
            if now.both_stand()
                && let Some(blow) = now.ambush(side, dice)
            {
                blows.push(blow);
            }
        }
        while now.both_stand() && !self.is_stand_off() {
            blows.push(now.round(dice));
        }
        let verdict = match (now.hero.health, now.foe.health) {
            (0, _) => Verdict::Lost,
            (_, 0) => Verdict::Won,
            _ => Verdict::StandOff,
        };
        Fight {
            matchup: *self,
            blows,
            verdict,
            health_lost: self.hero.health - now.hero.health,
        }
    }

    fn both_stand(&self) -> bool {
        self.hero.health > 0 && self.foe.health > 0
    }

    fn attacker_and_target(&mut self, by: Side) -> (&Fighter, &mut Fighter) {
        match by {
            Side::Hero => (&self.hero, &mut self.foe),
            Side::Foe => (&self.foe, &mut self.hero),
        }
    }

    fn ambush(&mut self, by: Side, dice: &mut Stream) -> Option<Blow> {
        let (attacker, target) = self.attacker_and_target(by);
        if attacker.ambush == 0 {
            return None;
        }
        let damage = dice.below(attacker.ambush + 1);
        target.health = target.health.saturating_sub(damage);
        Some(Blow {
            by,
            speeds: None,
            attack: damage,
            defence: 0,
            armour: None,
            doubled: false,
            warded: false,
            damage,
        })
    }

    fn round(&mut self, dice: &mut Stream) -> Blow {
        let mut roll = |size: u32| dice.below(size + 1);
        let speeds = (roll(self.hero.speed), roll(self.foe.speed));
        let by = if speeds.0 >= speeds.1 {
            Side::Hero
        } else {
            Side::Foe
        };
        let (attacker, target) = self.attacker_and_target(by);
        let mut attack = roll(attacker.attack);
        if attacker.keen {
            attack = attack.max(roll(attacker.attack));
        }
        let defence = roll(target.defence);
        let armour = if attack >= defence {
            Some(roll(target.armour))
        } else {
            None
        };
        let through = armour.map_or(0, |armour| attack.saturating_sub(armour));
        let warded = through > 0 && target.ward > 0;
        let wounds = through > 0 && !warded;
        let doubled = wounds && attacker.doubles(attack);
        let damage = if wounds {
            attacker.wound(through, doubled, target)
        } else {
            0
        };
        target.ward -= u32::from(warded);
        target.health = target.health.saturating_sub(damage);
        Blow {
            by,
            speeds: Some(speeds),
            attack,
            defence,
            armour,
            doubled,
            warded,
            damage,
        }
    }
}
