//! The codex: a page for each class, monster, item and room.

use engine::CodexEntry;
use engine::content::Handle;

use crate::content::{Class, Item, Kind, Monster, Rank, Rarity, Ruleset, Template};

pub fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let classes = ruleset.classes.iter().map(class_page);
    let monsters = ruleset.monsters.iter().map(monster_page);
    let items = ruleset.items.iter().map(|item| item_page(ruleset, item));
    let rooms = ruleset.templates.iter().map(room_page);
    classes.chain(monsters).chain(items).chain(rooms).collect()
}

fn class_page(class: Handle<Class>) -> CodexEntry {
    CodexEntry {
        id: class.id.clone(),
        kind: "class",
        section: "Classes",
        sprite: class.sprite(),
        name: class.name.clone(),
        text: class.text.clone(),
        facts: class.stats.to_string(),
        known: true,
    }
}

fn monster_page(monster: Handle<Monster>) -> CodexEntry {
    let kind = match monster.rank {
        Rank::Boss => "boss",
        _ => "enemy",
    };
    CodexEntry {
        id: monster.id.clone(),
        kind,
        section: "Monsters",
        sprite: monster.sprite(),
        name: monster.name.clone(),
        text: monster.text.clone(),
        facts: format!("depth {}; {}", monster.depth, monster.stats),
        known: false,
    }
}

fn item_page(ruleset: &Ruleset, item: Handle<Item>) -> CodexEntry {
    let section = match item.kind {
        Kind::Charm if ruleset.stakes().is_some() => "Charms",
        _ if item.rarity == Rarity::Artifact => "Artifacts",
        Kind::Gear(_) => "Gear",
        _ => "Items",
    };
    CodexEntry {
        id: item.id.clone(),
        kind: item.kind.id(),
        section,
        sprite: item.sprite(),
        name: item.name.clone(),
        text: item.text.clone(),
        facts: ruleset.facts(item),
        known: false,
    }
}

fn room_page(room: Handle<Template>) -> CodexEntry {
    CodexEntry {
        id: room.id.clone(),
        kind: "room",
        section: "Rooms",
        sprite: room.sprite(),
        name: room.name.clone(),
        text: room.text.clone(),
        facts: String::new(),
        known: false,
    }
}
