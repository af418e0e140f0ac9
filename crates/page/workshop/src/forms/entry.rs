//! What an entry is shown by.

use leptos::prelude::*;
use tables::Node;
use ui::text::capitalised;

use crate::work::Work;

pub fn name_of(entry: &Node) -> String {
    let name = entry.field("name").map(|name| name.text.as_str());
    capitalised(&name.or(entry.id()).unwrap_or_default().replace('_', " "))
}

/// The sprite that it names, or else the one that is named after it, as `cards.face_slash` is.
pub fn sprite_of(work: Work, entry: &Node) -> Option<String> {
    let sheet = work.studio.painted.read_untracked();
    if let Some(named) = entry.field("sprite") {
        return sheet.get(&named.text).map(|sprite| sprite.id.clone());
    }
    let id = entry.field("name").and(entry.id())?;
    let owner = format!("{}.", work.screen.id());
    let is_its = |sprite: &&str| {
        let prefix = sprite
            .strip_prefix(&owner)
            .and_then(|rest| rest.strip_suffix(id));
        prefix.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('_'))
    };
    let candidates = sheet
        .sprites()
        .map(|sprite| sprite.id.as_str())
        .filter(is_its);
    candidates
        .min_by_key(|sprite| sprite.len())
        .map(str::to_owned)
}
