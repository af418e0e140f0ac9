//! The codex's pages.

use engine::CodexEntry;
use engine::text::sentence_case;

use crate::content::{Kind, Nature, Ruleset};

/// The monster book lists every kind from the start, so every page is known.
pub fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let entry = |kind: Kind| CodexEntry {
        id: kind.id.clone(),
        kind: category(kind),
        section: if kind.strength > 0 {
            "Monsters"
        } else {
            "Finds"
        },
        sprite: kind.sprite(),
        name: sentence_case(&kind.name),
        text: kind.text.clone(),
        facts: facts(ruleset, kind),
        known: true,
    };
    let (monsters, finds): (Vec<_>, Vec<_>) =
        ruleset.kinds.iter().partition(|kind| kind.strength > 0);
    monsters.into_iter().chain(finds).map(entry).collect()
}

fn category(kind: Kind) -> &'static str {
    match kind.nature {
        Nature::Mine => "hazard",
        _ if kind.keeps_prize() => "boss",
        _ if kind.strength > 0 => "enemy",
        Nature::Empty | Nature::Wall(_) => "terrain",
        Nature::Item(_) => "item",
        _ => "find",
    }
}

fn facts(ruleset: &Ruleset, kind: Kind) -> String {
    let count = ruleset.great_hall.blueprint.count(kind);
    let facts = [
        (kind.strength > 0).then(|| format!("strength {}", kind.strength)),
        (kind.xp > 0).then(|| format!("{} experience", kind.xp)),
        (count > 0).then(|| format!("{count} in the great hall")),
    ];
    sentence_case(&facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
