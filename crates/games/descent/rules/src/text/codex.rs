//! The pages of the codex.

use engine::CodexEntry;

use crate::content::{ACTS, Badged, RELICS, Relic, SITES, TWISTS};
use crate::{Badge, HaltKind, Kind, RelicClass, heroes};

pub fn page_id(table: &str, id: &str) -> String {
    format!("{table}.{id}")
}

fn page(table: &str, section: &'static str, badge: Badge, facts: String) -> CodexEntry {
    CodexEntry {
        id: page_id(table, badge.id),
        section,
        sprite: badge.sprite.to_owned(),
        name: badge.name.to_owned(),
        text: badge.text.to_owned(),
        facts,
        known: false,
    }
}

pub fn entries() -> Vec<CodexEntry> {
    let mut pages = Vec::new();
    for hero in heroes() {
        let page = page("hero", "Heroes", hero.badge, hero.start);
        pages.push(CodexEntry {
            known: true,
            ..page
        });
    }
    pages.extend(RELICS.iter().map(relic_page));
    for twist in TWISTS.iter() {
        pages.push(page(
            "twist",
            "Twists",
            twist.badge(),
            by_game(twist.does.iter()),
        ));
    }
    for act in ACTS.iter() {
        pages.push(page("act", "Acts", act.badge(), String::new()));
        for boss in &act.bosses {
            let facts = format!("{}, in {}.", act.name, boss.game);
            pages.push(page("boss", "Guardians", boss.badge(), facts));
        }
    }
    for site in SITES.iter().filter(|site| site.kind != HaltKind::Spoils) {
        let choices: Vec<&str> = site
            .choices
            .iter()
            .map(|choice| choice.label.as_str())
            .collect();
        pages.push(page(
            "halt",
            "Halts",
            site.badge(),
            choices.join("; ") + ".",
        ));
    }
    pages
}

fn relic_page(relic: &'static Relic) -> CodexEntry {
    let section = match relic.class {
        RelicClass::Relic => "Relics",
        RelicClass::Cursed => "Cursed relics",
        RelicClass::Find => "Finds",
        RelicClass::Creed => "Creeds",
    };
    let creed = relic.creed.as_deref().and_then(Relic::named);
    let creed = creed.map(|creed| format!("Creed of {}. ", creed.name));
    let facts = format!(
        "{}{} {}",
        creed.unwrap_or_default(),
        by_game(relic.does_when.iter()),
        relic.always
    );
    let mut page = page("relic", section, relic.badge(), facts.trim_end().to_owned());
    // A build can be aimed for only if its prize is known.
    page.known = relic.class == RelicClass::Creed;
    page
}

fn by_game<'a>(does: impl Iterator<Item = (&'a Kind, &'a String)>) -> String {
    let lines: Vec<String> = does.map(|(game, does)| format!("{game}: {does}")).collect();
    lines.join(" ")
}
