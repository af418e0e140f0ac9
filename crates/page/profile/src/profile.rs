//! All that the page remembers of a player, but for their runs in progress.

use std::collections::BTreeMap;

use engine::AnyRun;
use serde::{Deserialize, Serialize};

use crate::bests::Category;
use crate::career::Career;
use crate::chronicle::Chronicle;
use crate::history::{self, Best, FinishedRun, Gains};
use crate::online::Online;
use crate::settings::Settings;
use crate::streak::streak;
use crate::unknown::Unknown;

/// Raised only when older code would misread a profile. New fields do not need it.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub(crate) version: u32,
    #[serde(default)]
    pub settings: Settings,
    /// By game id.
    #[serde(default)]
    pub games: BTreeMap<String, Career>,
    /// By hash. All that is earned on a pack stays in a career of its own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub packs: BTreeMap<String, Career>,
    /// Newest first.
    #[serde(default)]
    pub history: Vec<FinishedRun>,
    /// In no order: see [`Profile::best_runs`].
    #[serde(default)]
    bests: Vec<FinishedRun>,
    #[serde(default)]
    pub online: Online,
    #[serde(default, skip_serializing_if = "Chronicle::is_blank")]
    pub chronicle: Chronicle,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            games: BTreeMap::new(),
            packs: BTreeMap::new(),
            history: Vec::new(),
            bests: Vec::new(),
            online: Online::default(),
            chronicle: Chronicle::default(),
            unknown: Unknown::new(),
        }
    }
}

impl Profile {
    pub fn career_mut(&mut self, game: &str) -> &mut Career {
        self.games.entry(game.to_owned()).or_default()
    }

    /// The career of the pack with this hash, or else the game's own.
    pub fn career_on(&self, game: &str, pack: Option<&str>) -> Option<&Career> {
        pack.map_or(self.games.get(game), |hash| self.packs.get(hash))
    }

    pub fn career_on_mut(&mut self, game: &str, pack: Option<&str>) -> &mut Career {
        match pack {
            Some(hash) => self.packs.entry(hash.to_owned()).or_default(),
            None => self.career_mut(game),
        }
    }

    /// Drops its career and its bests. Its latest runs stay in the history.
    pub fn forget_pack(&mut self, hash: &str) {
        self.packs.remove(hash);
        self.bests.retain(|run| run.pack.as_deref() != Some(hash));
    }

    /// Every run whose replay is kept, each once.
    pub fn replays(&self) -> impl Iterator<Item = &FinishedRun> {
        let is_older = |best: &&FinishedRun| self.history.iter().all(|run| run.code != best.code);
        self.history
            .iter()
            .chain(self.bests.iter().filter(is_older))
    }

    /// Those that have ended, in all games.
    pub fn runs(&self) -> u32 {
        let careers = self.games.values();
        careers.fold(0, |runs, career| runs.saturating_add(career.runs))
    }

    pub fn has_played_daily(&self, game: &str, date: &str) -> bool {
        let career = self.games.get(game);
        career.is_some_and(|career| career.daily_of_any_edition(date).is_some())
    }

    /// See [`streak`]. It runs on from one edition into the next.
    pub fn daily_streak(&self, game: &str, today: &str) -> u32 {
        let editions = self
            .games
            .get(game)
            .into_iter()
            .flat_map(|career| career.editions.values());
        let dates = editions.flat_map(|edition| edition.dailies.keys());
        streak(dates.map(String::as_str), today)
    }

    /// The player's best runs, best first. Hints and practice set none.
    pub fn best_runs(
        &self,
        game: &str,
        category: &Category,
        difficulty: &str,
        by: Best,
    ) -> Vec<&FinishedRun> {
        let runs = self.bests.iter();
        by.leaders(runs.filter(|run| run.is_in(game, category, difficulty)))
    }

    /// What settling this run brought, for as long as it is in the history.
    pub fn gains_of(&self, run: &dyn AnyRun) -> Option<&Gains> {
        let code = run.record().to_code();
        let finished = self.history.iter().find(|finished| finished.code == code);
        Some(&finished?.gains)
    }

    /// Takes in another device's latest runs and its best ones.
    pub(crate) fn merge_runs(&mut self, theirs: &Self) {
        history::merge_latest(&mut self.history, &theirs.history);
        for run in &theirs.bests {
            if self.bests.iter().all(|best| best.code != run.code) {
                history::add_if_best(&mut self.bests, run);
            }
        }
    }

    /// Takes in an ended run. Store the result and delete the run's save in one transaction.
    pub fn settle(&mut self, run: &dyn AnyRun, daily: Option<&str>, today: &str) {
        let Some(outcome) = run.outcome() else {
            return;
        };
        let career = self.career_on_mut(run.about().id, run.options().pack());
        let gains = career.settle(run, outcome, daily);
        let finished = FinishedRun::new(run, outcome, daily, today, gains);
        if (outcome.won || outcome.score > 0) && !run.report().assisted && !run.is_practice() {
            history::add_if_best(&mut self.bests, &finished);
        }
        history::add_latest(&mut self.history, finished);
    }
}
