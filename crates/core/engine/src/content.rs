//! Reading the tables that are compiled into a game.

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

/// Parses an embedded RON table. `Some(..)` may be left out in it.
///
/// # Panics
/// With the file, line and cause, if the table is malformed: any test of the game then fails.
pub fn table<T: DeserializeOwned>(file: &str, text: &str) -> T {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .from_str(text)
        .unwrap_or_else(|error| panic!("{file}:{error}"))
}

/// A fault for each id that stands in `ids` more than once.
pub fn repeated_ids<'a>(kind: &str, ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut seen = std::collections::BTreeSet::new();
    ids.into_iter()
        .filter(|id| !seen.insert(*id))
        .map(|id| format!("{kind} `{id}` is defined twice"))
        .collect()
}

/// A name from a table, fit to start a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
