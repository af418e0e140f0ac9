//! All that a player has done in one game.

use std::collections::{BTreeMap, BTreeSet};

use engine::{
    AnyGame, AnyRun, Difficulty, LOCKS, MOST_LOCKS, OptionSpec, Options, Outcome, Report, Rules,
    SavedProgress, Seed,
};
use serde::{Deserialize, Serialize};

use crate::bests::{Bests, Category};
use crate::history::Gains;
use crate::merge::{Dispute, Judge, add_all, add_missing, fill, raise, unite};
use crate::unknown::Unknown;

/// Its public fields span all editions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub progress: SavedProgress,
    pub runs: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub seconds_played: u32,
    pub achievements: BTreeSet<String>,
    /// Ids of the codex entries that have been met.
    pub met: BTreeSet<String>,
    /// The most locks that a win has had. A win on normal or above with none gives 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub highest_lock: Option<u8>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub challenges_won: BTreeSet<String>,
    /// The achievements that runs in progress were the first to earn, each with its run's seed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unsettled_achievements: BTreeMap<String, Seed>,
    pub(crate) editions: BTreeMap<Rules, EditionCareer>,
    #[serde(flatten)]
    pub(crate) unknown: Unknown,
}

/// What holds for one edition alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EditionCareer {
    /// Last chosen on the start screen.
    pub options: Options,
    /// The first attempt at each day's daily run, by date.
    pub dailies: BTreeMap<String, Outcome>,
    /// Of the runs that are of no variant, once there has been one.
    pub bests: Option<Bests>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub variants: BTreeMap<String, Bests>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Career {
    /// What was last chosen for this edition, or else for the latest before it. They may not all be its own.
    pub fn options(&self, rules: Rules) -> Options {
        let editions = self.editions.range(..=rules).rev();
        let mut chosen = editions.map(|(_, edition)| &edition.options);
        let latest = chosen.find(|options| **options != Options::default());
        latest.cloned().unwrap_or_default()
    }

    pub fn set_options(&mut self, rules: Rules, options: Options) {
        self.editions.entry(rules).or_default().options = options;
    }

    /// `None` until such a run has ended. Practice does not count.
    pub fn bests(&self, category: &Category) -> Option<&Bests> {
        let edition = self.editions.get(&category.rules)?;
        match &category.variant {
            Some(variant) => edition.variants.get(variant),
            None => edition.bests.as_ref(),
        }
    }

    /// How the first try at that day's daily ended, if it has.
    pub fn daily(&self, rules: Rules, date: &str) -> Option<&Outcome> {
        self.editions.get(&rules)?.dailies.get(date)
    }

    pub fn daily_of_any_edition(&self, date: &str) -> Option<&Outcome> {
        let mut editions = self.editions.values().rev();
        editions.find_map(|edition| edition.dailies.get(date))
    }

    /// How many locks may be chosen: one more than have been won with.
    pub fn locks_open(&self) -> u8 {
        let next = self.highest_lock.map(|highest| highest.saturating_add(1));
        next.unwrap_or(0).min(MOST_LOCKS)
    }

    /// The days on which an edition's daily was tried, latest first.
    pub fn daily_dates(&self, rules: Rules) -> impl Iterator<Item = &str> {
        let edition = self.editions.get(&rules).into_iter();
        edition.flat_map(|edition| edition.dailies.keys().rev().map(String::as_str))
    }

    pub fn dailies_tried(&self) -> usize {
        let editions = self.editions.values();
        editions.map(|edition| edition.dailies.len()).sum()
    }

    /// Whether [`Career::discover`] would add anything.
    pub fn is_news(&self, report: &Report) -> bool {
        let is_unearned = |id: &&str| !self.achievements.contains(*id);
        report.met.iter().any(|id| !self.met.contains(id))
            || report.achievements.iter().any(is_unearned)
    }

    /// Notes what the run of this seed has met and earned so far, and returns the achievements that are new.
    pub fn discover(&mut self, report: &Report, seed: Seed) -> Vec<&'static str> {
        self.met.extend(report.met.iter().cloned());
        let mut earned = Vec::new();
        for &id in &report.achievements {
            if self.achievements.insert(id.to_owned()) {
                self.unsettled_achievements.insert(id.to_owned(), seed);
                earned.push(id);
            }
        }
        earned
    }

    /// `game` is `None` if this page does not know it. `name` is the game's or the pack's.
    pub(crate) fn merge(
        &mut self,
        theirs: &Self,
        game: Option<&dyn AnyGame>,
        name: &str,
        judge: Judge<'_>,
    ) {
        let mut takes_theirs = |thing: &str, [ours, theirs]: [String; 2]| {
            let topic = format!("Your {thing} in {name}");
            judge(Dispute {
                topic,
                ours,
                theirs,
            })
        };
        fill(&mut self.progress, &theirs.progress);
        if let Some(game) = game.filter(|_| self.progress != theirs.progress)
            && let Ok(merged) =
                game.merge_progress(&self.progress, &theirs.progress, &mut takes_theirs)
        {
            self.progress = merged;
        }
        raise(&mut self.runs, &theirs.runs);
        raise(&mut self.wins, &theirs.wins);
        raise(&mut self.streak, &theirs.streak);
        raise(&mut self.best_streak, &theirs.best_streak);
        raise(&mut self.seconds_played, &theirs.seconds_played);
        raise(&mut self.highest_lock, &theirs.highest_lock);
        for (id, seed) in &theirs.unsettled_achievements {
            if !self.achievements.contains(id) {
                self.unsettled_achievements.insert(id.clone(), *seed);
            }
        }
        add_all(&mut self.achievements, &theirs.achievements);
        add_all(&mut self.met, &theirs.met);
        add_all(&mut self.challenges_won, &theirs.challenges_won);
        unite(
            &mut self.editions,
            &theirs.editions,
            &mut |_, ours, theirs| ours.merge(theirs),
        );
        add_missing(&mut self.unknown, &theirs.unknown);
    }

    pub(crate) fn settle(
        &mut self,
        run: &dyn AnyRun,
        outcome: &Outcome,
        daily: Option<&str>,
    ) -> Gains {
        // Progress that cannot be read is left as it is, for the version that can.
        if let Ok(progress) = run.settle(&self.progress) {
            self.progress = progress;
        }
        self.discover(&run.report(), run.seed());
        let best_before = self.bests(&Category::of(run)).map(|bests| bests.score);
        let unsettled = &mut self.unsettled_achievements;
        let own = unsettled.extract_if(.., |_, seed| *seed == run.seed());
        let achievements = own.map(|(id, _)| id).collect();
        self.runs = self.runs.saturating_add(1);
        let seconds = run.log().millis() / 1000;
        self.seconds_played = self.seconds_played.saturating_add(seconds);
        let were_open = self.locks_open();
        if outcome.won {
            self.highest_lock = self.highest_lock.max(rung_of(run));
            self.challenges_won
                .extend(run.options().challenge().map(str::to_owned));
            self.wins = self.wins.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
        let edition = self.editions.entry(run.rules()).or_default();
        edition.settle(run, outcome, daily);
        Gains {
            best_before,
            achievements,
            opened_lock: Some(self.locks_open()).filter(|open| *open > were_open),
            remark: None,
        }
    }
}

