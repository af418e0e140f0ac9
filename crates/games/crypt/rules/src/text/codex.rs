//! The tables as pages of the codex.

use engine::CodexEntry;
use engine::content::Handle;
use engine::text::sentence_case;

use crate::content::{Boon, EnemyKind, HeroKind, Phase, Ruleset, Skill, Terrain, WeaponKind};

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
    let lists_places = ruleset.tuning.switches.codex_lists_places;
    let mut pages = Vec::new();
    for hero in &ruleset.heroes {
        let page = page!(hero, "hero", "Heroes", hero_facts(hero));
        pages.push(CodexEntry {
            known: true,
            ..page
        });
    }
    for skill in &ruleset.skills {
        pages.push(page!(skill, "skill", "Skills", skill_facts(skill)));
    }
    for terrain in &ruleset.terrains {
        pages.push(page!(terrain, "terrain", "Ground", terrain_facts(terrain)));
    }
    for enemy in &ruleset.enemies {
        let kind = if enemy.is_boss() { "boss" } else { "enemy" };
        pages.push(page!(enemy, kind, "Enemies", enemy_facts(ruleset, enemy)));
    }
    for phase in ruleset.phases.iter().filter(|_| lists_places) {
        pages.push(page!(phase, "phase", "The Warden", phase_facts(phase)));
    }
    for weapon in &ruleset.weapons {
        pages.push(page!(weapon, "weapon", "Weapons", weapon_facts(weapon)));
    }
    for boon in &ruleset.boons {
        pages.push(page!(boon, "boon", "Boons", boon_facts(boon)));
    }
    for theme in ruleset.themes.iter().filter(|_| lists_places) {
        pages.push(page!(theme, "theme", "Themes", String::new()));
    }
    for room in ruleset.rooms.iter().filter(|_| lists_places) {
        pages.push(page!(room, "room", "Rooms", String::new()));
    }
    pages
}

fn hero_facts(hero: Handle<HeroKind>) -> String {
    let [first, second] = hero.skills.map(|skill| &skill.get().name);
    format!(
        "Health {}. Starts with {first}, {second} and the {}.",
        hero.health, hero.weapon.name
    )
}

fn skill_facts(skill: Handle<Skill>) -> String {
    let mut facts = vec![skill.recharge.text().to_owned()];
    if skill.reach > 1 {
        facts.push(format!("It reaches {} tiles.", skill.reach));
    }
    if skill.quick {
        facts.push("It takes no turn.".to_owned());
    }
    facts.join(" ")
}

fn terrain_facts(terrain: Handle<Terrain>) -> String {
    match terrain.damage() {
        0 => String::new(),
        damage => format!("It deals {damage} on floor 1, and more below."),
    }
}

fn boon_facts(boon: Handle<Boon>) -> String {
    let owner = boon.hero.map(|hero| format!("Only for the {}.", hero.name));
    let build = boon
        .build
        .map(|build| format!("{}: {}", build.name, build.hint));
    owner.into_iter().chain(build).collect::<Vec<_>>().join(" ")
}

fn enemy_facts(ruleset: &Ruleset, kind: Handle<EnemyKind>) -> String {
    let bands = ruleset
        .bands
        .iter()
        .filter(|band| band.members.contains(&kind));
    let widest =
        |(first, last): (i32, i32), (from, to): (i32, i32)| (first.min(from), last.max(to));
    let mut facts = Vec::new();
    match bands
        .map(|band| band.floors)
        .reduce(widest)
        .unwrap_or(kind.floors)
    {
        (0, _) => {}
        (first, last) if first == last => facts.push(format!("Floor {first}.")),
        (first, last) => facts.push(format!("Floors {first} to {last}.")),
    }
    facts.push(format!(
        "Base health {}, damage {}.",
        kind.health, kind.damage
    ));
    facts.push(format!("{}: {}", kind.mind.name(), kind.mind.text()));
    facts.extend(kind.quirks.iter().map(|quirk| quirk.text()));
    if !ruleset.tuning.switches.codex_lists_places {
        let phases = ruleset.phases.iter().filter(|phase| phase.belongs_to(kind));
        facts.extend(phases.map(|phase| format!("{}: {}", phase.name, phase.text)));
    }
    facts.join(" ")
}

fn phase_facts(phase: Handle<Phase>) -> String {
    format!("From {}% health", phase.below)
}

fn weapon_facts(kind: Handle<WeaponKind>) -> String {
    format!("Tier {}, damage {}", kind.index() + 1, kind.damage)
}
