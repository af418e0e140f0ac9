//! One board in play: what the player sees, and what lies under it.

mod aftermath;
mod chores;
mod items;
mod press;
mod rout;
mod tools;

use std::sync::Arc;

use engine::{Digest, Seed, Stream};

use super::action::Refusal;
use super::event::Event;
use super::hero::Hero;
use super::sight::{Face, Sight};
use crate::content::{Bearing, Drawn, Kind, Layout, Nature, Plan, Tell, Tile, TileMap, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won {
        cleared: bool,
    },
    Killed {
        tile: Tile,
        by: Kind,
    },
    /// Ended by choice, with nothing affordable left.
    Retired,
    /// A puzzle's presses have all been made.
    Solved,
    /// A press in a puzzle was not sure to be safe, though it turned out so.
    Guessed {
        tile: Tile,
    },
}

#[derive(Clone, Debug)]
pub struct Hall {
    pub(crate) sight: Sight,
    /// As dealt, but that a burrower trades places with the empty tile that it flees to.
    dealt: Layout,
    /// What is there now.
    present: Layout,
    leaves: TileMap<Option<Kind>>,
    /// The tiles whose numbers lava or a living monster hides.
    fogged: TileSet,
    /// Tiles that have come to show nought since the chores were last done.
    blanks: TileSet,
    /// Decides what the map and some tools show. Drawn at the deal, so that the proof sees the same.
    luck: u32,
    pub(crate) ending: Option<Ending>,
}

impl Hall {
    /// `stream` fills the chests.
    pub fn new(plan: Arc<Plan>, layout: Layout, hearts: u8, stream: &mut Stream) -> Self {
        let tiles = plan.shape.tiles;
        let mut leaves = TileMap::filled(None);
        for tile in tiles.iter() {
            leaves[tile] = layout[tile].leaves;
        }
        for &(kind, count, cache) in &plan.blueprint.caches {
            let mut holders: Vec<Tile> =
                tiles.iter().filter(|tile| layout[*tile] == kind).collect();
            stream.shuffle(&mut holders);
            for holder in holders.into_iter().take(count.into()) {
                leaves[holder] = Some(cache);
            }
        }
        let hero = Hero::new(hearts, &plan.blueprint);
        let mut hall = Self {
            sight: Sight::new(plan, hero),
            fogged: TileSet::EMPTY,
            blanks: TileSet::EMPTY,
            present: layout.clone(),
            dealt: layout,
            leaves,
            luck: stream.below(u32::MAX),
            ending: None,
        };
        hall.spread_fog();
        hall.turn_up_all(tiles.filter(|tile| hall.dealt[tile].face_up));
        hall
    }

