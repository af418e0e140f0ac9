//! Looking back at a fatal press.

use engine::lean;
use engine::text::counted;
use schemars::JsonSchema;
use serde::Serialize;

use super::Hint;
use super::argument::{self, Argument};
use crate::content::{Kind, Tile};
use crate::rules::deduce::{Deducer, Depth};
use crate::rules::sight::Sight;

/// What could have been known before the press that killed, or that lost a puzzle.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Inquest {
    /// The position before it.
    #[serde(skip)]
    pub sight: Sight,
    pub tile: Tile,
    pub killer: Kind,
    /// Whether what was showing proved the press deadly, and not just a risk.
    pub knowable: bool,
    #[serde(skip_serializing_if = "lean::omits")]
    pub finding: String,
    pub reasons: Vec<Argument>,
    /// The safe step that there was, if any.
    pub instead: Hint,
}

impl Inquest {
    /// `sight` is the position before the press.
    pub fn new(sight: &Sight, tile: Tile, killer: Kind, depth: Depth) -> Self {
        let deducer = Deducer::traced(sight, Depth::DEEPEST);
        let costs = deducer.costs(sight, tile);
        let (least, most) = (costs.best(), costs.worst());
        let hearts = counted(sight.hero.means(), "heart");
        let knowable = least > sight.hero.means();
        let finding = if !sight.is_in_doubt(tile) {
            format!("The {} was face up, and you had {hearts}.", killer.name)
        } else if knowable && killer.is_mine() && costs.is_certain() {
            "You could have known that it was a mine.".to_owned()
        } else if knowable {
            format!("You could have known: it cost at least {least}, and you had {hearts}.")
        } else if costs.may_be_mine {
            "That was a gamble: the hints could not rule out a mine.".to_owned()
        } else {
            format!("That was a gamble: the hints could not rule out {most}, and you had {hearts}.")
        };
        Self {
            sight: sight.clone(),
            tile,
            killer,
            knowable,
            finding,
            reasons: argument::about(sight, &deducer, tile),
            instead: Hint::new(sight, depth),
        }
    }
}
