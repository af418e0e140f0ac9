//! A fight, blow by blow.

use engine::Stream;

use super::die::{Die, Roll};
use super::fighter::{Matchup, Side};
use super::prospects::HALF;
use crate::content::Stat;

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
    /// The attack failed, and the wound is the attacker's.
    pub countered: bool,
    pub damage: u32,
    /// For the hero and the foe, a bit for each trait that made a difference.
    bites: [u64; 2],
}

impl Blow {
    fn new(by: Side) -> Self {
        Self {
            by,
            speeds: None,
            attack: 0,
            defence: 0,
            armour: None,
            doubled: false,
            warded: false,
            countered: false,
            damage: 0,
            bites: [0; 2],
        }
    }

    /// Who takes its damage.
    pub fn target(&self) -> Side {
        if self.countered {
            self.by
        } else {
            self.by.other()
        }
    }

    /// The traits of one side that made a difference to it.
    pub fn bites(&self, side: Side) -> impl Iterator<Item = Stat> + use<> {
        let bits = self.bites[side as usize];
        let has_bitten = move |stat: &Stat| bits >> *stat as u32 & 1 == 1;
        Stat::ALL.into_iter().filter(has_bitten)
    }

    /// It would have killed, but for its target's defiance.
    pub fn is_defied(&self) -> bool {
        self.bites(self.target()).any(|stat| stat == Stat::Defiant)
    }

    fn note(&mut self, side: Side, stat: Stat, has_bitten: bool) {
        self.bites[side as usize] |= u64::from(has_bitten) << stat as u32;
    }

    /// Rolls one side's die. `twice` is the trait that gives it a second roll, and whose it is.
    fn roll(&mut self, side: Side, die: Die, twice: (Side, Stat), dice: &mut Stream) -> u32 {
        let Roll {
            value,
            is_second,
            shown,
        } = die.roll(dice);
        self.note(twice.0, twice.1, is_second);
        let is_wild = die.wild && shown == 0;
        let bender = if is_wild { Stat::Wild } else { Stat::Steady };
        self.note(side, bender, value != shown);
        value
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    StandOff,
    /// The dice have stopped, for the hero to flee or to fight on.
    Wavering,
    Fled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    /// As the two sides stood at the door.
    pub matchup: Matchup,
    pub blows: Vec<Blow>,
    pub verdict: Verdict,
    pub health_lost: u32,
    /// How many blows had been struck when the hero answered a test of nerve.
    pub resumed_at: Option<usize>,
}

impl Matchup {
    /// To the end.
    pub fn fight(&self, dice: &mut Stream) -> Fight {
        let mut fight = Fight::begin(*self, dice);
        fight.roll_rounds(dice, false);
        fight
    }

    /// To the end, or to the first wound that leaves the hero less than half a chance.
    pub fn fight_while_ahead(&self, dice: &mut Stream) -> Fight {
        let mut fight = Fight::begin(*self, dice);
        fight.roll_rounds(dice, true);
        fight
    }

    fn both_stand(&self) -> bool {
        self.hero.health > 0 && self.foe.health > 0
    }

    fn ambush(&mut self, by: Side, dice: &mut Stream) -> Blow {
        let mut blow = Blow::new(by);
        blow.attack = dice.below(self.side(by).ambush + 1);
        blow.note(by, Stat::Ambush, true);
        let damage = blow.attack;
        self.land(&mut blow, damage);
        blow
    }

    fn round(&mut self, dice: &mut Stream) -> Blow {
        let mut blow = Blow::new(Side::Hero);
        let [heros, foes] = [Side::Hero, Side::Foe]
            .map(|side| blow.roll(side, self.side(side).speed_die(), (side, Stat::Quick), dice));
        blow.speeds = Some((heros, foes));
        blow.by = if heros >= foes { Side::Hero } else { Side::Foe };

        let (by, at) = (blow.by, blow.by.other());
        let (attacker, target) = (self.side(by), self.side(at));
        let twice = if attacker.hexed {
            (at, Stat::Hex)
        } else {
            (by, Stat::Keen)
        };
        let attack = blow.roll(by, attacker.attack_die(), twice, dice);
        let defence = blow.roll(at, target.defence_die(), (at, Stat::Wary), dice);
        (blow.attack, blow.defence) = (attack, defence);
        blow.note(by, Stat::Fickle, attacker.fickle);
        if !attacker.hits(attack, defence) {
            return self.counter(blow, Stat::Riposte, target.riposte);
        }
        blow.note(by, Stat::Unerring, attack < defence);
        let armour = blow.roll(at, target.armour_die(), (at, Stat::Plated), dice);
        blow.armour = Some(armour);
        let through = attacker.through(attack, armour);
        if through == 0 {
            return self.counter(blow, Stat::Spikes, target.spikes);
        }
        blow.note(by, Stat::Graze, attack <= armour);
        self.wound(blow, through, attacker.doubles(attack))
    }