    pub fn drawn(drawn: &Drawn) -> Self {
        let mut stream = Seed(0).stream("drawn", 0);
        let (plan, layout) = (drawn.plan.clone(), drawn.layout.clone());
        let mut hall = Self::new(plan, layout, drawn.hearts, &mut stream);
        hall.turn_up_all(drawn.face_up | drawn.cleared);
        for tile in drawn.cleared.iter() {
            hall.sight.monsters -= u32::from(hall.present[tile].is_monster());
            hall.vacate(tile);
        }
        hall.spread_fog();
        hall
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The secret: for `show`, for tests, and for the player once the run is over.
    pub fn layout(&self) -> &Layout {
        &self.dealt
    }

    pub fn level_up(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Sight { hero, plan, .. } = &mut self.sight;
        if !hero.can_level_up() {
            return Err(Refusal::NeedsExperience(hero.next_level - hero.xp));
        }
        let grew = hero.grows_next;
        hero.level_up(&plan.blueprint);
        events.push(Event::Levelled {
            level: hero.level,
            grew,
        });
        Ok(())
    }

    /// The sight with every tile turned up and every disguise dropped.
    pub(crate) fn unveiled(&self) -> Sight {
        let mut open = self.clone();
        open.turn_up_all(self.sight.hidden);
        for tile in open.sight.occupied.iter() {
            if open.sight.is_in_doubt(tile) {
                open.sight.show(tile, Face::Standing(self.present[tile]));
            }
        }
        open.sight
    }

    /// A copy in which every tile in doubt holds what it seems to: nothing, if it is face down and unsounded.
    pub(crate) fn redacted(&self) -> Self {
        let mut copy = self.clone();
        for tile in self.sight.shape().tiles.iter() {
            let seen = self.sight.tiles[tile];
            if seen.dealt.is_none() {
                let seems = match seen.face {
                    Face::Standing(looks) => looks,
                    _ => seen.sounded.unwrap_or(self.sight.kinds().empty),
                };
                (copy.dealt[tile], copy.present[tile]) = (seems, seems);
                copy.leaves[tile] = seems.leaves;
            }
        }
        copy.fogged = self
            .fogged
            .filter(|tile| self.sight.face(tile) == Face::Fog);
        copy.luck = 0;
        copy
    }

    pub(crate) fn digest(&self, digest: &mut Digest) {
        let Hero {
            level,
            hearts,
            xp,
            score,
            ..
        } = self.sight.hero;
        digest.number(level).number(hearts).number(xp).number(score);
        for tile in self.sight.shape().tiles.iter() {
            let state: u8 = match self.sight.face(tile) {
                Face::Hidden => 0,
                Face::Beaten(_) => 1,
                _ => 2,
            };
            digest.text(&self.present[tile].id).number(state);
            digest.number(self.sight.tiles[tile].cracks);
        }
    }

    /// Turns up those of `tiles` that are face down, and returns them. It starts no fight.
    pub(crate) fn turn_up_all(&mut self, tiles: TileSet) -> TileSet {
        let turned = tiles & self.sight.hidden;
        for tile in turned.iter() {
            self.turn_up(tile);
        }
        turned
    }

    fn turn_up(&mut self, tile: Tile) {
        let kind = self.present[tile];
        let looks = kind.disguise().unwrap_or(kind);
        if looks.nature != Nature::Chest {
            self.identify(tile);
        }
        if looks.is_empty() {
            self.open(tile);
        } else {
            self.sight.show(tile, Face::Standing(looks));
        }
    }

    fn identify(&mut self, tile: Tile) {
        self.sight.tiles[tile].dealt = Some(self.dealt[tile]);
        self.sight.tiles[tile].bearing = self.bearing(tile);
    }

    fn bearing(&self, tile: Tile) -> Option<Bearing> {
        let (kind, shape) = (self.dealt[tile], self.sight.shape());
        let tell = kind.tell?;
        if tell == Tell::ShowsQuarter {
            return Some(Bearing::between(shape.centre(), tile));
        }
        let (subject, among) = tell.subject(kind, tile, shape)?;
        let found = among.iter().find(|other| self.dealt[*other] == subject)?;
        Some(tell.bearing(tile, found))
    }

    /// Shows a tile's number.
    fn open(&mut self, tile: Tile) {
        let face = self.open_face(tile);
        if face == Face::Number(0) {
            self.blanks.insert(tile);
        }
        self.sight.show(tile, face);
    }

    fn open_face(&self, tile: Tile) -> Face {
        let shape = self.sight.shape();
        if self.fogged.contains(tile) {
            return Face::Fog;
        }
        let strength = |other: Tile| match self.sight.face(other) {
            Face::Beaten(_) => self.sight.shown_strength(other),
            _ => self.present[other].weight().into(),
        };
        Face::Number(shape.beside(tile).iter().map(strength).sum())
    }

    /// Brings the open tiles among `tiles` up to date.
    fn renumber(&mut self, tiles: TileSet) {
        for tile in (tiles - self.sight.hidden - self.sight.occupied).iter() {
            self.open(tile);
        }
    }

    /// Hides the numbers around each living monster that fogs and those on lava, and no others.
    fn spread_fog(&mut self) {
        let shape = self.sight.shape();
        let mut fogged = self.sight.plan.blueprint.lava;
        for tile in shape.tiles.iter() {
            let kind = self.present[tile];
            if kind.fogs && self.sight.face(tile) != Face::Beaten(kind) {
                fogged |= shape.reach(kind.reach, tile);
            }
        }
        let before = std::mem::replace(&mut self.fogged, fogged);
        self.renumber(before | fogged);
    }

    /// Replaces what is on a face-up tile with what it leaves, and returns that.
    fn vacate(&mut self, tile: Tile) -> Option<Kind> {
        let left = self.leaves[tile].take();
        self.present[tile] = left.unwrap_or(self.sight.kinds().empty);
        match left {
            Some(kind) => self.sight.show(tile, Face::Standing(kind)),
            None => self.open(tile),
        }
        self.renumber(self.sight.shape().beside(tile));
        left
    }
}
