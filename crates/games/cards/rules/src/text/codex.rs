//! The tables as pages of the codex.

use engine::CodexEntry;
use engine::content::Handle;
use engine::text::sentence_case;

use crate::content::{Breed, Card, Ruleset, Scale, StartingDeck, TOP_LEVEL};

pub fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let decks = ruleset.decks.iter().map(deck_page);
    let cards = ruleset.cards().map(card_page);
    let enemies = ruleset.breeds.iter().map(enemy_page);
    decks.chain(cards).chain(enemies).collect()
}

fn deck_page(deck: Handle<StartingDeck>) -> CodexEntry {
    let stack = |run: &[Card]| match run.len() {
        1 => run[0].name(),
        count => format!("{} ×{count}", run[0].name()),
    };
    let stacks: Vec<String> = deck.cards.chunk_by(Card::eq).map(stack).collect();
    CodexEntry {
        id: deck.codex_id(),
        kind: "deck",
        section: "Decks",
        sprite: deck.emblem.sprite(),
        name: deck.name.clone(),
        text: deck.text.clone(),
        facts: format!("{}.", stacks.join(", ")),
        known: true,
    }
}

fn card_page(card: Card) -> CodexEntry {
    let kind = card.kind();
    let mut facts = Vec::new();
    facts.extend(kind.suit.map(|suit| format!("Suit: {}.", suit.name())));
    facts.extend((kind.families.iter()).map(|family| format!("{}.", sentence_case(family.name()))));
    facts.push(format!("Rarity: {}.", kind.rarity.name()));
    facts.push(card.describe());
    if kind.has_levels() {
        let best = card.at_level(TOP_LEVEL).describe();
        facts.push(format!("At level {TOP_LEVEL}: {best}"));
    }
    CodexEntry {
        id: card.handle().codex_id(),
        kind: "card",
        section: "Cards",
        sprite: kind.sprite(),
        name: kind.name.clone(),
        text: kind.text.clone(),
        facts: facts.join(" "),
        known: false,
    }
}

fn enemy_page(breed: Handle<Breed>) -> CodexEntry {
    let span = |scale: &Scale| match (scale.at(1), scale.at(TOP_LEVEL)) {
        (least, most) if least == most => format!("{least} on normal"),
        (least, most) => format!("{least} to {most}"),
    };
    let drops = breed.drops.weights().iter();
    let drops: Vec<&str> = drops.map(|(kind, _)| kind.name.as_str()).collect();
    let drops = match breed.drops.chance() {
        100 => format!("Drops: {}.", drops.join(", ")),
        chance => format!("Drops ({chance}%): {}.", drops.join(", ")),
    };
    let (health, damage) = (span(&breed.health), span(&breed.damage));
    CodexEntry {
        id: breed.codex_id(),
        kind: if breed.is_boss() { "boss" } else { "enemy" },
        section: "Enemies",
        sprite: breed.sprite(),
        name: breed.title(),
        text: breed.text.clone(),
        facts: format!("Health {health}, damage {damage}. {drops}"),
        known: false,
    }
}
