//! The pages of the codex.

use std::collections::BTreeMap;

use engine::CodexEntry;
use engine::content::Handle;

use crate::content::{
    Act, Badge, Badged, Boss, Kind, Origin, Relic, RelicClass, Ruleset, Site, Twist,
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
    pages.retain(|page| ruleset.tuning.lists(page.kind));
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
    let section = match relic.class {
        RelicClass::Relic => "Relics",
        RelicClass::Cursed => "Cursed relics",
        RelicClass::Find | RelicClass::Leak => "Finds",
        RelicClass::Creed => "Creeds",
    };
    let page = page(relic.codex_id(), relic.codex_kind(), section, relic.badge());
    if !relic.rule.is_empty() {
        return CodexEntry {
            text: relic.rule.clone(),
            facts: relic_facts(&relic),
            ..page
        };
    }
    let creed = relic
        .creed
        .map(|creed| format!("Creed of {}. ", creed.name));
    let (creed, does) = (creed.unwrap_or_default(), by_game(&relic.here));
    let facts = format!("{creed}{does} {}", relic.always);
    CodexEntry {
        facts: facts.trim_end().to_owned(),
        // A build can be aimed for only if its prize is known.
        known: relic.class == RelicClass::Creed,
        ..page
    }
}

/// For a relic whose page gives its one sentence.
fn relic_facts(relic: &Relic) -> String {
    let games = Kind::ALL
        .iter()
        .filter(|game| relic.here.contains_key(game));
    let games: Vec<&str> = games.map(|game| game.about().name).collect();
    let mut facts = format!("{} Acts in {}.", relic.text, games.join(", "));
    if !relic.gloss.is_empty() {
        facts += &format!(" {}", relic.gloss.join(" "));
    }
    if let Some(creed) = relic.creed {
        facts += &format!(" Three of the {} creed add: {}", creed.name, creed.rule);
    }
    facts
}

fn twist_page(twist: Handle<Twist>) -> CodexEntry {
    CodexEntry {
        facts: format!("{} {}", twist.rule, by_game(&twist.bends))
            .trim()
            .to_owned(),
        ..page(twist.codex_id(), "twist", "Twists", twist.badge())
    }
}

fn boss_page(act: &Act, boss: &'static Boss) -> CodexEntry {
    CodexEntry {
        facts: match (boss.game, boss.twist) {
            (Some(game), _) => format!("{}, in {game}.", act.name),
            (None, Some(twist)) => format!("{}, in any game. Brings {}.", act.name, twist.name),
            (None, None) => format!("{}, in any game.", act.name),
        },
        ..page(boss.codex_id(), "boss", "Guardians", boss.badge())
    }
}

fn halt_page(site: Handle<Site>) -> CodexEntry {
    let labels = site.choices.iter().map(|choice| choice.label.as_str());
    CodexEntry {
        facts: labels.collect::<Vec<_>>().join("; ") + ".",
        ..page(site.codex_id(), site.codex_kind(), "Halts", site.badge())
    }
}

fn by_game(does: &BTreeMap<Kind, String>) -> String {
    let lines = does.iter().map(|(game, does)| format!("{game}: {does}"));
    lines.collect::<Vec<_>>().join(" ")
}
