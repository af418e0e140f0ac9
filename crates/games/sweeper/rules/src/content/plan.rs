//! A hall made ready for dealing.

use std::cmp::Reverse;
use std::ops::BitOr;
use std::sync::Arc;

use super::blueprint::Blueprint;
use super::error::DealError;
use super::family::Family;
use super::kind::{Kind, MINE_STRENGTH};
use super::kind_set::KindSet;
use super::kinds::Kinds;
use super::laws::{Aftermath, Laws, Rule};
use super::pieces::Pieces;
use super::shape::Shape;
use super::tile::{Tile, TileMap, TileSet};

/// What lies on each tile.
pub type Layout = TileMap<Kind>;

/// A blueprint made ready for the placer and the deducer. All of it is known to the player.
#[derive(Debug)]
pub struct Plan {
    pub kinds: &'static Kinds,
    pub blueprint: Blueprint,
    pub shape: Arc<Shape>,
    pub families: Vec<Family>,
    /// The members of all of them.
    pub kin: KindSet,
    pub laws: Laws,
    pub(crate) pieces: Pieces,
}

impl Plan {
    /// `rules` hold beside those of the families.
    pub(super) fn new(
        blueprint: Blueprint,
        kinds: &'static Kinds,
        shape: Arc<Shape>,
        families: &[Family],
        rules: &[&'static Rule],
    ) -> Result<Self, DealError> {
        let mut rules = rules.to_vec();
        let mut kin = KindSet::EMPTY;
        for family in families {
            rules.push(&family.get().rule);
            kin = kin | family.kinds();
        }
        let present = kinds.matching(|kind| blueprint.count(kind) > 0);
        let laws = Laws::new(&rules, kinds, present);
        let pieces = Pieces::new(&blueprint, &shape, &laws)?;
        if heaviest_number(&pieces.kinds) >= MINE_STRENGTH.into() {
            return Err(DealError::TooHeavy);
        }
        Ok(Self {
            kinds,
            blueprint,
            shape,
            families: families.to_vec(),
            kin,
            laws,
            pieces,
        })
    }

    pub fn family_of(&self, kind: Kind) -> Option<Family> {
        let mut families = self.families.iter().copied();
        families.find(|family| family.kinds().contains(kind))
    }

    /// A kind in it that hides numbers.
    pub fn fogger(&self) -> Option<Kind> {
        let mut dealt = self.blueprint.roster.iter().map(|(kind, _)| *kind);
        dealt.find(|kind| kind.fogs)
    }

    /// The tiles of which a family's law speaks, for one of its members on a tile.
    pub fn reach_of_law(&self, kind: Kind, tile: Tile) -> TileSet {
        if !self.kin.contains(kind) {
            return TileSet::EMPTY;
        }
        let bonds = self.laws.bonds.iter().filter(|bond| bond.each == kind);
        let around = bonds.map(|bond| self.shape.reach(bond.reach, tile));
        around.fold(TileSet::EMPTY, BitOr::bitor)
    }

    /// The tiles that a living monster's law bears on: where its kin may be, and what its fall or its ink reaches.
    pub fn sway(&self, kind: Kind, tile: Tile) -> TileSet {
        if self.families.is_empty() {
            return TileSet::EMPTY;
        }
        let mut tiles = self.reach_of_law(kind, tile);
        for &(_, zone, rule) in &self.laws.zones {
            if rule.about == kind {
                tiles |= self.shape.zone(zone);
            }
        }
        for &(faller, aftermath) in &self.laws.falls {
            if let Aftermath::Lights(reach) | Aftermath::Blasts(reach) = aftermath
                && faller == kind
            {
                tiles |= self.shape.reach(reach, tile);
            }
        }
        if kind.fogs {
            tiles |= self.shape.reach(kind.reach, tile);
        }
        tiles
    }

    /// All the experience that the hall holds.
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

/// The most that monsters could add to one number.
fn heaviest_number(pieces: &[Kind]) -> u32 {
    let monsters = pieces.iter().filter(|kind| kind.is_monster());
    let mut weights: Vec<u32> = monsters.map(|kind| kind.weight().into()).collect();
    weights.sort_by_key(|weight| Reverse(*weight));
    weights.iter().take(8).sum()
}
