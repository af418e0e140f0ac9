//! What a hall holds, from `halls.ron`.

use std::sync::Arc;

use engine::content::Handle;
use serde::Deserialize;

use super::error::DealError;
use super::kind::Kind;
use super::laws::Rule;
use super::shape::Shape;
use super::tile::TileSet;

/// No hall lets the hero have more.
pub const MAX_HEARTS: u8 = 20;

/// A hall as the table gives it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    pub id: String,
    pub width: u8,
    pub height: u8,
    pub levels: Vec<u8>,
    pub levels_a_heart: u8,
    pub roster: Vec<(Kind, u8)>,
    /// So many of a kind leave the second kind in place of their usual one.
    #[serde(default)]
    pub caches: Vec<(Kind, u8, Kind)>,
    /// The rules that do not hold here.
    #[serde(default)]
    pub waives: Vec<Handle<Rule>>,
    /// The chores are done for the player: what is slain is collected, a blank tile turns up its
    /// neighbours, and the hall is clear once its last monster falls.
    #[serde(default)]
    pub brisk: bool,
    /// The tiles on which lava hides the number.
    #[serde(skip)]
    pub lava: TileSet,
    /// A level is taken as soon as it is earned.
    #[serde(skip)]
    pub levels_at_once: bool,
}

engine::entry!(Blueprint, "hall");

impl Blueprint {
    pub fn count(&self, kind: Kind) -> u8 {
        let entries = self.roster.iter().filter(|(listed, _)| *listed == kind);
        entries.fold(0, |all, (_, count)| all.saturating_add(*count))
    }

    pub(super) fn rectangle(&self) -> Result<Arc<Shape>, DealError> {
        let (width, height) = (self.width, self.height);
        let shape = Shape::new(width, height).map(Arc::new);
        shape.ok_or(DealError::Size { width, height })
    }

    /// The field that makes it unplayable under any laws, and why.
    pub(super) fn fault(&self) -> Option<(&'static str, &'static str)> {
        let cached = |kind: Kind| -> u32 {
            let caches = self.caches.iter().filter(|(holder, ..)| *holder == kind);
            caches.map(|(_, count, _)| u32::from(*count)).sum()
        };
        let lacks_holders = |kind: Kind| cached(kind) > u32::from(self.count(kind));
        if self.levels.contains(&0) {
            Some(("levels", "a level must cost some experience"))
        } else if self.roster.iter().any(|(kind, _)| kind.is_empty()) {
            Some(("roster", "empty tiles are what the roster leaves over"))
        } else if self.caches.iter().any(|(kind, ..)| lacks_holders(*kind)) {
            Some(("caches", "the roster has too few to hold them"))
        } else {
            None
        }
    }
}
