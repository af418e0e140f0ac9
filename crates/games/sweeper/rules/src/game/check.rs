//! Faults in tables that load: a hall that cannot be laid out, or a kind that no run can meet.

use engine::content::UNREACHABLE;
use engine::{Difficulty, EditionSpec, Seed};

use crate::content::{Bend, Blueprint, DealError, DelveTables, KindSet, Layout, Ruleset};
use crate::rules::options::SIZE;
use crate::rules::{Depth, Hall, MODIFIERS, placer, proof, route};

pub fn faults(ruleset: &'static Ruleset, edition: &EditionSpec) -> Vec<String> {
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
    if let Some(tables) = &ruleset.delve {
        reachable = reachable | dealt_in_delves(tables);
        let sizes = tables.tuning.halls.iter().map(|size| size.id.clone());
        faults.extend(edition.choices_fault(SIZE, sizes));
        faults.extend(unused_entries(tables));
        faults.extend(undealt_families(tables));
    }
    if proof::prove(&Hall::drawn(&ruleset.lesson), Depth::Numbers).is_none() {
        faults.push("the teaching board cannot be cleared by numbers and counts".to_owned());
    }
    for kind in ruleset.kinds.iter() {
        if !reachable.contains(kind) {
            faults.push(format!("kind `{}` {UNREACHABLE}", kind.id));
        }
    }
    faults
}

fn lay_out(ruleset: &Ruleset, hall: &Blueprint) -> Result<Layout, DealError> {
    let plan = ruleset.plan(hall.clone())?;
    placer::place(&plan, &mut Seed(0).stream("check", 0), |_| {})
}

fn dealt_in_delves(tables: &DelveTables) -> KindSet {
    let tuning = &tables.tuning;
    let rosters = tables.sizes.iter().flat_map(|size| &size.get().roster);
    let listed = rosters.chain([&tuning.strangers]);
    let masters = tables.masters.iter().map(|master| master.kind());
    let added = tables.twists.iter().filter_map(|twist| match twist.does {
        Bend::Adds(kind) => Some(kind),
        _ => None,
    });
    let others: KindSet = listed
        .map(|(kind, _)| *kind)
        .chain(masters)
        .chain(added)
        .chain(tuning.fillers.clone())
        .collect();
    tables
        .families
        .iter()
        .fold(others, |all, family| all | family.kinds())
}

fn unused_entries(tables: &DelveTables) -> Vec<String> {
    let mut faults = Vec::new();
    for master in &tables.masters {
        if !tables
            .sizes
            .iter()
            .any(|size| size.masters.contains(&master))
        {
            faults.push(format!(
                "master `{}` {UNREACHABLE}: no size lists it",
                master.id
            ));
        }
    }
    for twist in &tables.twists {
        if !MODIFIERS.contains(&twist.id.as_str()) {
            faults.push(format!(
                "twist `{}` is none of a stage's modifiers",
                twist.id
            ));
        }
    }
    for floor in &tables.floors {
        if !tables.sizes.iter().any(|size| size.floors.contains(&floor)) {
            faults.push(format!(
                "floor `{}` {UNREACHABLE}: no size lists it",
                floor.id
            ));
        }
    }
    let families = tables.families.iter().map(|family| &family.get().rule);
    let masters = tables.masters.iter().map(|master| &master.get().rule);
    let strangers = tables.strangers.iter().map(|stranger| &stranger.get().rule);
    for rule in families.chain(masters).chain(strangers) {
        if rule.picture.cells.is_empty() {
            faults.push(format!("a law of the {} has no picture", rule.about.name));
        }
    }
    faults
}

/// Each family must matter in a hall of each size.
fn undealt_families(tables: &'static DelveTables) -> Vec<String> {
    let mut faults = Vec::new();
    for &size in &tables.tuning.halls {
        for family in &tables.families {
            let (seed, difficulty) = (Seed(family.index() as u64), Difficulty::Normal);
            let door = route::custom(tables, seed, size, vec![family]);
            let terms = route::custom_terms(tables, &door, difficulty);
            if let Err(error) = route::deal(tables, &door, seed, difficulty, terms) {
                faults.push(format!(
                    "family `{}` in a `{}` hall: {error}",
                    family.id, size.id
                ));
            }
        }
    }
    faults
}
