//! The pages of the codex.

use std::collections::BTreeMap;

use engine::CodexEntry;
use engine::content::Handle;

use crate::content::{
    Act, Badge, Badged, Boss, HaltKind, Kind, Origin, Relic, RelicClass, Ruleset, Site, Twist,
};
use crate::view::HeroCard;

pub fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let mut pages: Vec<CodexEntry> = ruleset.heroes.iter().map(hero_page).collect();
    pages.extend(ruleset.relics.iter().map(relic_page));
    pages.extend(ruleset.twists.iter().map(twist_page));
    for act in &ruleset.acts {
        pages.push(page(act.codex_id(), "act", "Acts", act.badge()));
        pages.extend(act.get().bosses.iter().map(|boss| boss_page(&act, boss)));
    }
    pages.extend(ruleset.mapped_sites().map(halt_page));
    pages
}

fn page(id: String, kind: &'static str, section: &'static str, badge: Badge) -> CodexEntry {
    CodexEntry {
        id,
        kind,
        section,
        sprite: badge.sprite.to_owned(),
        name: badge.name.to_owned(),
        text: badge.text.to_owned(),
        facts: String::new(),
        known: false,
    }
}

fn hero_page(origin: Handle<Origin>) -> CodexEntry {
    CodexEntry {
        facts: HeroCard::of(origin).start,
        known: true,
        ..page(origin.codex_id(), "hero", "Heroes", origin.badge())
    }
}

fn relic_page(relic: Handle<Relic>) -> CodexEntry {
    let (kind, section) = match relic.class {
        RelicClass::Relic => ("relic", "Relics"),
        RelicClass::Cursed => ("relic", "Cursed relics"),
        RelicClass::Find => ("find", "Finds"),
        RelicClass::Creed => ("creed", "Creeds"),
    };
    let creed = relic
        .creed
        .map(|creed| format!("Creed of {}. ", creed.name));
    let (creed, does) = (creed.unwrap_or_default(), by_game(&relic.does_when));
    let facts = format!("{creed}{does} {}", relic.always);
    CodexEntry {
        facts: facts.trim_end().to_owned(),
        // A build can be aimed for only if its prize is known.
        known: relic.class == RelicClass::Creed,
        ..page(relic.codex_id(), kind, section, relic.badge())
    }
}

fn twist_page(twist: Handle<Twist>) -> CodexEntry {
    CodexEntry {
        facts: by_game(&twist.does),
        ..page(twist.codex_id(), "twist", "Twists", twist.badge())
    }
}

fn boss_page(act: &Act, boss: &'static Boss) -> CodexEntry {
    CodexEntry {
        facts: format!("{}, in {}.", act.name, boss.game),
        ..page(boss.codex_id(), "boss", "Guardians", boss.badge())
    }
}

fn halt_page(site: Handle<Site>) -> CodexEntry {
    let kind = match site.kind {
        HaltKind::Event => "event",
        _ => "halt",
    };
    let labels = site.choices.iter().map(|choice| choice.label.as_str());
    CodexEntry {
        facts: labels.collect::<Vec<_>>().join("; ") + ".",
        ..page(site.codex_id(), kind, "Halts", site.badge())
    }
}

fn by_game(does: &BTreeMap<Kind, String>) -> String {
    let lines = does.iter().map(|(game, does)| format!("{game}: {does}"));
    lines.collect::<Vec<_>>().join(" ")
}