/// The locks that a run has, if it is one that climbs the ladder. A harder difficulty stands in for normal.
fn rung_of(run: &dyn AnyRun) -> Option<u8> {
    let (edition, options) = (run.edition(), run.options());
    edition.option(LOCKS)?;
    let others = options.clone().without(OptionSpec::DIFFICULTY.key);
    let is_usual = others.against_locks(edition).is_none() && !run.is_practice();
    let is_fair = options.difficulty() != Difficulty::Easy && !run.report().assisted;
    (is_usual && is_fair).then(|| options.locks())
}

impl EditionCareer {
    fn merge(&mut self, theirs: &Self) {
        fill(&mut self.options, &theirs.options);
        unite(
            &mut self.dailies,
            &theirs.dailies,
            &mut |_, ours, theirs| {
                if (theirs.score, theirs.won) > (ours.score, ours.won) {
                    ours.clone_from(theirs);
                }
            },
        );
        if let Some(bests) = &theirs.bests {
            self.bests.get_or_insert_default().merge(bests);
        }
        unite(
            &mut self.variants,
            &theirs.variants,
            &mut |_, ours, theirs| ours.merge(theirs),
        );
        add_missing(&mut self.unknown, &theirs.unknown);
    }

    fn settle(&mut self, run: &dyn AnyRun, outcome: &Outcome, daily: Option<&str>) {
        if !run.is_practice() {
            let bests = match Category::of(run).variant {
                Some(variant) => self.variants.entry(variant).or_default(),
                None => self.bests.get_or_insert_default(),
            };
            bests.raise(run, outcome);
        }
        if let Some(date) = daily {
            let first_try = self.dailies.entry(date.to_owned());
            first_try.or_insert_with(|| outcome.clone());
        }
    }
}
