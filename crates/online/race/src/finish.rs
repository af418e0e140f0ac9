//! The finish line. A verdict follows from the two records alone, so both sides reach the same one.

use std::cmp::Ordering;

use engine::{AnyGame, AnyRun, Competition, Millis, Outcome};
use serde::{Deserialize, Serialize};

/// How far a run has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub depth: u32,
    pub moves: usize,
    pub outcome: Option<Outcome>,
    /// The time of the last move.
    pub millis: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Won(Margin),
    Lost(Margin),
    Drawn,
    /// The race was called off, and nobody wins.
    Off,
}

/// What decided a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Margin {
    FirstWin,
    Depth,
    Score,
    Forfeit,
}

impl Standing {
    pub fn of(run: &dyn AnyRun) -> Self {
        Self {
            depth: run.depth(),
            moves: run.log().len(),
            outcome: run.outcome().cloned(),
            millis: run.log().millis(),
        }
    }

    fn won_at(&self) -> Option<Millis> {
        self.outcome.as_ref()?.won.then_some(self.millis)
    }
}

/// How a race of this game is won, in a sentence.
pub fn finish_line(game: &dyn AnyGame) -> String {
    if game.competition().against_clock {
        let depth = game.about().depth_name;
        format!("The furthest {depth} wins. If you tie, the higher score does.")
    } else {
        "The first to win takes it. If neither wins, the higher score does.".to_owned()
    }
}

/// A standing, and a time before which its run will make no further move.
pub(crate) type Side<'a> = (&'a Standing, Millis);

/// The verdict for `own`, once nothing that is still to come could change it.
pub(crate) fn judge(competition: Competition, own: Side, rival: Side) -> Option<Verdict> {
    let by = |margin, order| match order {
        Ordering::Greater => Some(Verdict::Won(margin)),
        Ordering::Less => Some(Verdict::Lost(margin)),
        Ordering::Equal => None,
    };
    if !competition.against_clock {
        let first = by(
            Margin::FirstWin,
            won_first(own, rival).cmp(&won_first(rival, own)),
        );
        if first.is_some() {
            return first;
        }
    }
    let (own, rival) = (own.0, rival.0);
    let scores = own
        .outcome
        .as_ref()?
        .score
        .cmp(&rival.outcome.as_ref()?.score);
    let deeper =
        by(Margin::Depth, own.depth.cmp(&rival.depth)).filter(|_| competition.against_clock);
    Some(
        deeper
            .or(by(Margin::Score, scores))
            .unwrap_or(Verdict::Drawn),
    )
}

fn won_first((one, _): Side, (other, quiet_until): Side) -> bool {
    one.won_at().is_some_and(|at| match other.outcome {
        Some(_) => other.won_at().is_none_or(|other_at| other_at > at),
        None => quiet_until.max(other.millis) > at,
    })
}
