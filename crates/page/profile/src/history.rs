//! Finished runs that keep their replay: the latest, and the best.

use std::cmp::Reverse;

use engine::{AnyRun, Millis, OptionSpec, Outcome, Rules, Seed};
use serde::{Deserialize, Serialize};

use crate::bests::Category;
use crate::unknown::Unknown;

/// How many of each game's latest runs are kept.
const HISTORY_LENGTH: usize = 20;
/// How many runs are kept for each game, [`Category`], difficulty and [`Best`].
const BESTS_LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedRun {
    pub game: String,
    /// Version 1 names none.
    #[serde(default = "first_edition")]
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    /// The hash of the pack that it was played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    /// The UTC date on which it ended, as `YYYY-MM-DD`.
    pub date: String,
    pub seed: Seed,
    pub outcome: Outcome,
    /// The time of the win, or else of the last move.
    pub millis: Millis,
    pub code: String,
    #[serde(default)]
    pub difficulty: String,
    /// The date, if it was a daily run.
    #[serde(default)]
    pub daily: Option<String>,
    #[serde(default, skip_serializing_if = "Gains::is_empty")]
    pub gains: Gains,
    #[serde(flatten)]
    unknown: Unknown,
}

/// How a run changed the career, which its record cannot tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gains {
    /// The best score before it, if there was an earlier run like it.
    pub best_before: Option<u32>,
    /// Ids of the achievements that it was the first to earn.
    pub achievements: Vec<String>,
    /// The lock that it opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opened_lock: Option<u8>,
    /// What the Warden said of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
}

impl Gains {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Score,
    /// Of wins alone.
    Time,
}

impl FinishedRun {
    pub(crate) fn new(
        run: &dyn AnyRun,
        outcome: &Outcome,
        daily: Option<&str>,
        today: &str,
        gains: Gains,
    ) -> Self {
        let Category {
            rules,
            variant,
            pack,
        } = Category::of(run);
        Self {
            game: run.about().id.to_owned(),
            rules,
            variant,
            pack,
            date: today.to_owned(),
            seed: run.seed(),
            outcome: outcome.clone(),
            millis: run.result_millis(),
            code: run.record().to_code(),
            difficulty: run.options().get(OptionSpec::DIFFICULTY.key).to_owned(),
            daily: daily.map(str::to_owned),
            gains,
            unknown: Unknown::new(),
        }
    }

    pub fn category(&self) -> Category {
        Category {
            rules: self.rules,
            variant: self.variant.clone(),
            pack: self.pack.clone(),
        }
    }

    pub(crate) fn is_in(&self, game: &str, category: &Category, difficulty: &str) -> bool {
        self.game == game && self.category() == *category && self.difficulty == difficulty
    }
}

impl Best {
    /// Best first.
    pub(crate) fn leaders<'a>(
        self,
        runs: impl Iterator<Item = &'a FinishedRun>,
    ) -> Vec<&'a FinishedRun> {
        let counts = |run: &&FinishedRun| self == Self::Score || run.outcome.won;
        let mut runs: Vec<_> = runs.filter(counts).collect();
        runs.sort_by_key(|run| match self {
            Self::Score => (Reverse(run.outcome.score), run.millis),
            Self::Time => (Reverse(0), run.millis),
        });
        runs.truncate(BESTS_LENGTH);
        runs
    }
}

pub(crate) fn add_latest(history: &mut Vec<FinishedRun>, run: FinishedRun) {
    history.insert(0, run);
    // Runs on packs do not crowd out the game's own.
    let shelf = |index: usize| (&history[index].game, history[index].pack.is_some());
    let of_game = (0..history.len()).filter(|&index| shelf(index) == shelf(0));
    let too_old: Vec<_> = of_game.skip(HISTORY_LENGTH).collect();
    for index in too_old.into_iter().rev() {
        history.remove(index);
    }
}

/// Within a day, ours count as the later.
pub(crate) fn merge_latest(history: &mut Vec<FinishedRun>, theirs: &[FinishedRun]) {
    let mut all = std::mem::take(history);
    for run in theirs {
        if all.iter().all(|known| known.code != run.code) {
            let place = all.iter().rposition(|known| known.date >= run.date);
            all.insert(place.map_or(0, |later| later + 1), run.clone());
        }
    }
    for run in all.into_iter().rev() {
        add_latest(history, run);
    }
}

pub(crate) fn add_if_best(bests: &mut Vec<FinishedRun>, run: &FinishedRun) {
    bests.push(run.clone());
    let category = run.category();
    let is_rival = |other: &FinishedRun| other.is_in(&run.game, &category, &run.difficulty);
    let worth_keeping: Vec<_> = [Best::Score, Best::Time]
        .into_iter()
        .flat_map(|by| by.leaders(bests.iter().filter(|other| is_rival(other))))
        .map(|best| best.code.clone())
        .collect();
    bests.retain(|other| !is_rival(other) || worth_keeping.contains(&other.code));
}

fn first_edition() -> Rules {
    1
}
