//! The deducer. For each tile it keeps the kinds that may have been dealt there, and strikes kinds
//! out until nothing more follows. It reads a [`Sight`] and nothing else.
//!
//! What is showing only ever grows, so a deducer that has followed a whole game and a new one that
//! is shown its last position reach the same conclusions.

mod costs;
mod counts;
mod numbers;
mod placement;

use std::sync::Arc;

use serde::Serialize;

pub use self::costs::Costs;
use super::sight::{Face, Sight};
use crate::content::{Kind, KindSet, Kinds, Plan, Rule, Span, Tile, TileMap, TileSet};

/// How much the deducer may use. Each depth includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Depth {
    /// One number at a time, and the counts in the book.
    Numbers,
    /// Tells, fog and the placement rules.
    Tells,
    /// Two numbers that share hidden tiles.
    Overlaps,
    /// What tools have told of face-down tiles. No proof uses it.
    Soundings,
}

impl Depth {
    pub const DEEPEST: Self = Self::Soundings;
}

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// The tile is face up.
    Seen,
    Sounded,
    Number(Tile),
    /// The first number limits the tiles that it shares with the second.
    Overlap(Tile, Tile),
    Count(Kind),
    /// With the tile of the piece that it was applied to, if there is one.
    Rule(&'static Rule, Option<Tile>),
    Tell(Tile),
    Fog(Tile),
    NoFog(Tile),
}

/// One narrowing of one tile.
#[derive(Clone, Copy, Debug)]
pub struct Inference {
    pub tile: Tile,
    pub before: KindSet,
    pub after: KindSet,
    pub reason: Reason,
}

/// What was dealt on some tiles adds up to so many mines and so much strength. That stays true
/// after they are cleared, so a number is read only once.
#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    tiles: TileSet,
    totals: [i16; 2],
}

#[derive(Clone, Debug)]
pub struct Deducer {
    plan: Arc<Plan>,
    kinds: &'static Kinds,
    depth: Depth,
    /// The kinds whose laws, tells and fog it does not know.
    ignored: KindSet,
    /// Those of them that miscount. For all that it knows, they add anything to a number.
    vague: KindSet,
    could: TileMap<KindSet>,
    spans: TileMap<[Span; 2]>,
    /// Tiles that may still weigh more than one thing in a number.
    unsettled: TileSet,
    /// The kinds whose total is not nought.
    present: KindSet,
    /// By kind: how many were dealt, where it may be, and where it is sure to be.
    totals: [u32; KindSet::CAPACITY],
    maybe: [TileSet; KindSet::CAPACITY],
    sure: [TileSet; KindSet::CAPACITY],
    sums: TileMap<Sum>,
    /// Tiles whose occupant, and whose number, have been taken in.
    identified: TileSet,
    numbered: TileSet,
    /// What has changed since each kind of reasoning last looked.
    stale_sums: TileSet,
    stale_overlaps: TileSet,
    stale_counts: KindSet,
    stale_laws: KindSet,
    /// From tells: exactly one of the kind is among these tiles.
    leads: Vec<(Tile, Kind, TileSet)>,
    trace: Option<Vec<Inference>>,
}

impl Deducer {
    pub fn new(plan: Arc<Plan>, depth: Depth) -> Self {
        Self::ignoring(plan, depth, KindSet::EMPTY)
    }

    /// One that knows no law, tell or fog of these kinds.
    pub fn ignoring(plan: Arc<Plan>, depth: Depth, ignored: KindSet) -> Self {
        let (tiles, kinds) = (plan.shape.tiles, plan.kinds);
        let mut totals = [0; KindSet::CAPACITY];
        for &(kind, count) in &plan.blueprint.roster {
            if kinds.as_deduced(kind) == kind {
                totals[kind.index()] += u32::from(count);
            }
        }
        totals[kinds.empty.index()] = tiles.len() - totals.iter().sum::<u32>();
        let present = kinds.matching(|kind| totals[kind.index()] > 0);
        let vague = ignored & kinds.scale.miscounting;
        Self {
            plan,
            kinds,
            depth,
            ignored,
            vague,
            could: TileMap::filled(present),
            spans: TileMap::filled(numbers::spans(kinds, present, vague)),
            unsettled: tiles,
            present,
            totals,
            maybe: totals.map(|total| if total > 0 { tiles } else { TileSet::EMPTY }),
            sure: [TileSet::EMPTY; KindSet::CAPACITY],
            sums: TileMap::filled(Sum::default()),
            identified: TileSet::EMPTY,
            numbered: TileSet::EMPTY,
            stale_sums: TileSet::EMPTY,
            stale_overlaps: TileSet::EMPTY,
            stale_counts: present,
            stale_laws: present,
            leads: Vec::new(),
            trace: None,
        }
    }

