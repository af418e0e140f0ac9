//! The part of a hall that the player can see. The deducer is given nothing else.

use std::sync::Arc;

use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

use super::hero::Hero;
use crate::content::{
    Bearing, Effect, Family, Kind, KindSet, Kinds, Nature, Plan, Reach, Shape, Tell, Tile, TileMap,
    TileSet,
};

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Hidden,
    /// An open tile, with the sum of its neighbours' strengths.
    Number(u16),
    /// An open tile whose number a fogcap hides.
    Fog,
    Standing(Kind),
    /// Slain, caught, broken or disarmed, and waiting to be collected.
    Beaten(Kind),
    /// No part of the hall.
    Rock,
}

impl Face {
    /// It has been cleared.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Number(_) | Self::Fog)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Seen {
    pub face: Face,
    /// What was dealt here, once that is beyond doubt. An unopened chest leaves it in doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Kind>,
    /// The way to whatever that occupant's tell is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bearing: Option<Bearing>,
    /// What a tool has told of a tile that is still face down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sounded: Option<Kind>,
    /// Blows that a wall here has taken.
    #[serde(skip_serializing_if = "lean::omits_zero")]
    pub cracks: u8,
}

impl Seen {
    /// What was dealt here, if it has been seen or sounded.
    pub fn known(self) -> Option<Kind> {
        self.dealt.or(self.sounded)
    }
}

/// How a monster takes what has become of the thing that it cares for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Calm,
    /// Its chest has been opened.
    Startled,
    /// Its beloved has fallen.
    Grieving,
    /// Its queen is gone, and it points no more.
    Free,
}

#[derive(Clone, Debug)]
pub struct Sight {
    pub plan: Arc<Plan>,
    pub hero: Hero,
    pub tiles: TileMap<Seen>,
    pub hidden: TileSet,
    /// Tiles that show a thing, standing or beaten.
    pub occupied: TileSet,
    /// Those that live, mines apart.
    pub monsters: u32,
    /// In a brisk hall whose last monster has fallen: the hearts that there were to spare.
    pub spare: Option<u32>,
}

impl Sight {
    pub(crate) fn new(plan: Arc<Plan>, hero: Hero) -> Self {
        let unseen = Seen {
            face: Face::Hidden,
            dealt: None,
            bearing: None,
            sounded: None,
            cracks: 0,
        };
        let mut tiles = TileMap::filled(unseen);
        for rock in (plan.shape.frame - plan.shape.tiles).iter() {
            tiles[rock].face = Face::Rock;
        }
        let roster = plan.blueprint.roster.iter();
        let monsters = roster.filter(|(kind, _)| kind.is_monster());
        Self {
            monsters: monsters.map(|(_, count)| u32::from(*count)).sum(),
            spare: None,
            hidden: plan.shape.tiles,
            occupied: TileSet::EMPTY,
            tiles,
            plan,
            hero,
        }
    }

    pub fn shape(&self) -> &Shape {
        &self.plan.shape
    }

