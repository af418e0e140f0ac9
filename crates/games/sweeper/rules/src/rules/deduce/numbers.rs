//! Reasoning from one number, and from two that share tiles.

use super::{Deducer, Reason, Sum};
use crate::content::{KindSet, Kinds, MINE_STRENGTH, Measure, Reach, Span, Tile, TileSet};
use crate::rules::sight::Sight;

/// What a tile that holds one of `could` may weigh, if nothing is known of the weight of `vague`.
pub(super) fn spans(kinds: &Kinds, could: KindSet, vague: KindSet) -> [Span; 2] {
    let [mines, strength] = kinds.scale.spans(could);
    if could.meets(vague) && could.only_index().is_none() {
        [mines, Span::ANY_WEIGHT]
    } else {
        [mines, strength]
    }
}

impl Deducer {
    pub(super) fn read_number(&mut self, sight: &Sight, tile: Tile, number: u16) {
        let rest = (number - sight.shown_around(tile)).cast_signed();
        let hundred = i16::from(MINE_STRENGTH);
        self.sums[tile] = Sum {
            tiles: sight.shape().beside(tile) - self.identified,
            totals: [rest / hundred, rest % hundred],
        };
        self.stale_sums.insert(tile);
        self.stale_overlaps.insert(tile);
    }

    /// The order changes no conclusion, but it decides which reason a hint gives.
    pub(super) fn read_plainest_sums_first(&mut self) {
        let mut tiles: Vec<Tile> = self.stale_sums.iter().collect();
        tiles.sort_by_key(|tile| {
            let sum = self.sums[*tile];
            if sum.totals == [0, 0] {
                0
            } else {
                sum.tiles.len()
            }
        });
        for tile in tiles {
            self.apply_sum(tile);
        }
    }

    /// The sum at a tile, less what is settled already.
    fn remainder(&mut self, tile: Tile) -> Sum {
        let sum = &mut self.sums[tile];
        for settled in (sum.tiles - self.unsettled).iter() {
            for (total, span) in sum.totals.iter_mut().zip(self.spans[settled]) {
                *total -= span.least;
            }
        }
        sum.tiles = sum.tiles & self.unsettled;
        *sum
    }

    pub(super) fn apply_sum(&mut self, tile: Tile) {
        let Sum { tiles, totals } = self.remainder(tile);
        let reason = Reason::Number(tile);
        self.bound(tiles, totals.map(Span::exactly), reason);

        let mut members = tiles.iter();
        if let (Some(first), Some(second), None) = (members.next(), members.next(), members.next())
            && !(self.could[first] | self.could[second]).meets(self.vague)
        {
            let total = totals[Measure::Strength as usize];
            for (one, other) in [(first, second), (second, first)] {
                let keep =
                    self.kinds
                        .scale
                        .complements(Measure::Strength, self.could[other], total);
                self.narrow(one, keep, reason);
            }
        }
    }

    pub(super) fn apply_overlaps(&mut self, tile: Tile) {
        let own = self.remainder(tile).tiles;
        let mut others = self.plan.shape.spread(Reach::Beside, own) & self.numbered;
        others.remove(tile);
        for other in others.iter() {
            self.apply_overlap(tile, other);
            self.apply_overlap(other, tile);
        }
    }

    /// What `from` leaves for the tiles that the two share limits the rest of `to`.
    fn apply_overlap(&mut self, from: Tile, to: Tile) {
        let (first, second) = (self.remainder(from), self.remainder(to));
        let (shared, beyond) = (first.tiles & second.tiles, second.tiles - first.tiles);
        if shared.len() < 2 || beyond.is_empty() {
            return;
        }
        let unshared = self.weigh(first.tiles - shared);
        let limits = std::array::from_fn(|measure| {
            let in_shared = Span::exactly(first.totals[measure]).minus(unshared[measure]);
            Span::exactly(second.totals[measure]).minus(in_shared)
        });
        self.bound(beyond, limits, Reason::Overlap(from, to));
    }

    fn weigh(&self, tiles: TileSet) -> [Span; 2] {
        tiles
            .iter()
            .fold([Span::default(); 2], |[mines, strength], tile| {
                let [own_mines, own_strength] = self.spans[tile];
                [mines.plus(own_mines), strength.plus(own_strength)]
            })
    }

    /// Uses the fact that `tiles` together weigh something within `limits`.
    fn bound(&mut self, tiles: TileSet, limits: [Span; 2], reason: Reason) {
        let all = self.weigh(tiles);
        for tile in tiles.iter() {
            let mut keep = self.could[tile];
            for measure in Measure::BOTH {
                let (all, own) = (all[measure as usize], self.spans[tile][measure as usize]);
                let others = Span {
                    least: all.least - own.least,
                    most: all.most - own.most,
                };
                let allowed = limits[measure as usize].minus(others);
                let mut fitting = self.kinds.scale.within(measure, allowed);
                if measure == Measure::Strength {
                    fitting = fitting | self.vague;
                }
                keep = keep & fitting;
            }
            self.narrow(tile, keep, reason);
        }
    }
}
