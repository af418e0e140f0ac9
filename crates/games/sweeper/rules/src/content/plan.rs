//! A hall made ready for dealing.

use engine::content::Handle;

use super::blueprint::Blueprint;
use super::error::DealError;
use super::kind::Kind;
use super::kinds::Kinds;
use super::laws::{Laws, Rule};
use super::pieces::Pieces;
use super::shape::Shape;
use super::tile::TileMap;

/// What lies on each tile.
pub type Layout = TileMap<Kind>;

/// A blueprint made ready for the placer and the deducer. All of it is known to the player.
#[derive(Debug)]
pub struct Plan {
    pub kinds: &'static Kinds,
    pub blueprint: Blueprint,
    pub shape: Shape,
    pub laws: Laws,
    pub(crate) pieces: Pieces,
}

impl Plan {
    pub(super) fn new(
        blueprint: Blueprint,
        kinds: &'static Kinds,
        rules: &[Handle<Rule>],
    ) -> Result<Self, DealError> {
        let (width, height) = (blueprint.width, blueprint.height);
        let shape = Shape::new(width, height).ok_or(DealError::Size { width, height })?;
        let present = kinds.matching(|kind| blueprint.count(kind) > 0);
        let mut laws = Laws::default();
        for rule in rules.iter().filter(|rule| !blueprint.waives.contains(rule)) {
            laws.add(*rule, present);
        }
        let pieces = Pieces::new(&blueprint, &shape, &laws)?;
        Ok(Self {
            kinds,
            blueprint,
            shape,
            laws,
            pieces,
        })
    }

    /// The score of a full clear.
    pub fn top_score(&self) -> u32 {
        let worth = |kind: Option<Kind>| kind.map_or(0, |kind| u32::from(kind.xp));
        let mut score = 0;
        for &(kind, count) in &self.blueprint.roster {
            score += u32::from(count) * (worth(Some(kind)) + worth(kind.leaves));
        }
        for &(kind, count, cache) in &self.blueprint.caches {
            score += u32::from(count) * worth(Some(cache));
            score -= u32::from(count) * worth(kind.leaves);
        }
        score
    }
}
