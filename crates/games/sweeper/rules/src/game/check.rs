//! Faults in tables that load: a hall that cannot be laid out, or a kind that no run can meet.

use engine::Seed;

use crate::content::{Blueprint, DealError, KindSet, Layout, Ruleset};
use crate::rules::{Depth, Hall, placer, proof};

pub fn faults(ruleset: &Ruleset) -> Vec<String> {
    let mut faults = Vec::new();
    let mut reachable = KindSet::of(ruleset.kinds.empty);
    for hall in &ruleset.halls {
        let dealt = hall.roster.iter().map(|(kind, _)| *kind);
        let left = dealt.clone().filter_map(|kind| kind.leaves);
        reachable = reachable | dealt.chain(left).collect();
        if let Err(error) = lay_out(ruleset, &hall) {
            faults.push(format!("hall `{}`: {error}", hall.id));
        }
    }
    if proof::prove(&Hall::drawn(&ruleset.lesson), Depth::Numbers).is_none() {
        faults.push("the teaching board cannot be cleared by numbers and counts".to_owned());
    }
    for kind in ruleset.kinds.iter() {
        if !reachable.contains(kind) {
            faults.push(format!(
                "kind `{}` is in no hall, and nothing leaves it",
                kind.id
            ));
        }
    }
    faults
}

fn lay_out(ruleset: &Ruleset, hall: &Blueprint) -> Result<Layout, DealError> {
    let plan = ruleset.plan(hall.clone())?;
    placer::place(&plan, &mut Seed(0).stream("check", 0), |_| {})
}
