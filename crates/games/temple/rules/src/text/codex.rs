//! The pages of the codex.

use engine::CodexEntry;

use crate::content::Ruleset;
use crate::rules::shop::Ware;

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
    let stones = ruleset.stones.iter().map(|stone| CodexEntry {
        id: stone.id.clone(),
        kind: "stone",
        section: "Special stones",
        sprite: stone.sprite(),
        name: stone.name.clone(),
        text: stone.text.clone(),
        facts: String::new(),
        known: false,
    });
    let tools = ruleset.tools.iter().map(Ware::Tool);
    let wares = tools.chain(ruleset.blessings.iter().map(Ware::Blessing));
    let in_chambers = things.chain(ideas).chain(stones);
    let in_shops = wares.map(ware_entry).chain(vases);
    in_chambers.chain(in_shops).chain(wings).collect()
}

fn ware_entry(ware: Ware) -> CodexEntry {
    let (kind, section) = match ware {
        Ware::Tool(_) => ("tool", "Tools"),
        Ware::Blessing(_) => ("blessing", "Blessings"),
    };
    CodexEntry {
        id: ware.id().to_owned(),
        kind,
        section,
        sprite: ware.sprite(),
        name: ware.name().to_owned(),
        text: ware.text(),
        facts: format!("{} mana", ware.price()),
        known: false,
    }
}
