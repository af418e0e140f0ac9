//! Naming the strangers' law, from three pictures.

use engine::Seed;
use schemars::JsonSchema;
use serde::Serialize;

use super::route::shuffled;
use crate::content::{DelveTables, Kind, Laws, Stranger, Tile, TileMap};
use crate::rules::hall::Hall;
use crate::rules::sight::Sight;

const DECOYS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Riddle {
    /// The hall keeps exactly one of these.
    pub laws: Vec<Stranger>,
    /// The true one. A view has it only once a law has been named.
    pub answer: Option<Stranger>,
    pub named: Option<Stranger>,
}

impl Riddle {
    pub(super) fn new(tables: &DelveTables, answer: Stranger, hall: &Hall, seed: Seed) -> Self {
        let mut stream = seed.stream("riddle", 0);
        let mut laws = shuffled(tables.strangers.as_slice(), &mut stream);
        laws.retain(|law| is_broken(*law, hall.sight(), |tile| Some(hall.layout()[tile])));
        laws.truncate(DECOYS);
        laws.push(answer);
        stream.shuffle(&mut laws);
        Self {
            laws,
            answer: Some(answer),
            named: None,
        }
    }

    /// The positions of the laws that nothing in sight breaks.
    pub fn unbroken(&self, sight: &Sight) -> Vec<u8> {
        let known = |tile: Tile| sight.tiles[tile].known();
        let laws = (0..).zip(&self.laws);
        let unbroken = laws.filter(|(_, law)| !is_broken(**law, sight, known));
        unbroken.map(|(position, _)| position).collect()
    }

    /// What the right name would pay now.
    pub fn prize(tables: &DelveTables, sight: &Sight) -> u32 {
        let (tuning, (kind, count)) = (&tables.tuning, tables.tuning.strangers);
        let seen = sight
            .shape()
            .tiles
            .filter(|tile| sight.tiles[tile].known() == Some(kind));
        let unseen = u32::from(count).saturating_sub(seen.len());
        u32::from(tuning.points_for_naming) + unseen * u32::from(tuning.points_a_stranger_unseen)
    }
}

fn is_broken(law: Stranger, sight: &Sight, kind_on: impl Fn(Tile) -> Option<Kind>) -> bool {
    let (kinds, shape) = (sight.kinds(), sight.shape());
    let mut known = TileMap::filled(None);
    for tile in shape.tiles.iter() {
        known[tile] = kind_on(tile);
    }
    let present = kinds.matching(|kind| sight.plan.blueprint.count(kind) > 0);
    Laws::new(&[&law.get().rule], kinds, present).are_broken(shape, &known)
}
