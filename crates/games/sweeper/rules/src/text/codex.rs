//! The codex's pages.

use engine::CodexEntry;
use engine::text::sentence_case;

use crate::content::{Family, Kind, Nature, Ruleset, Tool};

/// The monster book lists every kind from the start, and a custom hall every family, so only tools have to be met.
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
    let mut codex = Vec::new();
    if let Some(tables) = &ruleset.delve {
        codex.extend(tables.families.iter().map(family_entry));
        codex.extend(tables.tools.iter().map(tool_entry));
    }
    codex.extend(monsters.into_iter().chain(finds).map(entry));
    codex
}

fn family_entry(family: Family) -> CodexEntry {
    let member = |(kind, count): &(Kind, u8)| {
        format!(
            "{} ×{count}, strength {}",
            sentence_case(&kind.name),
            kind.strength
        )
    };
    let members: Vec<String> = family.members.iter().map(member).collect();
    CodexEntry {
        id: family.codex_id(),
        kind: "family",
        section: "Families",
        sprite: family.rule.about.sprite(),
        name: family.name.clone(),
        text: family.rule.text.clone(),
        facts: members.join(". "),
        known: true,
    }
}

fn tool_entry(tool: Tool) -> CodexEntry {
    CodexEntry {
        id: tool.codex_id(),
        kind: "tool",
        section: "Tools",
        sprite: tool.sprite(),
        name: tool.name.clone(),
        text: tool.text.clone(),
        facts: String::new(),
        known: false,
    }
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
        kind.counts
            .map(|counts| format!("adds {counts} to a number")),
        (kind.xp > 0).then(|| format!("{} experience", kind.xp)),
        (count > 0).then(|| format!("{count} in the great hall")),
    ];
    sentence_case(&facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
