//! Finished runs that keep their replay: the latest, and the best.

use std::cmp::Reverse;

use engine::{AnyRun, Millis, OptionSpec, Outcome, Seed};
use serde::{Deserialize, Serialize};

use crate::{Profile, Unknown};

/// How many of each game's latest runs are kept.
const HISTORY_LENGTH: usize = 20;
/// How many runs are kept for each game, difficulty and [`Best`].
const BESTS_LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedRun {
    pub game: String,
    /// The UTC date on which it ended, as `YYYY-MM-DD`.
    pub date: String,
    pub seed: Seed,
    pub outcome: Outcome,
    pub millis: Millis,
    pub code: String,
    #[serde(default)]
    pub difficulty: String,
    /// The date, if it was a daily run.
    #[serde(default)]
    pub daily: Option<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Score,
    /// Of wins alone.
    Time,
}

impl Profile {
    /// The player's best runs, best first. Hints and practice set none.
    pub fn best_runs(&self, game: &str, difficulty: &str, by: Best) -> Vec<&FinishedRun> {
        let mut runs: Vec<_> = self
            .bests
            .iter()
            .filter(|run| run.game == game && run.difficulty == difficulty)
            .filter(|run| by == Best::Score || run.outcome.won)
            .collect();
        runs.sort_by_key(|run| match by {
            Best::Score => (Reverse(run.outcome.score), run.millis),
            Best::Time => (Reverse(0), run.millis),
        });
        runs.truncate(BESTS_LENGTH);
        runs
    }

    pub(crate) fn remember(
        &mut self,
        run: &dyn AnyRun,
        outcome: &Outcome,
        daily: Option<&str>,
        today: &str,
    ) {
        let game = run.about().id;
        let finished = FinishedRun {
            game: game.to_owned(),
            date: today.to_owned(),
            seed: run.seed(),
            outcome: outcome.clone(),
            millis: run.log().millis(),
            code: run.record().to_code(),
            difficulty: run.options().get(OptionSpec::DIFFICULTY.key).to_owned(),
            daily: daily.map(str::to_owned),
            unknown: Unknown::new(),
        };
        if (outcome.won || outcome.score > 0) && !run.report().assisted && !run.is_practice() {
            self.keep_if_best(&finished);
        }
        self.history.insert(0, finished);
        let mut kept = 0;
        self.history.retain(|past| {
            kept += usize::from(past.game == game);
            past.game != game || kept <= HISTORY_LENGTH
        });
    }

    fn keep_if_best(&mut self, run: &FinishedRun) {
        self.bests.push(run.clone());
        let worth_keeping: Vec<_> = [Best::Score, Best::Time]
            .into_iter()
            .flat_map(|by| self.best_runs(&run.game, &run.difficulty, by))
            .map(|best| best.code.clone())
            .collect();
        self.bests.retain(|best| {
            let is_rival = best.game == run.game && best.difficulty == run.difficulty;
            !is_rival || worth_keeping.contains(&best.code)
        });
    }
}
