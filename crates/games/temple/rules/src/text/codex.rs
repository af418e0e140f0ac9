//! The pages of the codex.

use engine::CodexEntry;

use crate::Page;
use crate::content::{LORE, VASES, WINGS};

pub(crate) fn entries() -> Vec<CodexEntry> {
    let page = |section, known, page: &Page| CodexEntry {
        id: page.id.clone(),
        section,
        sprite: page.sprite.clone(),
        name: page.name.clone(),
        text: page.text.clone(),
        facts: String::new(),
        known,
    };
    let things = LORE
        .things
        .iter()
        .map(|thing| page("The temple", true, thing));
    let ideas = LORE.ideas.iter().map(|idea| page("Ideas", false, idea));
    let vases = VASES.iter().map(|vase| CodexEntry {
        id: vase.id.clone(),
        section: "Vases",
        sprite: vase.sprite(),
        name: vase.name.clone(),
        text: vase.text.clone(),
        facts: vase.odds(),
        known: false,
    });
    let wings = WINGS.iter().map(|wing| CodexEntry {
        id: wing.id.clone(),
        section: "Wings",
        sprite: wing.sprite("frieze"),
        name: wing.name.clone(),
        text: wing.text.clone(),
        facts: String::new(),
        known: false,
    });
    things.chain(ideas).chain(vases).chain(wings).collect()
}
