//! What each value of an option does to the win rate, found by playing the same seeds with it and without.

use anyhow::Result;
use engine::sim::Study;
use engine::{Options, Seed};
use rayon::prelude::*;
use serde::Serialize;

use super::simulation::Simulation;

const Z_95: f64 = 1.959_964;

#[derive(Serialize)]
pub struct Findings {
    pub option: &'static str,
    /// For each arm.
    pub runs: u64,
    /// The strongest first.
    pub effects: Vec<Effect>,
}

#[derive(Serialize)]
pub struct Effect {
    pub value: &'static str,
    /// Percentage points of win rate.
    pub points: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

/// The seeds that were won only with an arm, and only without it.
#[derive(Clone, Copy, Default)]
struct Swings {
    gained: u64,
    lost: u64,
}

impl Swings {
    fn effect(self, value: &'static str, runs: u64) -> Effect {
        let (gained, lost, runs) = (self.gained as f64, self.lost as f64, runs as f64);
        // Agresti and Min's interval for pairs, which does not collapse when few of them differ.
        let padded = runs + 2.0;
        let variance = (gained + lost + 1.0 - (gained - lost).powi(2) / padded) / padded.powi(2);
        Effect {
            value,
            points: 100.0 * (gained - lost) / runs,
            margin: 100.0 * Z_95 * variance.sqrt(),
        }
    }
}

impl Simulation<'_> {
    /// The game's study and the runs for each of its arms, if it is to be played.
    fn planned_study(&self) -> Option<(Study, u64)> {
        let study = self.game.sim_study()?;
        let has_judged = self.bots.contains(&self.judged_bot());
        let is_usual = has_judged && self.options.get(study.option).is_empty();
        let is_wanted = is_usual || self.args.study.is_some();
        let runs = self.comparison_runs();
        (is_wanted && runs > 0).then_some((study, runs))
    }

    pub(super) fn play_study(&self) -> Result<Option<Findings>> {
        let Some((study, runs)) = self.planned_study() else {
            return Ok(None);
        };
        self.bar.set_message(study.option);
        self.bar.inc_length(runs);
        let none = || vec![Swings::default(); study.arms.len()];
        let add = |mut all: Vec<Swings>, more: Vec<Swings>| {
            for (sum, swings) in all.iter_mut().zip(more) {
                sum.gained += swings.gained;
                sum.lost += swings.lost;
            }
            Ok(all)
        };
        let seeds = (0..runs).into_par_iter();
        let played = seeds.map(|offset| self.play_arms(&study, self.args.seed.plus(offset)));
        let swings = self.pool.install(|| played.try_reduce(none, add))?;
        let arms = study.arms.iter().zip(swings);
        let mut effects: Vec<Effect> = arms.map(|(arm, swings)| swings.effect(arm, runs)).collect();
        effects.sort_by(|one, other| other.points.total_cmp(&one.points));
        Ok(Some(Findings {
            option: study.option,
            runs,
            effects,
        }))
    }

    fn play_arms(&self, study: &Study, seed: Seed) -> Result<Vec<Swings>> {
        let wins = |options: &Options| -> Result<bool> {
            let mut run = self.game.start(seed, options)?;
            Ok(run.play_out(self.judged_bot(), None)?.won)
        };
        let without = wins(&self.options)?;
        let swings = study.arms.iter().map(|arm| {
            let with = wins(&self.options.clone().with(study.option, arm))?;
            Ok(Swings {
                gained: u64::from(with && !without),
                lost: u64::from(without && !with),
            })
        });
        let swings = swings.collect();
        self.bar.inc(1);
        swings
    }
}
