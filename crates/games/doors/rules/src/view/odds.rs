//! The exact odds of a door. They are in floats, so the rules never read them.

use schemars::JsonSchema;
use serde::Serialize;

use super::View;
use crate::rules::{Chance, Decline, Door, Hero, Matchup, Omen, Prospects, Side, Verdict};

impl Chance for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const TAIL: Self = 1e-11;
    const NEGLIGIBLE: Self = 1e-13;

    fn ratio(ways: u32, of: u32) -> Self {
        Self::from(ways) / Self::from(of)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Odds {
    /// Of the fight, if it is fought to the end; 1 where there is none.
    pub win: f64,
    /// That the run ends there, from any cause.
    pub death: f64,
    /// The health that the hero can expect to lose.
    pub loss: f64,
    /// Of losing the fight: one less `win`, except in a stand-off.
    #[serde(skip)]
    pub defeat: f64,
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
        defeat: 0.0,
    };

    /// Of a fight alone, for a hero with one life.
    pub fn of(matchup: &Matchup) -> Self {
        let (mut win, mut lives, mut kept) = (0.0, 0.0, 0.0);
        each_escape(matchup, |has_won, weight, hero| {
            let chance = weight * hero.standing();
            win += if has_won { chance } else { 0.0 };
            lives += chance;
            let healths = hero
                .healths()
                .map(|(health, chance)| f64::from(health) * chance);
            kept += weight * healths.sum::<f64>();
        });
        let defeat = (1.0 - lives).clamp(0.0, 1.0);
        Self {
            win: win.min(1.0),
            death: defeat,
            loss: (f64::from(matchup.hero.health) - kept).max(0.0),
            defeat,
        }
    }

    fn foreseen(omen: Omen) -> Self {
        let defeat = f64::from(omen.verdict == Verdict::Lost);
        Self {
            win: f64::from(omen.verdict == Verdict::Won),
            death: defeat,
            loss: omen.health_lost.into(),
            defeat,
        }
    }

    /// The chance to die of hunger or thirst on the way to the next room.
    pub fn starvation(&self) -> f64 {
        (self.death - self.defeat).max(0.0)
    }

    /// The chance to win, rounded down so that it never flatters; with a decimal close to 100.
    pub fn percent(&self) -> String {
        let tenths = (self.win * 1000.0 + 1e-3).floor() as u32;
        match tenths {
            990..=999 => format!("99.{}%", tenths % 10),
            _ => format!("{}%", tenths / 10),
        }
    }

    /// The chance that the run ends, rounded up for the same reason.
    pub fn death_percent(&self) -> String {
        format!("{}%", (self.death * 100.0 - 1e-4).ceil() as u32)
    }

    pub fn band(&self) -> Band {
        match self.death.max(self.defeat) {
            ..=0.01 => Band::Safe,
            ..=0.1 => Band::Fair,
            ..=0.4 => Band::Risky,
            _ => Band::Deadly,
        }
    }
}

/// Visits each way for a fight to end, if the hero could not fall: whether it is won, its chance, and
/// the hero's health by then.
pub(super) fn each_escape(matchup: &Matchup, mut visit: impl FnMut(bool, f64, &Decline<f64>)) {
    let prospects = Prospects::<f64>::of(matchup);
    prospects.each_victory(|weight, hero| visit(true, weight, hero));
    if prospects.is_stand_off() {
        let foe_stands = prospects.ambushed(Side::Foe).standing();
        visit(false, foe_stands, &prospects.ambushed(Side::Hero));
    }
}

impl Hero {
    /// Of the fight behind a door, and nothing else. [`View::odds`] has all that a door may cost.
    pub fn odds(&self, door: &Door) -> Odds {
        match door.foe() {
            Some(foe) if !foe.is_slipped_by(self) => self.with_candles(match foe.omen {
                Some(omen) => Odds::foreseen(omen),
                None => Odds::of(&self.against(&foe.stats)),
            }),
            _ => Odds::CERTAIN,
        }
    }

    fn with_candles(&self, odds: Odds) -> Odds {
        match self.is_on_last_life() {
            true => odds,
            false => Odds { death: 0.0, ..odds },
        }
    }
}

impl View {
    pub fn odds(&self, door: &Door) -> Odds {
        let (odds, want) = (self.hero.odds(door), self.want(door));
        Odds {
            death: (odds.death + want.death).min(1.0),
            loss: odds.loss + want.loss,
            ..odds
        }
    }

    /// Of fighting on, while the dice are stopped.
    pub fn nerve_odds(&self) -> Option<Odds> {
        let odds = Odds::of(&self.nerve()?.fight.now());
        Some(self.hero.with_candles(odds))
    }
}
