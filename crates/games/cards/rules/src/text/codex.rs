//! The tables as pages of the codex.

use engine::CodexEntry;

use super::{Breed, Scale};
use crate::{Card, TOP_LEVEL};

pub fn codex() -> Vec<CodexEntry> {
    let cards = Card::all().map(card_page);
    cards.chain(Breed::all().iter().map(enemy_page)).collect()
}

fn card_page(card: Card) -> CodexEntry {
    let kind = card.kind();
    let mut facts = format!("Rarity: {}. {}", kind.rarity.name(), card.describe());
    if kind.has_levels() {
        let best = card.at_level(TOP_LEVEL).describe();
        facts += &format!(" At level {TOP_LEVEL}: {best}");
    }
    CodexEntry {
        id: kind.codex_id(),
        section: "Cards",
        sprite: kind.sprite(),
        name: kind.name.clone(),
        text: kind.text.clone(),
        facts,
        known: false,
    }
}

fn enemy_page(breed: &Breed) -> CodexEntry {
    let span = |scale: &Scale| format!("{} to {}", scale.at(1), scale.at(TOP_LEVEL));
    let drops = breed.drops.weights().iter();
    let drops: Vec<&str> = drops.map(|(card, _)| card.kind().name.as_str()).collect();
    CodexEntry {
        id: breed.codex_id(),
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
