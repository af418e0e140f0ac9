//! Which key does the work of which.

use std::collections::BTreeMap;

/// Keys with names longer than a character, other than the function keys. Arrows, Enter, Esc and Tab are not among
/// them: they always work the menus, so no binding can lock a player out.
const LONG_NAMES: [&str; 8] = [
    "Space",
    "Backspace",
    "Delete",
    "Insert",
    "Home",
    "End",
    "PageUp",
    "PageDown",
];
/// The others belong to the browser.
const FUNCTION_KEYS: [&str; 8] = ["F1", "F2", "F3", "F4", "F7", "F8", "F9", "F10"];

/// A rearrangement of the keyboard. Keys only ever swap, so each command keeps exactly one key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(BTreeMap<String, String>);

impl Bindings {
    /// From a profile's map of standard keys to chosen ones. What cannot be bound is left out.
    pub fn read(stored: &BTreeMap<String, String>) -> Self {
        let mut bindings = Self::default();
        for (standard, chosen) in stored {
            bindings.bind(standard, chosen);
        }
        bindings
    }

    pub fn into_stored(self) -> BTreeMap<String, String> {
        self.0
    }

    /// The name of a key that may be rebound, from that name in any case.
    pub fn name_of(key: &str) -> Option<String> {
        let mut letters = key.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            let mut capitals = letter.to_uppercase();
            return match (letter, capitals.next(), capitals.next()) {
                (' ', ..) => Some("Space".to_owned()),
                _ if letter.is_control() || letter.is_whitespace() => None,
                (_, Some(capital), None) => Some(capital.to_string()),
                _ => Some(key.to_owned()),
            };
        }
        let mut names = LONG_NAMES.into_iter().chain(FUNCTION_KEYS);
        names
            .find(|name| name.eq_ignore_ascii_case(key))
            .map(str::to_owned)
    }

    /// The key to press for what `standard` does out of the box.
    pub fn key_for<'a>(&'a self, standard: &'a str) -> &'a str {
        self.0.get(standard).map_or(standard, String::as_str)
    }

    /// The standard key whose work `pressed` does.
    pub fn meaning_of<'a>(&'a self, pressed: &'a str) -> &'a str {
        let found = self.0.iter().find(|(_, chosen)| *chosen == pressed);
        found.map_or(pressed, |(standard, _)| standard)
    }

    /// Gives `standard`'s work to `chosen`, whose own work moves to the key that this frees. Says whether it could.
    pub fn bind(&mut self, standard: &str, chosen: &str) -> bool {
        let (Some(standard), Some(chosen)) = (Self::name_of(standard), Self::name_of(chosen))
        else {
            return false;
        };
        let freed = self.key_for(&standard).to_owned();
        let displaced = self.meaning_of(&chosen).to_owned();
        self.0.insert(displaced, freed);
        self.0.insert(standard, chosen);
        self.0.retain(|standard, chosen| standard != chosen);
        true
    }
}
