//! A whole run's verdicts, and the few that are worth telling.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::verdict::{FULL_WEIGHT, Kind, Verdict};
use crate::text::{capitalised, counted};
use crate::{AnyGame, AnyRun, Record, RecordError};

const FEWEST_MOMENTS: usize = 3;
const MOST_MOMENTS: usize = 5;
/// Two of a kind within so many actions are one story.
const NEAR: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Counted from 0, as [`Log::actions`](crate::record::Log::actions) lists them.
    pub action: usize,
    /// Such as "Floor 3".
    pub place: String,
    pub kind: Kind,
    pub topic: String,
    pub weight: u32,
    /// The verdict, and what followed if that was not known beforehand.
    pub text: String,
    pub played: String,
    /// Encoded moves.
    pub better: Vec<Vec<u8>>,
}

impl Moment {
    /// A mistake that cost the run, or would have with no second life.
    pub fn is_grave(&self) -> bool {
        self.kind == Kind::Mistake && self.weight >= FULL_WEIGHT
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Every one, in the order of play.
    pub moments: Vec<Moment>,
}

impl Review {
    /// `on_progress` is told how many of the record's moves have been looked at.
    pub fn of(
        game: &dyn AnyGame,
        record: &Record,
        on_progress: &mut dyn FnMut(usize),
    ) -> Result<Self, RecordError> {
        // A game judges only moves that it would accept.
        game.resume(record)?;
        let mut run = game.restart(record)?;
        let actions = record.log.actions();
        let mut review = Self::default();
        for (position, (at, encoded)) in record.log.iter().enumerate() {
            let action = actions.partition_point(|place| *place < position);
            // After a deadline or a cheat, the actions alone do not lead to this position.
            let is_judged = actions.get(action) == Some(&position)
                && action.checked_sub(1).map_or(0, |last| actions[last] + 1) == position;
            let verdict = is_judged.then(|| run.judge(at, encoded)).flatten();
            let depth = run.depth();
            let number = position + 1;
            let replayed = run.act_encoded(at, encoded);
            replayed.map_err(|cause| RecordError::Illegal { number, cause })?;
            let remark = run.look_back().filter(|_| is_judged);
            for verdict in verdict.into_iter().chain(remark) {
                review.moments.push(moment(verdict, action, depth, &*run));
            }
            on_progress(number);
        }
        Ok(review)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Moment> {
        self.moments
            .iter()
            .filter(move |moment| moment.kind == kind)
    }

    /// Three to five, if the run has so many, in the order of play: the best, the greatest stroke of luck, and
    /// the heaviest mistakes.
    pub fn decisive(&self) -> Vec<&Moment> {
        let [mistakes, bests, lucks] =
            [Kind::Mistake, Kind::Best, Kind::Luck].map(|kind| self.heaviest(kind));
        let mut chosen: Vec<&Moment> = Vec::new();
        chosen.extend(bests.first());
        chosen.extend(lucks.first());
        let room = MOST_MOMENTS - chosen.len();
        chosen.extend(mistakes.into_iter().take(room));
        let lacking = FEWEST_MOMENTS.saturating_sub(chosen.len());
        let spares = bests.into_iter().skip(1).chain(lucks.into_iter().skip(1));
        chosen.extend(spares.take(lacking));
        chosen.sort_by_key(|moment| moment.action);
        chosen
    }

    pub fn headline(&self) -> String {
        match self.of_kind(Kind::Mistake).count() {
            0 => "The review finds no mistake in this run.".to_owned(),
            count => format!(
                "The review finds {} in this run.",
                counted(count as u64, "mistake")
            ),
        }
    }

    /// Of equals, the later comes first: less could be mended after it.
    fn heaviest(&self, kind: Kind) -> Vec<&Moment> {
        let mut sorted: Vec<&Moment> = self.of_kind(kind).collect();
        sorted.sort_by_key(|moment| Reverse((moment.weight, moment.action)));
        let mut apart: Vec<&Moment> = Vec::new();
        for moment in sorted {
            let is_near = |other: &&Moment| other.action.abs_diff(moment.action) < NEAR;
            if apart.len() < MOST_MOMENTS && !apart.iter().any(is_near) {
                apart.push(moment);
            }
        }
        apart
    }
}

/// `after` is the run once the action has been played.
fn moment(verdict: Verdict<Vec<u8>>, action: usize, depth: u32, after: &dyn AnyRun) -> Moment {
    let is_fatal = after.outcome().is_some_and(|outcome| !outcome.won);
    let sequel = (verdict.kind == Kind::Mistake).then(|| after.sequel());
    Moment {
        action,
        place: format!("{} {depth}", capitalised(after.about().depth_name)),
        kind: verdict.kind,
        topic: verdict.topic.to_owned(),
        weight: verdict.weight + FULL_WEIGHT * u32::from(is_fatal),
        text: match sequel.flatten() {
            Some(sequel) => format!("{} {sequel}", verdict.text),
            None => verdict.text,
        },
        played: verdict.played,
        better: verdict.better,
    }
}
