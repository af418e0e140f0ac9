//! The exact odds of a fight. They use floats, so the rules never read them.
//!
//! Rounds that wound nobody change nothing, and how big a wound is does not depend on whose turn
//! came before. So each side's health can be followed apart, wound by wound, and the two combined
//! by the chance that the next wound is the hero's to deal.

use serde::Serialize;

use crate::rules::{Door, Fighter, Hero, Matchup};

/// Wounds are counted until the chance of still standing is below this.
const TAIL: f64 = 1e-11;
/// Smaller chances are dropped, which keeps long fights out of slow subnormal arithmetic.
const NEGLIGIBLE: f64 = 1e-22;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Odds {
    pub win: f64,
    /// One less `win`, except in a stand-off.
    pub death: f64,
    /// The health that the hero can expect to lose.
    pub loss: f64,
}

/// How a door's frame shows its odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Band {
    Safe,
    Fair,
    Risky,
    Deadly,
}

impl Odds {
    pub const CERTAIN: Self = Self {
        win: 1.0,
        death: 0.0,
        loss: 0.0,
    };

    pub fn of(matchup: &Matchup) -> Self {
        let Matchup { hero, foe } = matchup;
        if hero.health == 0 {
            return Self::settled(0.0, 1.0, 0.0);
        }
        let (dealt, taken) = (wound_chances(hero, foe), wound_chances(foe, hero));
        let (heros_turns, foes_turns) = matchup.turns();
        let heros_rate = f64::from(heros_turns) * dealt.iter().sum::<f64>();
        let foes_rate = f64::from(foes_turns) * taken.iter().sum::<f64>();
        let foe_after = decline(foe, hero.ambush, &dealt);
        let hero_after = decline(hero, foe.ambush, &taken);

        let health = f64::from(hero.health);
        let fought = foe_after[0].standing;
        let mut win = 1.0 - fought;
        let mut kept = win * health;
        if matchup.is_stand_off() {
            kept += fought * hero_after[0].health;
            return Self::settled(win, fought * (1.0 - hero_after[0].standing), health - kept);
        }

        let deals = heros_rate / (heros_rate + foes_rate);
        let takes = 1.0 - deals;
        // `paths[m]`: the chance that the hero's latest wound was dealt after taking exactly `m`.
        let mut paths = vec![0.0; hero_after.len()];
        paths[0] = 1.0;
        for (index, before) in foe_after.iter().enumerate() {
            let falls =
                before.standing - foe_after.get(index + 1).map_or(0.0, |next| next.standing);
            let (mut reached, mut standing, mut left) = (0.0, 0.0, 0.0);
            for (path, hero) in paths.iter_mut().zip(&hero_after) {
                reached = reached * takes + *path;
                if reached < NEGLIGIBLE {
                    reached = 0.0;
                }
                *path = reached * deals;
                standing += *path * hero.standing;
                left += *path * hero.health;
            }
            win += falls * standing;
            kept += falls * left;
        }
        Self::settled(win, 1.0 - win, health - kept)
    }

    fn settled(win: f64, death: f64, loss: f64) -> Self {
        let at_least_zero = |value: f64| if value > 0.0 { value } else { 0.0 };
        Self {
            win: at_least_zero(win).min(1.0),
            death: at_least_zero(death).min(1.0),
            loss: at_least_zero(loss),
        }
    }

    pub fn band(&self) -> Band {
        match self.death {
            ..=0.01 => Band::Safe,
            ..=0.1 => Band::Fair,
            ..=0.4 => Band::Risky,
            _ => Band::Deadly,
        }
    }

    /// The chance to win, rounded down so that it never flatters; with a decimal close to 100.
    pub fn percent(&self) -> String {
        let tenths = (self.win * 1000.0 + 1e-3).floor() as u32;
        match tenths {
            990..=999 => format!("99.{}%", tenths % 10),
            _ => format!("{}%", tenths / 10),
        }
    }
}

impl Hero {
    pub fn odds(&self, door: &Door) -> Odds {
        match door.foe() {
            Some(foe) if !foe.is_slipped_by(self) => Odds::of(&self.against(&foe.stats)),
            _ => Odds::CERTAIN,
        }
    }
}

/// The chance that one attack deals each amount of damage; nothing is put at 0.
fn wound_chances(attacker: &Fighter, target: &Fighter) -> Vec<f64> {
    let sides = |size: u32| f64::from(size + 1);
    let ways = sides(attacker.attack).powi(2) * sides(target.defence) * sides(target.armour);
    let hits = |roll: u32| i64::from(attacker.ways_to_roll(roll) * (roll.min(target.defence) + 1));
    let worst = attacker.wound(attacker.attack, attacker.brutal > 0, target);
    let mut chances = vec![0.0; worst as usize + 1];
    // The ways, plain and doubled, of the rolls from `through` to `through + armour`.
    let mut window = [0_i64; 2];
    for through in (1..=attacker.attack).rev() {
        window[usize::from(attacker.doubles(through))] += hits(through);
        let too_high = through + target.armour + 1;
        if too_high <= attacker.attack {
            window[usize::from(attacker.doubles(too_high))] -= hits(too_high);
        }
        for (count, doubled) in window.into_iter().zip([false, true]) {
            if count > 0 {
                chances[attacker.wound(through, doubled, target) as usize] += count as f64 / ways;
            }
        }
    }
    chances
}

/// A fighter after some number of wounds.
#[derive(Clone, Copy)]
struct Condition {
    /// The chance to be alive.
    standing: f64,
    /// The expected health, the dead counting as none.
    health: f64,
}

/// The target after the ambush, and then after each wound until it has all but surely fallen.
fn decline(target: &Fighter, ambush: u32, wounds: &[f64]) -> Vec<Condition> {
    let health = target.health as usize;
    // `damage[d]`: the chance to be alive with `d` damage taken. Only `live` is not zero.
    let mut damage = vec![0.0; health];
    let mut live = 0..health.min(ambush as usize + 1);
    damage[live.clone()].fill(1.0 / f64::from(ambush + 1));
    let condition = |damage: &[f64], first: usize| {
        let (mut standing, mut left) = (0.0, 0.0);
        let mut remaining = (health - first) as f64;
        for chance in damage {
            standing += chance;
            left += chance * remaining;
            remaining -= 1.0;
        }
        Condition {
            standing,
            health: left,
        }
    };
    let mut conditions = Vec::with_capacity(32);
    conditions.resize(
        target.ward as usize + 1,
        condition(&damage[live.clone()], 0),
    );

    let total: f64 = wounds.iter().sum();
    if total == 0.0 {
        return conditions;
    }
    let wounds: Vec<f64> = wounds[1..].iter().map(|chance| chance / total).collect();
    let mut next = vec![0.0; health];
    while conditions[conditions.len() - 1].standing > TAIL {
        let reach = live.start + 1..health.min(live.end + wounds.len());
        next[reach.clone()].fill(0.0);
        for (taken, chance) in live.clone().zip(&damage[live]) {
            for (sum, wound) in next[taken + 1..].iter_mut().zip(&wounds) {
                *sum += chance * wound;
            }
        }
        std::mem::swap(&mut damage, &mut next);
        let matters = |taken: &usize| damage[*taken] > NEGLIGIBLE;
        let (Some(first), Some(last)) = (reach.clone().find(matters), reach.rev().find(matters))
        else {
            break;
        };
        live = first..last + 1;
        conditions.push(condition(&damage[live.clone()], first));
    }
    conditions
}
