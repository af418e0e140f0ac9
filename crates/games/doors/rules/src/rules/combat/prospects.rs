//! The exact chances of a fight.
//!
//! Rounds that wound nobody change nothing, and how big a wound is does not depend on whose turn
//! came before. So each side's health can be followed apart, wound by wound, and the two combined
//! by the chance that the next wound is the foe's to take. No trait may tie the two healths together.

use std::ops::Range;

use super::chance::{Chance, Fixed};
use super::fighter::{Fighter, Matchup, Side};

/// The rules count a chance in hundredths of a percent.
pub const CERTAIN: u32 = 10_000;
pub const HALF: u32 = CERTAIN / 2;

/// So many sums of a convolution stay in registers together.
const LANES: usize = 8;

impl Matchup {
    /// The hero's chance to win, out of [`CERTAIN`], worked out in integers.
    pub fn chance(&self) -> u32 {
        Prospects::<Fixed>::of(self).win().out_of(CERTAIN)
    }

    /// No round can wound anybody.
    pub fn is_stand_off(&self) -> bool {
        let hero_can_wound = self.hero.attack > 0 && !self.hero.fickle && !self.foe.wild;
        !hero_can_wound && Prospects::<Fixed>::of(self).is_stand_off()
    }
}

/// What one round may do.
pub struct Prospects<'a, C> {
    matchup: &'a Matchup,
    /// For the hero and the foe, the chance to take a wound of each size.
    wounds: [Vec<C>; 2],
}

impl<'a, C: Chance> Prospects<'a, C> {
    pub fn of(matchup: &'a Matchup) -> Self {
        let mut prospects = Self {
            matchup,
            wounds: [Vec::new(), Vec::new()],
        };
        let (heros_turn, foes_turn) = prospects.turns();
        prospects.add_attacks(Side::Hero, heros_turn);
        prospects.add_attacks(Side::Foe, foes_turn);
        prospects
    }

    /// The chance that the hero attacks, and that the foe does.
    fn turns(&self) -> (C, C) {
        let foes: Vec<C> = self.matchup.foe.speed_die().chances();
        let heros: Vec<C> = self.matchup.hero.speed_die().chances();
        let (mut heros_turn, mut foes_turn) = (C::ZERO, C::ZERO);
        // The chances that each has rolled less than the roll in hand.
        let (mut heros_lower, mut foes_lower) = (C::ZERO, C::ZERO);
        for roll in 0..heros.len().max(foes.len()) {
            let [hero, foe] = [&heros, &foes].map(|die| die.get(roll).copied().unwrap_or(C::ZERO));
            heros_turn += hero * (foes_lower + foe);
            foes_turn += foe * heros_lower;
            heros_lower += hero;
            foes_lower += foe;
        }
        (heros_turn, foes_turn)
    }

    fn add_attacks(&mut self, by: Side, turn: C) {
        let at = by.other();
        let (attacker, target) = (self.matchup.side(by), self.matchup.side(at));
        let defences: Vec<C> = target.defence_die().chances();
        let armours: Vec<C> = target.armour_die().chances();
        let (mut misses, mut blocks) = (C::ZERO, C::ZERO);
        for (attack, rolled) in (0..).zip(attacker.attack_die().chances::<C>()) {
            let (mut hit, mut miss) = (C::ZERO, C::ZERO);
            for (defence, chance) in (0..).zip(&defences) {
                match attacker.hits(attack, defence) {
                    true => hit += *chance,
                    false => miss += *chance,
                }
            }
            misses += turn * rolled * miss;
            let (hit, doubled) = (turn * rolled * hit, attacker.doubles(attack));
            for (armour, chance) in (0..).zip(&armours) {
                match attacker.through(attack, armour) {
                    0 => blocks += hit * *chance,
                    through => {
                        self.add(at, attacker.wound(through, doubled, target), hit * *chance)
                    }
                }
            }
        }
        for (answer, chance) in [(target.riposte, misses), (target.spikes, blocks)] {
            if answer > 0 {
                self.add(by, target.wound(answer, false, attacker), chance);
            }
        }
    }

    fn add(&mut self, to: Side, wound: u32, chance: C) {
        let (wounds, wound) = (&mut self.wounds[to as usize], wound as usize);
        if wounds.len() <= wound {
            wounds.resize(wound + 1, C::ZERO);
        }
        wounds[wound] += chance;
    }

    /// The chance that a round wounds one side.
    fn rate(&self, side: Side) -> C {
        self.wounds[side as usize].iter().copied().sum()
    }

    pub fn is_stand_off(&self) -> bool {
        self.rate(Side::Hero) + self.rate(Side::Foe) == C::ZERO
    }

    /// One side after the other's ambush.
    pub fn ambushed(&self, side: Side) -> Decline<C> {
        let ambush = self.matchup.side(side.other()).ambush;
        let mut decline = Decline::new(self.matchup.side(side), ambush);
        let rate = self.rate(side);
        if rate > C::ZERO {
            let sizes = self.wounds[side as usize][1..].iter();
            decline.wounds = sizes.map(|chance| *chance / rate).collect();
        }
        decline
    }

    pub fn win(&self) -> C {
        let mut win = C::ZERO;
        self.each_victory(|weight, hero| win += weight * hero.standing());
        win
    }

