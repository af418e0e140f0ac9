//! The tables as pages of the codex.

use engine::CodexEntry;

use super::{Boon, EnemyKind, Id, Phase, RoomKind, Theme, WeaponKind};

/// The tables share these fields, but no trait that names them.
macro_rules! pages {
    ($entry:ty, $section:literal, $facts:expr) => {
        Id::<$entry>::all().map(|entry| CodexEntry {
            id: entry.codex_id(),
            section: $section,
            sprite: entry.sprite.clone(),
            name: engine::text::sentence_case(&entry.name),
            text: entry.text.clone(),
            facts: $facts(entry),
            known: false,
        })
    };
}

pub fn codex() -> Vec<CodexEntry> {
    pages!(EnemyKind, "Enemies", enemy_facts)
        .chain(pages!(Phase, "The Warden", phase_facts))
        .chain(pages!(WeaponKind, "Weapons", weapon_facts))
        .chain(pages!(Boon, "Boons", |_| String::new()))
        .chain(pages!(Theme, "Themes", |_| String::new()))
        .chain(pages!(RoomKind, "Rooms", |_| String::new()))
        .collect()
}

fn enemy_facts(kind: Id<EnemyKind>) -> String {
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

fn phase_facts(phase: Id<Phase>) -> String {
    format!("From {}% health", phase.below)
}

fn weapon_facts(kind: Id<WeaponKind>) -> String {
    format!("Tier {}, damage {}", kind.index() + 1, kind.damage)
}
