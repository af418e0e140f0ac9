//! A hall's roster in the form that the placer searches.

use super::blueprint::Blueprint;
use super::error::DealError;
use super::kind::Kind;
use super::laws::{Bond, Laws};
use super::reach::Reach;
use super::shape::Shape;
use super::tile::TileSet;

/// Another piece must be within reach of this one, or out of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub other: usize,
    pub reach: Reach,
    pub within: bool,
}

/// The roster, one piece at a time, with the laws turned into links between pieces.
#[derive(Debug)]
pub(crate) struct Pieces {
    pub kinds: Vec<Kind>,
    pub zones: Vec<TileSet>,
    pub links: Vec<Vec<Link>>,
}

impl Pieces {
    pub fn new(blueprint: &Blueprint, shape: &Shape, laws: &Laws) -> Result<Self, DealError> {
        let roster = blueprint.roster.iter();
        let kinds: Vec<Kind> = roster
            .flat_map(|&(kind, count)| std::iter::repeat_n(kind, count.into()))
            .collect();
        if let Some(extra) = kinds.get(shape.tiles.len() as usize) {
            return Err(DealError::NoRoom(*extra));
        }
        let mut pieces = Self {
            zones: vec![shape.tiles; kinds.len()],
            links: vec![Vec::new(); kinds.len()],
            kinds,
        };
        for &(kind, zone, _) in &laws.zones {
            for piece in pieces.of(kind) {
                pieces.zones[piece] = pieces.zones[piece] & shape.zone(zone);
            }
        }
        for &(kind, _) in &laws.quartered {
            let keepers = pieces.of(kind);
            if keepers.len() != shape.quarters.len() {
                return Err(DealError::NoRoom(kind));
            }
            for (piece, quarter) in keepers.into_iter().zip(shape.quarters) {
                pieces.zones[piece] = pieces.zones[piece] & quarter;
            }
        }
        for bond in &laws.bonds {
            pieces.bind(bond)?;
        }
        Ok(pieces)
    }

    fn of(&self, kind: Kind) -> Vec<usize> {
        let pieces = 0..self.kinds.len();
        pieces.filter(|piece| self.kinds[*piece] == kind).collect()
    }

    /// Pieces of a kind are alike, so each may be told which others are its own: the first `least`
    /// must be within reach, those up to `most` may be, and the rest must not.
    fn bind(&mut self, bond: &Bond) -> Result<(), DealError> {
        let (least, most) = (usize::from(bond.least), usize::from(bond.most));
        for (rank, piece) in self.of(bond.each).into_iter().enumerate() {
            let mut others = self.of(bond.of);
            let first = if bond.each == bond.of {
                rank - rank % (least + 1)
            } else {
                rank * least % others.len()
            };
            others.rotate_left(first);
            others.retain(|other| *other != piece);
            if others.len() < least {
                return Err(DealError::NoRoom(bond.each));
            }
            for (order, other) in others.into_iter().enumerate() {
                if order < least || order >= most {
                    let (reach, within) = (bond.reach, order < least);
                    self.links[piece].push(Link {
                        other,
                        reach,
                        within,
                    });
                    self.links[other].push(Link {
                        other: piece,
                        reach,
                        within,
                    });
                }
            }
        }
        Ok(())
    }
}
