//! Reasoning from how many of a kind a region holds.

use super::{Deducer, Reason};
use crate::content::{Kind, KindSet, TileSet};

impl Deducer {
    pub(super) fn rule_out(&mut self, kind: Kind, tiles: TileSet, reason: Reason) {
        let struck = KindSet::of(kind);
        for tile in (tiles & self.maybe[kind.index()]).iter() {
            self.narrow(tile, self.could[tile] - struck, reason);
        }
    }

    /// Uses the fact that `region` holds from `least` to `most` of a kind.
    pub(super) fn confine(
        &mut self,
        kind: Kind,
        region: TileSet,
        least: u32,
        most: u32,
        reason: Reason,
    ) {
        let index = kind.index();
        let (maybe, sure) = (self.maybe[index], self.sure[index]);
        let open = maybe - sure;
        if open.is_empty() {
            return;
        }
        if (sure & region).len() >= most {
            self.rule_out(kind, open & region, reason);
        } else if (maybe & region).len() <= least {
            for tile in (open & region).iter() {
                self.narrow(tile, KindSet::of(kind), reason);
            }
        }
        if least > 0 && least + (sure - region).len() >= self.totals[index] {
            self.rule_out(kind, open - region, reason);
        }
    }

    pub(super) fn apply_counts(&mut self) {
        let stale = std::mem::take(&mut self.stale_counts);
        for kind in self.kinds.members(stale) {
            let total = self.totals[kind.index()];
            self.confine(
                kind,
                self.plan.shape.tiles,
                total,
                total,
                Reason::Count(kind),
            );
        }
    }
}