    /// All that follows from one position, with the reason for each step.
    pub fn traced(sight: &Sight, depth: Depth) -> Self {
        let mut deducer = Self::new(sight.plan.clone(), Depth::Numbers);
        deducer.trace = Some(Vec::new());
        deducer.study(sight);
        // Only now is more allowed, so that whatever has a simple reason is given that one.
        deducer.depth = depth;
        deducer.identified = TileSet::EMPTY;
        deducer.numbered = TileSet::EMPTY;
        deducer.study(sight);
        deducer
    }

    /// Takes in a position of the hall that it has been following, and draws every conclusion.
    pub fn study(&mut self, sight: &Sight) {
        let plan = self.plan.clone();
        self.observe(sight);
        if self.trace.is_some() {
            self.read_plainest_sums_first();
        }
        loop {
            if let Some(tile) = self.stale_sums.pop() {
                self.apply_sum(tile);
            } else if !self.stale_counts.is_empty() {
                self.apply_counts();
            } else if self.depth >= Depth::Tells && !self.stale_laws.is_empty() {
                self.apply_placement(&plan, sight);
            } else if self.depth >= Depth::Overlaps
                && let Some(tile) = self.stale_overlaps.pop()
            {
                self.apply_overlaps(tile);
            } else {
                break;
            }
        }
    }

    /// The kinds that may have been dealt on a tile.
    pub fn could(&self, tile: Tile) -> KindSet {
        self.could[tile]
    }

    /// The kind that was dealt on a tile, if only one can have been.
    pub fn known(&self, tile: Tile) -> Option<Kind> {
        self.kinds.only(self.could[tile])
    }

    /// What a press may cost, on a tile that is face down or shows a monster or a chest.
    pub fn costs(&self, sight: &Sight, tile: Tile) -> Costs {
        let seen = &sight.tiles[tile];
        let kinds = match seen.face {
            // It may have changed since it was dealt.
            Face::Standing(kind) if seen.dealt.is_some() => KindSet::of(kind),
            _ => self.could[tile],
        };
        Costs::of(&self.kinds.scale, kinds, sight.hidden.contains(tile))
    }

    pub fn unsettled(&self) -> TileSet {
        self.unsettled
    }

    pub fn sure(&self, kind: Kind) -> TileSet {
        self.sure[kind.index()]
    }

    pub fn plan(&self) -> &Arc<Plan> {
        &self.plan
    }

    /// Every narrowing in order; empty unless made by [`Deducer::traced`].
    pub fn trace(&self) -> &[Inference] {
        self.trace.as_deref().unwrap_or_default()
    }

    fn observe(&mut self, sight: &Sight) {
        let face_up = sight.shape().tiles - sight.hidden;
        for tile in (face_up - self.identified).iter() {
            let seen = sight.tiles[tile];
            match (seen.dealt, seen.face) {
                (Some(kind), _) => {
                    self.identified.insert(tile);
                    let deduced = self.kinds.as_deduced(kind);
                    self.narrow(tile, KindSet::of(deduced), Reason::Seen);
                    self.read_tell(tile, kind, seen.bearing);
                }
                (None, Face::Standing(looks)) => {
                    let could = self.kinds.members(self.could[tile]);
                    let alike = could.filter(|kind| kind.disguise().unwrap_or(*kind) == looks);
                    self.narrow(tile, alike.collect(), Reason::Seen);
                }
                (None, _) => {}
            }
        }
        for tile in (face_up - sight.occupied - self.numbered).iter() {
            if let Face::Number(number) = sight.face(tile) {
                self.numbered.insert(tile);
                self.read_number(sight, tile, number);
                self.read_clear_air(sight, tile);
            }
        }
        if self.depth >= Depth::Soundings {
            for tile in sight.hidden.iter() {
                if let Some(kind) = sight.tiles[tile].sounded {
                    let deduced = self.kinds.as_deduced(kind);
                    self.narrow(tile, KindSet::of(deduced), Reason::Sounded);
                }
            }
        }
        self.stale_laws = self.stale_laws | self.fogging();
    }

    fn narrow(&mut self, tile: Tile, keep: KindSet, reason: Reason) {
        let before = self.could[tile];
        let after = before & keep;
        if after == before {
            return;
        }
        self.could[tile] = after;
        for index in (before - after).indices() {
            self.maybe[index].remove(tile);
        }
        let mut changed = before - after;
        if let Some(index) = after.only_index() {
            self.sure[index].insert(tile);
            changed = before;
        }
        self.stale_counts = self.stale_counts | changed;
        self.stale_laws = self.stale_laws | changed;
        if self.unsettled.contains(tile) {
            let spans = numbers::spans(self.kinds, after, self.vague);
            if spans.iter().all(|span| span.least == span.most) {
                self.unsettled.remove(tile);
            }
            let around = self.plan.shape.beside(tile) & self.numbered;
            self.stale_sums |= around;
            if spans != self.spans[tile] {
                self.stale_overlaps |= around;
            }
            self.spans[tile] = spans;
        }
        if let Some(trace) = &mut self.trace {
            trace.push(Inference {
                tile,
                before,
                after,
                reason,
            });
        }
    }
}
