//! The pages of the codex.

use engine::CodexEntry;

use crate::content::Ruleset;

pub(crate) fn entries(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let things = ruleset.things.iter().map(|thing| CodexEntry {
        id: thing.id.clone(),
        kind: "thing",
        section: "The temple",
        sprite: thing.sprite.clone(),
        name: thing.name.clone(),
        text: thing.text.clone(),
        facts: String::new(),
        known: true,
    });
    let ideas = ruleset.ideas.iter().map(|idea| CodexEntry {
        id: idea.id.clone(),
        kind: "idea",
        section: "Ideas",
        sprite: idea.sprite.clone(),
        name: idea.name.clone(),
        text: idea.text.clone(),
        facts: String::new(),
        known: false,
    });
    let vases = ruleset.vases.iter().map(|vase| CodexEntry {
        id: vase.id.clone(),
        kind: "vase",
        section: "Vases",
        sprite: vase.sprite(),
        name: vase.name.clone(),
        text: vase.text.clone(),
        facts: vase.odds(),
        known: false,
    });
    let wings = ruleset.wings.iter().map(|wing| CodexEntry {
        id: wing.id.clone(),
        kind: "wing",
        section: "Wings",
        sprite: wing.sprite("frieze"),
        name: wing.name.clone(),
        text: wing.text.clone(),
        facts: String::new(),
        known: false,
    });
    things.chain(ideas).chain(vases).chain(wings).collect()
}
