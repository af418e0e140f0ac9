//! Positions in which the player may end the run with its score.

use schemars::JsonSchema;
use serde::Serialize;

use super::deduce::{Deducer, Depth};
use super::hall::Hall;
use super::planner::last_resort;
use crate::content::{Kind, Tile};

/// No refill is in sight and the deducer finds no press that is sure to be safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stall {
    /// No fight that the hero could pay for is left.
    Spent,
    /// Some hidden fight might be affordable.
    OnlyGambles,
}

impl Stall {
    pub(crate) fn of(hall: &Hall) -> Option<Self> {
        let sight = &hall.sight;
        let hearts = sight.hero.means();
        let easy_prey = |(_, kind): (Tile, Kind)| (1..=hearts).contains(&kind.strength);
        if hall.ending.is_some() || sight.standing().any(easy_prey) {
            return None;
        }
        let mut deducer = Deducer::new(sight.plan.clone(), Depth::DEEPEST);
        if last_resort(sight, &mut deducer).is_some() {
            return None;
        }
        let may_afford = |tile| {
            deducer
                .costs(sight, tile)
                .iter()
                .any(|cost| (1..=hearts).contains(&cost))
        };
        Some(if sight.hidden.iter().any(may_afford) {
            Self::OnlyGambles
        } else {
            Self::Spent
        })
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Spent => "No fight that you can afford is left, and no refill is in sight.",
            Self::OnlyGambles => "No refill is in sight, and the hints find no safe fight.",
        }
    }
}