    pub fn kinds(&self) -> &'static Kinds {
        self.plan.kinds
    }

    pub fn face(&self, tile: Tile) -> Face {
        self.tiles[tile].face
    }

    pub(crate) fn show(&mut self, tile: Tile, face: Face) {
        self.tiles[tile].face = face;
        self.tiles[tile].sounded = None;
        self.hidden.remove(tile);
        match face {
            Face::Standing(_) | Face::Beaten(_) => self.occupied.insert(tile),
            _ => self.occupied.remove(tile),
        }
    }

    /// Face-up things that are not beaten.
    pub fn standing(&self) -> impl Iterator<Item = (Tile, Kind)> {
        self.occupied
            .iter()
            .filter_map(|tile| match self.face(tile) {
                Face::Standing(kind) => Some((tile, kind)),
                _ => None,
            })
    }

    pub fn item(&self, effect: &Effect) -> Option<Tile> {
        let mut standing = self.standing();
        standing.find_map(|(tile, kind)| kind.has_effect(effect).then_some(tile))
    }

    /// A monster other than the master stands face up on the tile.
    pub fn shows_minion(&self, tile: Tile) -> bool {
        matches!(self.face(tile), Face::Standing(kind) if kind.is_monster() && !kind.keeps_prize())
    }

    /// Face down, or a chest that may be a mimic.
    pub fn is_in_doubt(&self, tile: Tile) -> bool {
        self.shape().tiles.contains(tile) && self.tiles[tile].dealt.is_none()
    }

    /// What a tile visibly adds to the numbers around it.
    pub fn shown_strength(&self, tile: Tile) -> u16 {
        match self.face(tile) {
            Face::Beaten(kind) if kind.is_mine() => 0,
            Face::Standing(kind) | Face::Beaten(kind) => kind.weight().into(),
            Face::Hidden | Face::Number(_) | Face::Fog | Face::Rock => 0,
        }
    }

    /// The sum of [`Sight::shown_strength`] around a tile.
    pub fn shown_around(&self, tile: Tile) -> u16 {
        let around = self.shape().beside(tile) & self.occupied;
        around.iter().map(|other| self.shown_strength(other)).sum()
    }

    /// Tiles on which this kind was dealt and has been beaten, opened or used.
    fn spent(&self, kind: Kind) -> TileSet {
        (self.shape().tiles - self.hidden).filter(|tile| {
            self.tiles[tile].dealt == Some(kind) && self.face(tile) != Face::Standing(kind)
        })
    }

    /// How many of those dealt are still to be beaten, opened or used.
    pub fn left(&self, kind: Kind) -> u32 {
        u32::from(self.plan.blueprint.count(kind)).saturating_sub(self.spent(kind).len())
    }

    /// How many of a kind are left to fight or use, with those that others have turned into.
    pub fn remaining(&self, kind: Kind) -> u32 {
        let is_changed = |(tile, standing): &(Tile, Kind)| {
            *standing == kind && kind.is_monster() && self.tiles[*tile].dealt != Some(kind)
        };
        self.left(kind) + self.standing().filter(is_changed).count() as u32
    }

    /// How many of a family still live.
    pub fn living(&self, family: Family) -> u32 {
        let members = self.kinds().members(family.kinds());
        members.map(|kind| self.remaining(kind)).sum()
    }

    pub fn heals_in_sight(&self) -> u32 {
        let is_heal = |(_, kind): &(Tile, Kind)| kind.has_effect(&Effect::Heal);
        self.standing().filter(is_heal).count() as u32
    }

    /// Face-down tiles that no tool has told of.
    pub fn unsounded(&self) -> TileSet {
        self.hidden
            .filter(|tile| self.tiles[tile].sounded.is_none())
    }

    /// The kinds that have been seen here.
    pub fn met(&self) -> KindSet {
        let face_up = (self.shape().tiles - self.hidden).iter();
        let kinds = face_up.map(|tile| self.tiles[tile]).flat_map(|seen| {
            let shown = match seen.face {
                Face::Standing(kind) => Some(kind),
                _ => None,
            };
            // What a tile left behind has been met, even if it has been taken since.
            let cleared = seen.dealt.filter(|_| seen.face.is_open());
            [seen.dealt, shown, cleared.and_then(|kind| kind.leaves)]
        });
        kinds.flatten().collect()
    }

    pub fn mood(&self, tile: Tile) -> Mood {
        let Face::Standing(kind) = self.face(tile) else {
            return Mood::Calm;
        };
        let around = self.shape().reach(Reach::Beside, tile);
        match kind.tell {
            Some(Tell::Guards(hoard)) if !(self.spent(hoard) & around).is_empty() => Mood::Startled,
            Some(Tell::Loves(beloved)) if !self.spent(beloved).is_empty() => Mood::Grieving,
            Some(Tell::PointsAt(queen)) if self.left(queen) == 0 => Mood::Free,
            _ => Mood::Calm,
        }
    }

    /// Whether a press here is free and can wait for nothing better: not a heal, nor the prize.
    pub fn is_pickup(&self, tile: Tile) -> bool {
        match self.face(tile) {
            Face::Beaten(_) => true,
            Face::Standing(kind) => match &kind.nature {
                Nature::Item(effect) => !matches!(effect, Effect::Heal | Effect::Win),
                Nature::Burrower(_) => true,
                _ => false,
            },
            _ => false,
        }
    }

    /// Nothing is left but the prize, if that. In a brisk hall, no monster is.
    pub fn is_cleared(&self) -> bool {
        if self.plan.blueprint.brisk {
            return self.monsters == 0;
        }
        let prize = self.item(&Effect::Win).map_or(TileSet::EMPTY, TileSet::of);
        self.hidden.is_empty() && self.occupied == prize
    }
}

impl Tell {
    /// The kind that the tell is about, and the tiles among which there is exactly one of it.
    pub(crate) fn subject(self, own: Kind, tile: Tile, shape: &Shape) -> Option<(Kind, TileSet)> {
        match self {
            Self::PointsAt(queen) => Some((queen, shape.tiles)),
            Self::FacesTwin => Some((own, shape.reach(Reach::Side, tile))),
            Self::Guards(hoard) => Some((hoard, shape.beside(tile))),
            Self::Loves(beloved) => Some((beloved, shape.reach(Reach::Mirror, tile))),
            Self::Faces(subject, reach) => Some((subject, shape.reach(reach, tile))),
            Self::ShowsQuarter => None,
        }
    }

    /// What a monster on `tile` shows when its subject is on `subject`.
    pub(crate) fn bearing(self, tile: Tile, subject: Tile) -> Bearing {
        let bearing = Bearing::between(tile, subject);
        match self {
            Self::PointsAt(_) | Self::Guards(_) => bearing.across(),
            _ => bearing,
        }
    }
}
