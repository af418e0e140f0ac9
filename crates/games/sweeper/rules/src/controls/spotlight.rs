//! Which tiles are lit, and how.

use crate::content::{Tile, TileSet};
use crate::rules::{Argument, Face};
use crate::view::View;

/// The tiles that an explanation is about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spotlight {
    pub ringed: Option<Tile>,
    /// The ringed tile is only a step in the reasoning, and may be deadly.
    aside: bool,
    clues: TileSet,
    involved: TileSet,
    worked_out: Vec<(Tile, u8)>,
}

/// A tile's part in an explanation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    None,
    Ringed,
    Aside,
    Clue,
    Involved,
    WorkedOut(u8),
}

impl Spotlight {
    pub fn new(target: Option<Tile>, reason: Option<&Argument>) -> Self {
        match reason {
            None => Self {
                ringed: target,
                ..Self::default()
            },
            Some(reason) => Self {
                ringed: Some(reason.subject),
                aside: target.is_none(),
                clues: reason.clues,
                involved: reason.involved,
                worked_out: reason.worked_out.clone(),
            },
        }
    }

    /// For showing what a number counts, or where a piece might go.
    pub fn over(involved: TileSet, ringed: Option<Tile>) -> Self {
        Self {
            ringed,
            involved,
            ..Self::default()
        }
    }

    /// The tiles still in doubt that the number under the cursor counts, or that the law of a monster there is about.
    pub fn counted_by(view: &View, cursor: Option<Tile>) -> Self {
        let sight = &view.sight;
        let Some(tile) = cursor else {
            return Self::default();
        };
        let of_clue = view
            .clue_on(tile)
            .map(|kind| sight.plan.reach_of_law(kind, tile));
        let tiles = match (sight.face(tile), of_clue) {
            (Face::Standing(kind), _) => sight.plan.sway(kind, tile),
            (_, Some(tiles)) if !tiles.is_empty() => tiles,
            (Face::Number(_), _) => sight.shape().beside(tile),
            _ => TileSet::EMPTY,
        };
        Self::over(tiles.filter(|other| sight.is_in_doubt(other)), None)
    }

    pub fn role(&self, tile: Tile) -> Role {
        let worked_out = self.worked_out.iter().find(|(other, _)| *other == tile);
        match worked_out {
            _ if self.ringed == Some(tile) && self.aside => Role::Aside,
            _ if self.ringed == Some(tile) => Role::Ringed,
            _ if self.clues.contains(tile) => Role::Clue,
            Some((_, strength)) => Role::WorkedOut(*strength),
            None if self.involved.contains(tile) => Role::Involved,
            None => Role::None,
        }
    }
}
