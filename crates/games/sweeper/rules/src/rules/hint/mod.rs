//! Hints, and the inquest after a death. Both are worked out from the sight alone.
//!
//! The deducer is sound but not complete, so no sentence here denies that a safe press exists.

mod advice;
mod argument;
mod inquest;
mod words;

use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

pub use self::argument::Argument;
pub use self::inquest::Inquest;
use super::action::Action;
use super::deduce::{Deducer, Depth};
use super::planner::{Step, last_resort, next_step, press_with_reserve};
use super::sight::Sight;
use crate::content::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hint {
    /// `None` when it finds no safe step.
    pub action: Option<Action>,
    /// What to do.
    #[serde(skip_serializing_if = "lean::omits")]
    pub advice: String,
    /// Why it is safe: the last deduction first, then those that it rests on.
    pub reasons: Vec<Argument>,
    /// A safe press that could come first, though it takes more than the proof may use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closer: Option<Box<Hint>>,
}

impl Hint {
    /// Gives the step of a proof at `depth`, so that hints from the start retrace it. If that step is to give
    /// up on the hearts in hand, it also looks for a press by every means.
    pub fn new(sight: &Sight, depth: Depth) -> Self {
        let mut plain = Deducer::traced(sight, depth);
        let planned = next_step(sight, &mut plain);
        if let Some(step @ (Step::Take(_) | Step::Press(_))) = planned {
            return Self::for_step(sight, &plain, step);
        }
        let mut deepest = Deducer::traced(sight, Depth::DEEPEST);
        let Some(step) = planned.or_else(|| last_resort(sight, &mut deepest)) else {
            return Self {
                action: None,
                advice: "The hint finds no step that is sure to be safe.".to_owned(),
                reasons: Vec::new(),
                closer: None,
            };
        };
        let mut hint = Self::for_step(sight, &deepest, step);
        if !matches!(step, Step::Press(_))
            && !sight.is_cleared()
            && let Some(tile) = press_with_reserve(sight, &mut deepest)
        {
            hint.advice = advice::beside_a_closer_press(step);
            hint.closer = Some(Box::new(Self::for_step(sight, &deepest, Step::Press(tile))));
        }
        hint
    }

    /// For the teaching board: the fight that is easiest to explain comes before the best one.
    pub(crate) fn gentle(sight: &Sight) -> Self {
        let deducer = Deducer::traced(sight, Depth::Numbers);
        let hearts = sight.hero.hearts;
        let monsters = sight
            .standing()
            .filter(|(_, kind)| kind.strength > 0)
            .map(|(tile, _)| tile);
        let fights = monsters.chain(sight.hidden.iter()).filter(|tile| {
            let costs = deducer.costs(sight, *tile);
            costs.is_certain() && (1..=hearts).contains(&costs.worst())
        });
        let hints = fights.map(|tile| Self::for_step(sight, &deducer, Step::Press(tile)));
        let plainest = hints.min_by_key(|hint| hint.reasons.len());
        let has_pickup = sight.occupied.iter().any(|tile| sight.is_pickup(tile));
        match plainest {
            Some(hint) if !has_pickup => hint,
            None if !has_pickup && hearts == 0 && sight.hero.can_level_up() => {
                Self::for_step(sight, &deducer, Step::LevelUp)
            }
            _ => Self::new(sight, Depth::Numbers),
        }
    }

    fn for_step(sight: &Sight, deducer: &Deducer, step: Step) -> Self {
        let reasons = match step {
            Step::Press(tile) => argument::about(sight, deducer, tile),
            _ => Vec::new(),
        };
        Self {
            action: Some(step.action()),
            advice: advice::for_step(sight, deducer, step),
            reasons,
            closer: None,
        }
    }

    pub fn target(&self) -> Option<Tile> {
        match self.action {
            Some(Action::Press(tile)) => Some(tile),
            _ => None,
        }
    }
}
