//! The constraint placer. Each piece keeps the set of tiles that it may take. The piece with the
//! fewest is placed at random, and the others' sets shrink. At an empty set the search rewinds to
//! its last decision, strikes that choice, and goes on.

use engine::Stream;

use crate::content::{DealError, Kind, Layout, Plan, Tile, TileSet};

/// A search that rewinds more often than this is given up.
pub const MAX_REWINDS: u32 = 400;

/// One move of the search, for those who watch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealStep {
    /// `choices` is where the piece might have gone.
    Put {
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
        if room.free > 0
            && let Some(tile) = choices.nth(stream.below(room.free))
        {
            watch(DealStep::Put {
                kind,
                tile,
                choices,
            });
            search.decide(piece, tile);
            continue;
        }
        let depth = search.decisions.len();
        let earlier = furthest.filter(|(reached, _)| *reached >= depth);
        let (reached, blamed) = earlier.unwrap_or((depth, kind));
        furthest = Some((reached, blamed));
        rewinds += 1;
        if rewinds > MAX_REWINDS {
            return Err(DealError::NoRoom(blamed));
        }
        let Decision { piece, tile, .. } = search.rewind().ok_or(DealError::NoRoom(blamed))?;
        watch(DealStep::Rewind {
            kind: kinds[piece],
            tile,
            starved: kind,
        });
    }

    let mut layout = Layout::filled(plan.kinds.empty);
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
        let rank = self.waiting.partition_point(|other| *other < last.piece);
        self.waiting.insert(rank, last.piece);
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
