//! What a gauntlet adds to the view.

use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Card, Twist};
use crate::rules::Cards;

#[derive(Clone, Serialize, JsonSchema)]
pub struct StageView {
    /// Each cancels one loss of health.
    pub wards: i32,
    pub twists: Vec<&'static Twist>,
    /// The turns until the lava rises; zero if it will not.
    pub lava_in: i32,
    /// The deck from the top down, if it lies face up.
    pub draws: Vec<Card>,
}

impl StageView {
    pub(super) fn of(game: &Cards) -> Option<Self> {
        let (terms, stage) = (game.terms()?, game.stage);
        let draws = game.piles.draw.iter().rev().copied();
        Some(Self {
            wards: stage.wards,
            twists: terms.twists.clone(),
            lava_in: stage.lava_in,
            draws: draws.filter(|_| stage.is_face_up).collect(),
        })
    }
}
