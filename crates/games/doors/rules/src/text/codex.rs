//! The codex: a page for each class, monster, item and room.

use engine::CodexEntry;

use crate::content::content;
use crate::{Item, Kind, Rarity};

fn page(
    section: &'static str,
    id: &str,
    sprite: String,
    name: &str,
    text: &str,
    facts: String,
) -> CodexEntry {
    CodexEntry {
        id: id.to_owned(),
        section,
        sprite,
        name: name.to_owned(),
        text: text.to_owned(),
        facts,
        known: section == "Classes",
    }
}

pub(crate) fn entries() -> Vec<CodexEntry> {
    let content = content();
    let classes = content.classes.iter().map(|class| {
        page(
            "Classes",
            &class.id,
            class.sprite(),
            &class.name,
            &class.text,
            class.stats.to_string(),
        )
    });
    let monsters = content.monsters.iter().map(|monster| {
        let facts = format!("depth {}; {}", monster.depth, monster.stats);
        page(
            "Monsters",
            &monster.id,
            monster.sprite(),
            &monster.name,
            &monster.text,
            facts,
        )
    });
    let items = Item::all().map(|item| {
        let section = match item.kind {
            _ if item.rarity == Rarity::Artifact => "Artifacts",
            Kind::Gear(_) => "Gear",
            _ => "Items",
        };
        page(
            section,
            &item.id,
            item.sprite(),
            &item.name,
            &item.text,
            item.facts(),
        )
    });
    let rooms = content.templates.iter();
    let rooms = rooms.map(|room| {
        page(
            "Rooms",
            &room.id,
            room.sprite(),
            &room.name,
            &room.text,
            String::new(),
        )
    });
    classes.chain(monsters).chain(items).chain(rooms).collect()
}
