//! The odds by a table over the whole state of both sides, with every die enumerated. Slow, and
//! written apart from the game's own calculation.

use std::collections::BTreeMap;

use doors::{Fighter, Matchup};

/// Each value of a die, with its chance. `luck` is 1 to keep the better of two, and -1 the worse.
fn die(top: u32, luck: i32, wild: bool, floor: u32) -> BTreeMap<u32, f64> {
    let value = |face: u32| match face {
        0 if wild => top,
        _ if face < floor => floor.min(top),
        _ => face,
    };
    let mut chances = BTreeMap::new();
    for (first, second) in pairs(top, top) {
        let kept = match luck {
            1 => value(first).max(value(second)),
            -1 => value(first).min(value(second)),
            _ => value(first),
        };
        *chances.entry(kept).or_default() += 1.0 / f64::from(top + 1).powi(2);
    }
    chances
}

fn pairs(one: u32, other: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..=one).flat_map(move |first| (0..=other).map(move |second| (first, second)))
}

/// For one attack, the chance of each wound to the target, and of each to the attacker.
fn wounds(attacker: &Fighter, target: &Fighter) -> [BTreeMap<u32, f64>; 2] {
    let luck = i32::from(attacker.keen) - i32::from(attacker.hexed);
    let attacks = die(attacker.attack, luck, attacker.wild, attacker.steady);
    let defences = die(target.defence, target.wary.into(), target.wild, 0);
    let armours = die(target.armour, target.plated.into(), target.wild, 0);
    let mut wounds = [BTreeMap::new(), BTreeMap::new()];
    for (&attack, first) in &attacks {
        for (&defence, second) in &defences {
            for (&armour, third) in &armours {
                let misses =
                    attack < defence && !attacker.unerring || attacker.fickle && attack % 2 == 1;
                let doubled = attacker.fickle || attacker.attack - attack < attacker.brutal;
                let factor = if doubled { 2 } else { 1 };
                let (side, amount) = match attack.checked_sub(armour) {
                    _ if misses => (1, target.riposte),
                    Some(through @ 1..) => (0, through * factor),
                    _ if attacker.graze => (0, factor),
                    _ => (1, target.spikes),
                };
                let (from, to) = [(attacker, target), (target, attacker)][side];
                if amount > 0 {
                    let wound = (amount + from.venom).min(to.wound_cap.unwrap_or(u32::MAX));
                    *wounds[side].entry(wound).or_default() += first * second * third;
                }
            }
        }
    }
    wounds
}

/// All that changes about one side in a fight.
#[derive(Clone, Copy)]
struct State {
    health: u32,
    ward: u32,
    defiant: bool,
}

impl State {
    fn of(side: &Fighter) -> Self {
        Self {
            health: side.health,
            ward: side.ward,
            defiant: side.defiant,
        }
    }

    fn index(self, side: &Fighter) -> usize {
        ((u32::from(self.defiant) * (side.ward + 1) + self.ward) * (side.health + 1) + self.health)
            as usize
    }

    fn hurt(self, damage: u32) -> Self {
        match self.health.saturating_sub(damage) {
            0 if self.defiant => Self {
                health: 1,
                defiant: false,
                ..self
            },
            health => Self { health, ..self },
        }
    }

    fn wounded(self, damage: u32) -> Self {
        match self.ward {
            0 => self.hurt(damage),
            ward => Self {
                ward: ward - 1,
                ..self
            },
        }
    }
}

struct Table<'a> {
    matchup: &'a Matchup,
    /// The chance that a round deals each wound to the foe, and to the hero.
    wounds: [BTreeMap<u32, f64>; 2],
    width: usize,
    /// The chance to win, and the health that is kept.
    cells: Vec<Option<(f64, f64)>>,
}

impl Table<'_> {
    fn solve(&mut self, hero: State, foe: State) -> (f64, f64) {
        let moves: f64 = self.wounds.iter().flat_map(BTreeMap::values).sum();
        if hero.health == 0 || foe.health == 0 || moves == 0.0 {
            return (f64::from(foe.health == 0), f64::from(hero.health));
        }
        let cell = hero.index(&self.matchup.hero) * self.width + foe.index(&self.matchup.foe);
        if let Some(known) = self.cells[cell] {
            return known;
        }
        let mut next: Vec<(State, State, f64)> = Vec::new();
        next.extend(
            self.wounds[0]
                .iter()
                .map(|(wound, chance)| (hero, foe.wounded(*wound), *chance)),
        );
        next.extend(
            self.wounds[1]
                .iter()
                .map(|(wound, chance)| (hero.wounded(*wound), foe, *chance)),
        );
        let mut sum = (0.0, 0.0);
        for (hero, foe, chance) in next {
            let (win, kept) = self.solve(hero, foe);
            sum = (sum.0 + win * chance / moves, sum.1 + kept * chance / moves);
        }
        self.cells[cell] = Some(sum);
        sum
    }
}

/// The chance to win, and the health that the hero can expect to lose.
pub fn plain_odds(matchup: &Matchup) -> (f64, f64) {
    let Matchup { hero, foe } = matchup;
    let ([dealt, heros_rebuffs], [taken, foes_rebuffs]) = (wounds(hero, foe), wounds(foe, hero));
    let mut round = [BTreeMap::new(), BTreeMap::new()];
    for (heros, first) in die(hero.speed, hero.quick.into(), hero.wild, 0) {
        for (foes, second) in die(foe.speed, foe.quick.into(), foe.wild, 0) {
            let attack = if heros >= foes {
                [&dealt, &heros_rebuffs]
            } else {
                [&foes_rebuffs, &taken]
            };
            for (sums, wounds) in round.iter_mut().zip(attack) {
                for (wound, chance) in wounds {
                    *sums.entry(*wound).or_default() += first * second * chance;
                }
            }
        }
    }
    let [height, width] = [hero, foe].map(|side| State::of(side).index(side) + 1);
    let mut table = Table {
        matchup,
        wounds: round,
        width,
        cells: vec![None; height * width],
    };

    let (mut win, mut kept) = (0.0, 0.0);
    for (heros, foes) in pairs(hero.ambush, foe.ambush) {
        let ambushed = State::of(foe).hurt(heros);
        let foes = if ambushed.health == 0 { 0 } else { foes };
        let cell = table.solve(State::of(hero).hurt(foes), ambushed);
        (win, kept) = (win + cell.0, kept + cell.1);
    }
    let ambushes = f64::from((hero.ambush + 1) * (foe.ambush + 1));
    (win / ambushes, f64::from(hero.health) - kept / ambushes)
}
