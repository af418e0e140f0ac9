//! The tables as pages of the codex.

use engine::CodexEntry;
use engine::content::Handle;
use engine::text::sentence_case;

use crate::content::{EnemyKind, Mind, Phase, Ruleset, WeaponKind};

/// The tables share these fields, but no trait that names them.
macro_rules! page {
    ($entry:ident, $kind:expr, $section:literal, $facts:expr) => {
        CodexEntry {
            id: $entry.codex_id(),
            kind: $kind,
            section: $section,
            sprite: $entry.sprite.clone(),
            name: sentence_case(&$entry.name),
            text: $entry.text.clone(),
            facts: $facts,
            known: false,
        }
    };
}

pub fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let mut pages = Vec::new();
    for enemy in &ruleset.enemies {
        let kind = if enemy.mind == Mind::Warden {
            "boss"
        } else {
            "enemy"
        };
        pages.push(page!(enemy, kind, "Enemies", enemy_facts(enemy)));
    }
    for phase in &ruleset.phases {
        pages.push(page!(phase, "phase", "The Warden", phase_facts(phase)));
    }
    for weapon in &ruleset.weapons {
        pages.push(page!(weapon, "weapon", "Weapons", weapon_facts(weapon)));
    }
    for boon in &ruleset.boons {
        pages.push(page!(boon, "boon", "Boons", String::new()));
    }
    for theme in &ruleset.themes {
        pages.push(page!(theme, "theme", "Themes", String::new()));
    }
    for room in &ruleset.rooms {
        pages.push(page!(room, "room", "Rooms", String::new()));
    }
    pages
}

fn enemy_facts(kind: Handle<EnemyKind>) -> String {
    let floors = match kind.floors {
        (first, last) if first == last => format!("Floor {first}"),
        (first, last) => format!("Floors {first} to {last}"),
    };
    let (mind, health, damage) = (kind.mind, kind.health, kind.damage);
    format!(
        "{floors}. Base health {health}, damage {damage}. {}: {}",
        mind.name(),
        mind.text()
    )
}

fn phase_facts(phase: Handle<Phase>) -> String {
    format!("From {}% health", phase.below)
}

fn weapon_facts(kind: Handle<WeaponKind>) -> String {
    format!("Tier {}, damage {}", kind.index() + 1, kind.damage)
}
