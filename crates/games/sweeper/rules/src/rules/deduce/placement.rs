//! Reasoning from tells, fog and the placement rules.

use super::{Deducer, Depth, Reason};
use crate::content::{Bearing, Bond, Kind, KindSet, Plan, Rule, Shape, Tile, TileSet};
use crate::rules::sight::{Face, Sight};

impl Deducer {
    pub(super) fn read_tell(&mut self, tile: Tile, kind: Kind, bearing: Option<Bearing>) {
        let (Some(tell), Some(bearing)) = (kind.tell, bearing) else {
            return;
        };
        if self.depth >= Depth::Tells
            && !self.ignored.contains(kind)
            && let Some((subject, among)) = tell.subject(kind, tile, &self.plan.shape)
        {
            let among = among & self.maybe[subject.index()];
            let indicated = among.filter(|other| tell.bearing(tile, other) == bearing);
            self.leads.push((tile, subject, indicated));
            self.confine(subject, indicated, 1, 1, Reason::Tell(tile));
            self.rule_out(subject, among - indicated, Reason::Tell(tile));
        }
    }

    /// The kinds in this hall whose fog it can read.
    pub(super) fn fogging(&self) -> KindSet {
        (self.kinds.scale.fogging & self.present) - self.ignored
    }

    fn knows(&self, rule: &Rule) -> bool {
        !self.ignored.contains(rule.about)
    }

    /// A number that can be read has nothing living within reach that would hide it.
    pub(super) fn read_clear_air(&mut self, sight: &Sight, tile: Tile) {
        if self.depth >= Depth::Tells {
            for kind in self.kinds.members(self.fogging()) {
                let near = sight.shape().reach(kind.reach, tile) & sight.hidden;
                self.rule_out(kind, near, Reason::NoFog(tile));
            }
        }
    }

    pub(super) fn apply_placement(&mut self, plan: &Plan, sight: &Sight) {
        let stale = std::mem::take(&mut self.stale_laws);
        let unfound = self.unfound();
        let wanted = stale & unfound;

        for lead in 0..self.leads.len() {
            let (tile, kind, region) = self.leads[lead];
            if wanted.contains(kind) {
                self.confine(kind, region, 1, 1, Reason::Tell(tile));
            }
        }
        if let Some(kind) = self.kinds.only(self.kinds.scale.fogging & self.present)
            && (wanted - self.ignored).contains(kind)
        {
            self.apply_fog(sight, kind);
        }
        for &(kind, zone, rule) in &plan.laws.zones {
            if wanted.contains(kind) && self.knows(rule) {
                self.rule_out(
                    kind,
                    plan.shape.tiles - plan.shape.zone(zone),
                    Reason::Rule(rule, None),
                );
            }
        }
        for &(kind, rule) in &plan.laws.quartered {
            if !wanted.contains(kind) || !self.knows(rule) {
                continue;
            }
            let mut between = plan.shape.tiles;
            for quarter in plan.shape.quarters {
                let keeper = (self.sure(kind) & quarter).first();
                self.confine(kind, quarter, 1, 1, Reason::Rule(rule, keeper));
                between = between - quarter;
            }
            self.rule_out(kind, between, Reason::Rule(rule, None));
        }
        for bond in &plan.laws.bonds {
            // A burrower is not where it was dealt, and the deducer counts none.
            let counted = (bond.kinds - self.present).is_empty();
            let has_news = bond.kinds.meets(stale) && bond.kinds.meets(unfound);
            if counted && has_news && self.knows(bond.rule) {
                self.apply_bond(&plan.shape, bond);
                if bond.least > 0 && stale.contains(bond.of) {
                    self.rule_out_the_lonely(&plan.shape, bond);
                }
            }
        }
    }

    /// The kinds that may yet be somewhere that they are not sure to be.
    fn unfound(&self) -> KindSet {
        let mut unfound = KindSet::EMPTY;
        for index in self.present.indices() {
            if self.maybe[index] != self.sure[index] {
                unfound = unfound | KindSet::of_index(index);
            }
        }
        unfound
    }

    fn apply_fog(&mut self, sight: &Sight, kind: Kind) {
        let shape = sight.shape();
        let open = shape.tiles - sight.hidden - sight.occupied;
        let living = sight.hidden
            | sight
                .occupied
                .filter(|tile| sight.face(tile) == Face::Standing(kind));
        for fogged in (open - self.numbered - sight.plan.blueprint.lava).iter() {
            let sources = shape.reach(kind.reach, fogged) & living;
            self.confine(kind, sources, 1, u32::MAX, Reason::Fog(fogged));
        }
    }

    fn apply_bond(&mut self, shape: &Shape, bond: &Bond) {
        let (least, most) = (u32::from(bond.least), u32::from(bond.most));
        for piece in self.sure(bond.each).iter() {
            let reason = Reason::Rule(bond.rule, Some(piece));
            self.confine(bond.of, shape.reach(bond.reach, piece), least, most, reason);
        }

        // Nor can a piece be where the law could not be kept.
        let candidates = self.maybe[bond.each.index()] - self.sure(bond.each);
        let sure = self.sure(bond.of);
        for tile in (candidates & shape.spread(bond.reach, sure)).iter() {
            let crowd = shape.reach(bond.reach, tile) & sure;
            if crowd.len() > most {
                self.rule_out(
                    bond.each,
                    TileSet::of(tile),
                    Reason::Rule(bond.rule, crowd.first()),
                );
            }
        }
    }

    /// A piece cannot be where too few of its company could be within reach.
    fn rule_out_the_lonely(&mut self, shape: &Shape, bond: &Bond) {
        let candidates = self.maybe[bond.each.index()] - self.sure(bond.each);
        let (maybe, least) = (self.maybe[bond.of.index()], u32::from(bond.least));
        let lonely = candidates.filter(|tile| {
            let company = shape.reach(bond.reach, tile) & maybe;
            company.is_empty() || (least > 1 && company.len() < least)
        });
        self.rule_out(bond.each, lonely, Reason::Rule(bond.rule, None));
    }
}
