//! A run's hero and rewards, as the codex of its edition `game` tells them.

use engine::text::capitalised;
use engine::{AnyGame, AnyRun, CodexEntry, OptionSpec, Options};

use crate::choices;

/// A card for each choice of the edition's hero, class or deck; `None` for one that has no entry.
pub fn heroes(game: &dyn AnyGame) -> Vec<Option<CodexEntry>> {
    let Some(spec) = game.edition().hero_option() else {
        return Vec::new();
    };
    let codex = game.codex();
    let entry = |choice: &&str| {
        let prefixed = format!("{}.{choice}", spec.key);
        find(&codex, &prefixed).or_else(|| find(&codex, choice))
    };
    spec.kind.choices().iter().map(entry).collect()
}

/// The hero, if the edition has a choice of them, and then the rewards held.
pub fn of(game: &dyn AnyGame, run: &dyn AnyRun) -> Vec<CodexEntry> {
    let (codex, held) = (game.codex(), run.report().build);
    let rewards = held.iter().filter_map(|id| find(&codex, id));
    hero(game, run.options())
        .into_iter()
        .chain(rewards)
        .collect()
}

/// What players call the value that `options` give to `spec`.
pub fn choice_name(game: &dyn AnyGame, spec: &OptionSpec, options: &Options) -> String {
    if game.edition().hero == Some(spec.key)
        && let Some(entry) = hero(game, options)
    {
        return entry.name;
    }
    match choices::picked(spec, options) {
        Some(index) => capitalised(spec.kind.choices()[index]),
        None if options.get(spec.key).is_empty() => String::new(),
        None => "Custom".to_owned(),
    }
}

fn hero(game: &dyn AnyGame, options: &Options) -> Option<CodexEntry> {
    let index = choices::picked(game.edition().hero_option()?, options)?;
    heroes(game).swap_remove(index)
}

fn find(codex: &[CodexEntry], id: &str) -> Option<CodexEntry> {
    codex.iter().find(|entry| entry.id == id).cloned()
}
