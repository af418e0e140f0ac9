//! The tables as pages of the codex.

use engine::CodexEntry;
use engine::content::Handle;

use crate::content::{Breed, Card, Ruleset, Scale, TOP_LEVEL};

pub fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let cards = ruleset.cards().map(card_page);
    let enemies = ruleset.breeds.iter().map(enemy_page);
    cards.chain(enemies).collect()
}

fn card_page(card: Card) -> CodexEntry {
    let kind = card.kind();
    let mut facts = format!("Rarity: {}. {}", kind.rarity.name(), card.describe());
    if kind.has_levels() {
        let best = card.at_level(TOP_LEVEL).describe();
        facts += &format!(" At level {TOP_LEVEL}: {best}");
    }
    CodexEntry {
        id: card.handle().codex_id(),
        kind: "card",
        section: "Cards",
        sprite: kind.sprite(),
        name: kind.name.clone(),
        text: kind.text.clone(),
        facts,
        known: false,
    }
}

fn enemy_page(breed: Handle<Breed>) -> CodexEntry {
    let span = |scale: &Scale| format!("{} to {}", scale.at(1), scale.at(TOP_LEVEL));
    let drops = breed.drops.weights().iter();
    let drops: Vec<&str> = drops.map(|(kind, _)| kind.name.as_str()).collect();
    CodexEntry {
        id: breed.codex_id(),
        kind: if breed.is_boss() { "boss" } else { "enemy" },
        section: "Enemies",
        sprite: breed.sprite(),
        name: breed.title(),
        text: breed.text.clone(),
        facts: format!(
            "Health {}, damage {}. Drops ({}%): {}.",
            span(&breed.health),
            span(&breed.damage),
            breed.drops.chance(),
            drops.join(", ")
        ),
        known: false,
    }
}