    /// Visits the hero after each number of wounds, with the chance that the foe falls just then if
    /// the hero cannot. The chance to win is the sum of that times the hero's chance to be standing.
    pub fn each_victory(&self, mut visit: impl FnMut(C, &Decline<C>)) {
        let mut foe = self.ambushed(Side::Foe);
        // A foe that falls to the hero's ambush makes none of its own.
        visit(
            C::ONE - foe.standing(),
            &Decline::new(&self.matchup.hero, 0),
        );
        if self.rate(Side::Foe) == C::ZERO {
            return;
        }
        // `stands[n]`: the chance that the foe outlives `n` wounds.
        let mut stands = vec![foe.standing()];
        while foe.standing() > C::TAIL {
            foe.take_wound();
            stands.push(foe.standing());
        }

        let both = self.rate(Side::Hero) + self.rate(Side::Foe);
        let (deals, takes) = (self.rate(Side::Foe) / both, self.rate(Side::Hero) / both);
        let mut hero = self.ambushed(Side::Hero);
        // `paths[n]`: the chance that the foe had taken `n` wounds when the hero took the latest.
        let mut paths = vec![C::ZERO; stands.len()];
        paths[0] = C::ONE;
        loop {
            let (mut reached, mut falls, mut goes_on) = (C::ZERO, C::ZERO, C::ZERO);
            for (path, pair) in paths.iter_mut().zip(stands.windows(2)) {
                reached = reached * deals + *path;
                if reached < C::NEGLIGIBLE {
                    reached = C::ZERO;
                }
                falls += reached * deals * (pair[0] - pair[1]);
                *path = reached * takes;
                goes_on += *path * pair[0];
            }
            visit(falls, &hero);
            if goes_on * hero.standing() <= C::TAIL {
                return;
            }
            hero.take_wound();
        }
    }
}

/// One side's health as it takes wound after wound.
pub struct Decline<C> {
    health: usize,
    /// `damage[d]`: the chance to be alive with `d` damage taken. Only `live` counts, and a last block may overhang.
    damage: Vec<C>,
    live: Range<usize>,
    /// The sum of that.
    whole: C,
    /// The chance to be alive only by defiance, with 1 health.
    defying: C,
    is_defiant: bool,
    wards: u32,
    /// The chance of each size of wound, from 1 up.
    wounds: Vec<C>,
    /// The last `damage` between zeros, while the next is worked out.
    padded: Vec<C>,
}

impl<C: Chance> Decline<C> {
    fn new(fighter: &Fighter, ambush: u32) -> Self {
        let outlived = fighter.health.min(ambush + 1);
        let mut damage = vec![C::ZERO; fighter.health as usize + LANES];
        damage[..outlived as usize].fill(C::ratio(1, ambush + 1));
        let whole = C::ratio(outlived, ambush + 1);
        let is_defiant = fighter.defiant && fighter.health > 0;
        Self {
            health: fighter.health as usize,
            damage,
            live: 0..outlived as usize,
            whole,
            defying: if is_defiant { C::ONE - whole } else { C::ZERO },
            is_defiant,
            wards: fighter.ward,
            wounds: Vec::new(),
            padded: Vec::new(),
        }
    }

    /// The chance to be alive.
    pub fn standing(&self) -> C {
        self.whole + self.defying
    }

    /// Each health that it may be alive with, and its chance.
    pub fn healths(&self) -> impl Iterator<Item = (u32, C)> {
        let health = |taken: usize| ((self.health - taken) as u32, self.damage[taken]);
        self.live.clone().map(health).chain([(1, self.defying)])
    }

    fn take_wound(&mut self) {
        if self.wards > 0 {
            self.wards -= 1;
            return;
        }
        let before = self.whole;
        if !self.live.is_empty() {
            self.spread();
        }
        self.whole = self.damage[self.live.clone()].iter().copied().sum();
        if self.is_defiant {
            self.defying = before - self.whole;
        }
    }

    fn spread(&mut self) {
        let live = self.live.clone();
        let mut reach = live.start + 1..self.health.min(live.end + self.wounds.len());
        let wounds = &self.wounds[..self.wounds.len().min(reach.len())];
        self.padded.clear();
        self.padded.resize(wounds.len(), C::ZERO);
        self.padded.extend_from_slice(&self.damage[live]);
        self.padded
            .resize(wounds.len() + reach.len() + LANES, C::ZERO);
        let (blocks, _) = self.damage[reach.start..reach.end + LANES - 1].as_chunks_mut();
        for (block, damage) in blocks.iter_mut().enumerate() {
            let mut sums = [C::ZERO; LANES];
            let sources = self.padded[block * LANES + 1..].array_windows::<LANES>();
            for (source, wound) in sources.zip(wounds.iter().rev()) {
                for lane in 0..LANES {
                    sums[lane] += source[lane] * *wound;
                }
            }
            *damage = sums;
        }
        let matters = |taken: &usize| self.damage[*taken] > C::NEGLIGIBLE;
        self.live = match (reach.clone().find(matters), reach.rfind(matters)) {
            (Some(first), Some(last)) => first..last + 1,
            _ => 0..0,
        };
    }
}
