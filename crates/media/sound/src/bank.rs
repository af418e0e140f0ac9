//! Every score and effect, by id.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Effect, Score, SoundError};

#[derive(Clone, Debug, Default)]
pub struct Bank {
    scores: BTreeMap<String, Score>,
    effects: BTreeMap<String, Effect>,
}

/// A file of scores and effects.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    scores: Vec<Score>,
    effects: Vec<Effect>,
}

impl Bank {
    pub fn parse(tables: &[&str]) -> Result<Self, SoundError> {
        let mut bank = Self::default();
        tables.iter().try_for_each(|table| bank.add(table))?;
        Ok(bank)
    }

    /// Adds the entries of one table.
    pub fn add(&mut self, table: &str) -> Result<(), SoundError> {
        self.add_entries(crate::from_ron(table)?)
    }

    /// The entries of one table that has been read elsewhere.
    pub fn of(table: Table) -> Result<Self, SoundError> {
        let mut bank = Self::default();
        bank.add_entries(table)?;
        Ok(bank)
    }

    /// Each of the other's entries is added, or replaces its namesake.
    pub fn overlay(&mut self, other: Self) {
        self.scores.extend(other.scores);
        self.effects.extend(other.effects);
    }

    fn add_entries(&mut self, Table { scores, effects }: Table) -> Result<(), SoundError> {
        for score in scores {
            self.admit(&score.id, score.validate())?;
            self.set_score(score);
        }
        for effect in effects {
            self.admit(&effect.id, effect.validate())?;
            self.set_effect(effect);
        }
        Ok(())
    }

    fn admit(&self, id: &str, validity: Result<(), SoundError>) -> Result<(), SoundError> {
        if self.contains(id) {
            return Err(SoundError::Duplicate(id.to_owned()));
        }
        validity.map_err(|cause| SoundError::Entry {
            id: id.to_owned(),
            cause: Box::new(cause),
        })
    }

    pub fn contains(&self, id: &str) -> bool {
        self.scores.contains_key(id) || self.effects.contains_key(id)
    }

    pub fn score(&self, id: &str) -> Option<&Score> {
        self.scores.get(id)
    }

    pub fn effect(&self, id: &str) -> Option<&Effect> {
        self.effects.get(id)
    }

    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        self.scores.values()
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.values()
    }

    /// Adds the score, or replaces the one that has its id.
    pub fn set_score(&mut self, score: Score) {
        self.scores.insert(score.id.clone(), score);
    }

    /// Adds the effect, or replaces the one that has its id.
    pub fn set_effect(&mut self, effect: Effect) {
        self.effects.insert(effect.id.clone(), effect);
    }

    /// The content checks: one sentence for each fault.
    pub fn check(&self) -> Vec<String> {
        let scores = self
            .scores()
            .map(|score| ("score", &score.id, score.faults()));
        let effects = self
            .effects()
            .map(|effect| ("effect", &effect.id, effect.faults()));
        let mut report = Vec::new();
        for (kind, id, mut faults) in scores.chain(effects) {
            if !id.contains('.') {
                faults.push("does not start with its owner, as `ui.click` does".to_owned());
            }
            report.extend(faults.iter().map(|fault| format!("{kind} `{id}` {fault}")));
        }
        report
    }
}