    /// The answer to a failed attack, if the target has one.
    fn counter(&mut self, mut blow: Blow, answer: Stat, amount: u32) -> Blow {
        if amount == 0 {
            return blow;
        }
        blow.countered = true;
        blow.note(blow.by.other(), answer, true);
        self.wound(blow, amount, false)
    }

    fn wound(&mut self, mut blow: Blow, through: u32, doubled: bool) -> Blow {
        let (by, at) = (blow.target().other(), blow.target());
        let (dealer, target) = (self.side(by), self.side(at));
        if target.ward > 0 {
            self.side_mut(at).ward -= 1;
            blow.warded = true;
            blow.note(at, Stat::Ward, true);
            return blow;
        }
        let damage = dealer.wound(through, doubled, target);
        blow.doubled = doubled;
        blow.note(by, Stat::Brutal, doubled && !dealer.fickle);
        blow.note(by, Stat::Venom, dealer.venom > 0);
        blow.note(at, Stat::Boneless, target.wound_cap == Some(damage));
        self.land(&mut blow, damage);
        blow
    }

    fn land(&mut self, blow: &mut Blow, damage: u32) {
        blow.damage = self.side_mut(blow.target()).suffer(damage);
        blow.note(blow.target(), Stat::Defiant, blow.damage < damage);
    }
}

impl Fight {
    /// The ambushes.
    fn begin(matchup: Matchup, dice: &mut Stream) -> Self {
        let (mut now, mut blows) = (matchup, Vec::new());
        for side in [Side::Hero, Side::Foe] {
            if now.both_stand() && now.side(side).ambush > 0 {
                blows.push(now.ambush(side, dice));
            }
        }
        Self {
            matchup,
            blows,
            verdict: Verdict::Wavering,
            health_lost: 0,
            resumed_at: None,
        }
    }

    pub(crate) fn fight_on(&mut self, dice: &mut Stream) {
        self.resumed_at = Some(self.blows.len());
        self.roll_rounds(dice, false);
    }

    pub(crate) fn flee(&mut self) {
        self.resumed_at = Some(self.blows.len());
        self.verdict = Verdict::Fled;
    }

    fn roll_rounds(&mut self, dice: &mut Stream, may_stop: bool) {
        let mut now = self.now();
        let is_stand_off = now.is_stand_off();
        while now.both_stand() && !is_stand_off {
            if may_stop && self.is_set_back(&now) && now.chance() < HALF {
                break;
            }
            self.blows.push(now.round(dice));
        }
        self.health_lost = self.matchup.hero.health - now.hero.health;
        self.verdict = match (now.hero.health, now.foe.health) {
            (0, _) => Verdict::Lost,
            (_, 0) => Verdict::Won,
            _ if is_stand_off => Verdict::StandOff,
            _ => Verdict::Wavering,
        };
    }

    /// Whether the last blow lowered the hero's chance. A lost ward does, and so does a poor ambush.
    fn is_set_back(&self, now: &Matchup) -> bool {
        match self.blows.last() {
            None => false,
            Some(ambush) if ambush.speeds.is_none() => now.chance() < self.matchup.chance(),
            Some(blow) => {
                let has_landed = blow.damage > 0 || blow.warded || blow.is_defied();
                has_landed && blow.target() == Side::Hero
            }
        }
    }

    pub(crate) fn health_dealt(&self) -> u32 {
        let dealt = self.blows.iter().filter(|blow| blow.target() == Side::Foe);
        dealt.map(|blow| blow.damage).sum()
    }

    /// The two sides after the last blow.
    pub fn now(&self) -> Matchup {
        self.after(self.blows.len())
    }

    /// The two sides once so many blows have been struck.
    pub fn after(&self, struck: usize) -> Matchup {
        let mut now = self.matchup;
        for blow in self.blows.iter().take(struck) {
            if blow.speeds.is_none() {
                now.side_mut(blow.by).ambush = 0;
            }
            let target = now.side_mut(blow.target());
            target.health = target.health.saturating_sub(blow.damage);
            target.ward -= u32::from(blow.warded);
            target.defiant &= !blow.is_defied();
        }
        now
    }
}
