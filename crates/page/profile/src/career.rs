//! All that a player has done in one game.

use std::collections::{BTreeMap, BTreeSet};

use engine::{AnyRun, Millis, Options, Outcome, Report, SavedProgress};
use serde::{Deserialize, Serialize};

use crate::Unknown;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub progress: SavedProgress,
    /// The options last chosen on the start screen.
    pub options: Options,
    pub runs: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: u32,
    pub deepest: u32,
    pub fastest_win: Option<Millis>,
    pub seconds_played: u32,
    /// The highest value of each of the game's statistics, by label.
    pub bests: BTreeMap<String, i64>,
    pub achievements: BTreeSet<String>,
    /// Ids of the codex entries that have been met.
    pub met: BTreeSet<String>,
    /// The first attempt at each day's daily run, by date.
    pub dailies: BTreeMap<String, Outcome>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Career {
    /// Whether [`Career::discover`] would add anything.
    pub fn is_news(&self, report: &Report) -> bool {
        let knows_all = report.met.iter().all(|id| self.met.contains(id));
        !(knows_all
            && report
                .achievements
                .iter()
                .all(|id| self.achievements.contains(*id)))
    }

    /// Notes what a run has met and earned so far, and returns the achievements that are new.
    pub fn discover(&mut self, report: &Report) -> Vec<&'static str> {
        self.met.extend(report.met.iter().cloned());
        let earned = report.achievements.iter().copied();
        earned
            .filter(|id| self.achievements.insert((*id).to_owned()))
            .collect()
    }

    pub(crate) fn settle(&mut self, run: &dyn AnyRun, outcome: &Outcome, daily: Option<&str>) {
        // Progress that cannot be read is left as it is, for the version that can.
        if let Ok(progress) = run.settle(&self.progress) {
            self.progress = progress;
        }
        let report = run.report();
        let millis = run.log().millis();
        self.discover(&report);
        self.runs = self.runs.saturating_add(1);
        self.seconds_played = self.seconds_played.saturating_add(millis / 1000);
        if outcome.won {
            self.wins = self.wins.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
        if !run.is_practice() {
            self.raise_bests(run, outcome, &report);
        }
        if let Some(date) = daily {
            self.dailies
                .entry(date.to_owned())
                .or_insert_with(|| outcome.clone());
        }
    }

    fn raise_bests(&mut self, run: &dyn AnyRun, outcome: &Outcome, report: &Report) {
        self.best_score = self.best_score.max(outcome.score);
        self.deepest = self.deepest.max(run.depth());
        if outcome.won {
            let millis = run.log().millis();
            self.fastest_win = Some(self.fastest_win.map_or(millis, |best| best.min(millis)));
        }
        for stat in &report.stats {
            let best = self
                .bests
                .entry(stat.label.to_owned())
                .or_insert(stat.value);
            *best = stat.value.max(*best);
        }
    }
}
