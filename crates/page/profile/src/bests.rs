//! The most that a player has reached in one run.

use std::collections::BTreeMap;

use engine::{AnyRun, EditionSpec, Millis, Options, Outcome, Rules};
use serde::{Deserialize, Serialize};

use crate::merge::add_missing;
use crate::unknown::Unknown;

/// The runs of a game that can be compared with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub rules: Rules,
    /// See [`Options::variant`].
    pub variant: Option<String>,
    /// Its hash.
    pub pack: Option<String>,
}

impl Category {
    pub fn new(edition: &EditionSpec, options: &Options) -> Self {
        Self {
            rules: edition.rules,
            variant: options.variant(edition).map(str::to_owned),
            pack: options.pack().map(str::to_owned),
        }
    }

    pub fn of(run: &dyn AnyRun) -> Self {
        Self::new(run.edition(), run.options())
    }

    /// An edition's runs that are of no variant.
    pub fn usual(rules: Rules) -> Self {
        Self {
            rules,
            variant: None,
            pack: None,
        }
    }
}

/// Of one [`Category`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    pub score: u32,
    pub depth: u32,
    /// To the moment of the win, however long the run went on.
    pub fastest_win: Option<Millis>,
    /// The highest value of each of the game's statistics, by [`Stat::id`](engine::Stat::id).
    pub stats: BTreeMap<String, i64>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

impl Bests {
    pub(crate) fn raise(&mut self, run: &dyn AnyRun, outcome: &Outcome) {
        self.score = self.score.max(outcome.score);
        self.depth = self.depth.max(run.depth());
        let millis = run.result_millis();
        if outcome.won && self.fastest_win.is_none_or(|best| millis < best) {
            self.fastest_win = Some(millis);
        }
        for stat in run.report().stats {
            self.raise_stat(stat.id.to_owned(), stat.value);
        }
    }

    pub(crate) fn merge(&mut self, theirs: &Self) {
        self.score = self.score.max(theirs.score);
        self.depth = self.depth.max(theirs.depth);
        self.fastest_win = [self.fastest_win, theirs.fastest_win]
            .into_iter()
            .flatten()
            .min();
        for (id, value) in &theirs.stats {
            self.raise_stat(id.clone(), *value);
        }
        add_missing(&mut self.unknown, &theirs.unknown);
    }

    pub(crate) fn raise_stat(&mut self, id: String, value: i64) {
        let best = self.stats.entry(id).or_insert(value);
        *best = value.max(*best);
    }
}
