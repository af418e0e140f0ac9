//! The codex's pages, and the checks on the tables behind them.

use engine::content::repeated_ids;
use engine::text::sentence_case;
use engine::{CodexEntry, Seed};

use crate::deduce::Depth;
use crate::drawing::LESSON;
use crate::kind::{Kind, KindSet, MINE_STRENGTH, Nature};
use crate::plan::{BLUEPRINTS, Plan, RULES};
use crate::{GREAT_HALL, placer, proof};

/// The deducer keeps strengths in sixteen bits, and a number's hundreds must mean mines alone.
const STRONGEST: u8 = 15;

/// The monster book lists every kind from the start, so every page is known.
pub fn entries() -> Vec<CodexEntry> {
    let entry = |kind: Kind| CodexEntry {
        id: kind.id().to_owned(),
        section: if kind.strength() > 0 {
            "Monsters"
        } else {
            "Finds"
        },
        sprite: kind.sprite(),
        name: sentence_case(kind.name()),
        text: kind.traits().text.clone(),
        facts: facts(kind),
        known: true,
    };
    let (monsters, finds): (Vec<_>, Vec<_>) = Kind::all().partition(|kind| kind.strength() > 0);
    monsters.into_iter().chain(finds).map(entry).collect()
}

fn facts(kind: Kind) -> String {
    let traits = kind.traits();
    let count = GREAT_HALL.blueprint.count(kind);
    let facts = [
        (traits.strength > 0).then(|| format!("strength {}", traits.strength)),
        (traits.xp > 0).then(|| format!("{} experience", traits.xp)),
        (count > 0).then(|| format!("{count} in the great hall")),
    ];
    sentence_case(&facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

pub fn faults() -> Vec<String> {
    let mut faults = repeated_ids("kind", Kind::all().map(Kind::id));
    faults.extend(repeated_ids(
        "rule",
        RULES.iter().map(|rule| rule.id.as_str()),
    ));
    faults.extend(repeated_ids(
        "hall",
        BLUEPRINTS.iter().map(|hall| hall.id.as_str()),
    ));
    if *Kind::EMPTY.nature() != Nature::Empty {
        faults.push("the first kind is not the empty tile".to_owned());
    }

    let mut reachable = KindSet::of(Kind::EMPTY);
    for blueprint in BLUEPRINTS.iter() {
        let dealt = blueprint.roster.iter().map(|(kind, _)| *kind);
        let left = dealt.clone().filter_map(|kind| kind.traits().leaves);
        reachable = reachable | dealt.chain(left).collect();
        for waived in &blueprint.waives {
            if !RULES.iter().any(|rule| rule.id == *waived) {
                faults.push(format!(
                    "hall `{}` waives `{waived}`, which is no rule",
                    blueprint.id
                ));
            }
        }
        let plan = Plan::new(blueprint.clone(), &RULES);
        let placed =
            plan.and_then(|plan| placer::place(&plan, &mut Seed(0).stream("check", 0), |_| {}));
        faults.extend(
            placed
                .err()
                .map(|error| format!("hall `{}`: {error}", blueprint.id)),
        );
    }
    if proof::prove(&LESSON, Depth::Numbers).is_none() {
        faults.push("the teaching board cannot be cleared by numbers and counts".to_owned());
    }
    for kind in Kind::all() {
        if !reachable.contains(kind) {
            faults.push(format!(
                "kind `{}` is in no hall, and nothing leaves it",
                kind.id()
            ));
        }
        let fits = if kind.is_mine() {
            kind.strength() == MINE_STRENGTH
        } else {
            kind.strength() <= STRONGEST
        };
        if !fits {
            faults.push(format!(
                "kind `{}` cannot have strength {}",
                kind.id(),
                kind.strength()
            ));
        }
    }
    faults
}
