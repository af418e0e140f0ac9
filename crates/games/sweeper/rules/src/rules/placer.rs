//! The constraint placer. Each piece keeps the set of tiles that it may take. The piece with the
//! fewest is placed at random, and the others' sets shrink. At an empty set the search rewinds to
//! its last decision, strikes that choice, and goes on.

use engine::Stream;

use crate::kind::Kind;
use crate::plan::{Blueprint, Bond, Laws, Plan};
use crate::shape::{Reach, Shape};
use crate::tile::{Tile, TileMap, TileSet};

/// A search that rewinds more often than this is given up.
pub const MAX_REWINDS: u32 = 400;

/// What lies on each tile.
pub type Layout = TileMap<Kind>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("a board cannot be {width} by {height}")]
    Size { width: u8, height: u8 },
    #[error("the placement rules leave no room for the {}", .0.name())]
    NoRoom(Kind),
    #[error("none of {0} boards could be proved fair")]
    Unproved(u32),
}

/// One move of the search, for those who watch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealStep {
    /// `choices` is where the piece might have gone.
    Place {
        kind: Kind,
        tile: Tile,
        choices: TileSet,
    },
    /// The piece on `tile` is taken back, as it left no room for `starved`.
    Rewind {
        kind: Kind,
        tile: Tile,
        starved: Kind,
    },
}

/// Another piece must be within reach of this one, or out of it.
#[derive(Clone, Copy, Debug)]
struct Link {
    other: usize,
    reach: Reach,
    within: bool,
}

/// The roster, one piece at a time, with the laws turned into links between pieces.
#[derive(Debug)]
pub(crate) struct Pieces {
    kinds: Vec<Kind>,
    zones: Vec<TileSet>,
    links: Vec<Vec<Link>>,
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
        laws.bonds.iter().try_for_each(|bond| pieces.bind(bond))?;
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

/// The tiles that a piece may take, and how many of them are still free.
#[derive(Clone, Copy)]
struct Room {
    tiles: TileSet,
    free: u32,
}

struct Decision {
    piece: usize,
    tile: Tile,
    /// How long the trail was before it.
    trail: usize,
}

struct Search<'a> {
    plan: &'a Plan,
    rooms: Vec<Room>,
    taken: TileSet,
    /// The pieces still to place, in the roster's order.
    waiting: Vec<usize>,
    decisions: Vec<Decision>,
    /// Sets as they were before each change, so that a rewind can put them back.
    trail: Vec<(usize, TileSet)>,
}

/// Lays out the plan's roster, and tells `watch` of every move.
pub fn place(
    plan: &Plan,
    stream: &mut Stream,
    mut watch: impl FnMut(DealStep),
) -> Result<Layout, DealError> {
    let kinds = &plan.pieces.kinds;
    let mut search = Search::new(plan);
    let mut rewinds = 0;
    // The piece to blame is the one that ran out of room when the search had come furthest.
    let mut furthest: Option<(usize, Kind)> = None;

    while let Some(piece) = search.most_cramped() {
        let (kind, room) = (kinds[piece], search.rooms[piece]);
        let choices = room.tiles - search.taken;
        let drawn = (room.free > 0).then(|| stream.below(room.free));
        if let Some(tile) = drawn.and_then(|drawn| choices.nth(drawn)) {
            watch(DealStep::Place {
                kind,
                tile,
                choices,
            });
            search.decide(piece, tile);
            continue;
        }
        let depth = search.decisions.len();
        let earlier = furthest.filter(|(reached, _)| *reached >= depth);
        let (_, blamed) = *furthest.insert(earlier.unwrap_or((depth, kind)));
        rewinds += 1;
        let undone = search.rewind().filter(|_| rewinds <= MAX_REWINDS);
        let Decision { piece, tile, .. } = undone.ok_or(DealError::NoRoom(blamed))?;
        watch(DealStep::Rewind {
            kind: kinds[piece],
            tile,
            starved: kind,
        });
    }

    let mut layout = Layout::filled(Kind::EMPTY);
    for decision in search.decisions {
        layout[decision.tile] = kinds[decision.piece];
    }
    Ok(layout)
}

impl<'a> Search<'a> {
    fn new(plan: &'a Plan) -> Self {
        let zones = &plan.pieces.zones;
        Self {
            plan,
            rooms: zones
                .iter()
                .map(|&tiles| Room {
                    tiles,
                    free: tiles.len(),
                })
                .collect(),
            taken: TileSet::EMPTY,
            waiting: (0..zones.len()).collect(),
            decisions: Vec::with_capacity(zones.len()),
            trail: Vec::new(),
        }
    }

    fn most_cramped(&self) -> Option<usize> {
        self.waiting
            .iter()
            .copied()
            .min_by_key(|piece| self.rooms[*piece].free)
    }

    fn decide(&mut self, piece: usize, tile: Tile) {
        let trail = self.trail.len();
        self.decisions.push(Decision { piece, tile, trail });
        self.waiting.retain(|other| *other != piece);
        self.taken.insert(tile);
        for &other in &self.waiting {
            let room = &mut self.rooms[other];
            room.free -= u32::from(room.tiles.contains(tile));
        }
        for link in &self.plan.pieces.links[piece] {
            let reach = self.plan.shape.reach(link.reach, tile);
            let tiles = self.rooms[link.other].tiles;
            self.shrink(
                link.other,
                if link.within {
                    tiles & reach
                } else {
                    tiles - reach
                },
            );
        }
    }

    /// Takes back the last decision, and strikes that tile from the piece's set.
    fn rewind(&mut self) -> Option<Decision> {
        let last = self.decisions.pop()?;
        self.taken.remove(last.tile);
        for &other in &self.waiting {
            let room = &mut self.rooms[other];
            room.free += u32::from(room.tiles.contains(last.tile));
        }
        for (piece, tiles) in self.trail.drain(last.trail..).rev() {
            let free = (tiles - self.taken).len();
            self.rooms[piece] = Room { tiles, free };
        }
        let place = self.waiting.partition_point(|other| *other < last.piece);
        self.waiting.insert(place, last.piece);
        self.shrink(
            last.piece,
            self.rooms[last.piece].tiles - TileSet::of(last.tile),
        );
        Some(last)
    }

    fn shrink(&mut self, piece: usize, tiles: TileSet) {
        let room = &mut self.rooms[piece];
        if room.tiles != tiles {
            self.trail.push((piece, room.tiles));
            let free = (tiles - self.taken).len();
            *room = Room { tiles, free };
        }
    }
}
