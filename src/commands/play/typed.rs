//! Finding the action that a player meant, and listing those on offer.

use engine::{AnyRun, Choice};

/// Up to this many actions are listed one by one. More are grouped by their first word.
const SHORT_LIST: usize = 12;
/// Up to this many actions that share a first word are still listed one by one.
const SMALL_GROUP: usize = 4;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotUnderstood {
    #[error("`{0:.40}` is not an action now. Type `actions` for those that are, or `help`.")]
    Unknown(String),
    #[error("Which one? {0}")]
    Ambiguous(String),
}

/// The encoded move for an action's whole text, its shortcut, or the starts of its words.
pub fn understand(run: &dyn AnyRun, typed: &str) -> Result<Vec<u8>, NotUnderstood> {
    let (mut choices, wanted) = (run.choices(), words(typed));
    if let Some(choice) = choices.iter().find(|choice| words(&choice.text) == wanted) {
        return Ok(choice.encoded.clone());
    }
    if let Some(encoded) = run
        .shortcut(typed)
        .or_else(|| run.shortcut(&typed.to_lowercase()))
    {
        return Ok(encoded);
    }
    // The last choice is giving up, which a slip of the finger must not do.
    choices.pop();
    // "move n" is tried from each action's first word, and then "north" from its second.
    for skipped in [0, 1] {
        let fits = |choice: &&Choice| {
            abbreviates(&wanted, words(&choice.text).get(skipped..).unwrap_or(&[]))
        };
        let fitting: Vec<Choice> = choices.iter().filter(fits).cloned().collect();
        match &fitting[..] {
            [] => {}
            [only] => return Ok(only.encoded.clone()),
            several => return Err(NotUnderstood::Ambiguous(in_brief(run, several).join(", "))),
        }
    }
    Err(NotUnderstood::Unknown(typed.to_owned()))
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// A number must be whole: `open 1` never means `open 12`.
fn abbreviates(typed: &[String], full: &[String]) -> bool {
    let starts = |(part, word): (&String, &String)| {
        let cuts_a_number = |rest: &str| {
            part.ends_with(|c: char| c.is_ascii_digit())
                && rest.starts_with(|c: char| c.is_ascii_digit())
        };
        word.strip_prefix(part.as_str())
            .is_some_and(|rest| !cuts_a_number(rest))
    };
    (1..=full.len()).contains(&typed.len()) && typed.iter().zip(full).all(starts)
}

/// Each action, with its one-key shortcut if it has one.
pub fn in_full(run: &dyn AnyRun, choices: &[Choice]) -> Vec<String> {
    let keys = ('a'..='z').chain('!'..='`');
    let shortcuts: Vec<(char, Vec<u8>)> = keys
        .filter_map(|key| Some((key, run.shortcut(&key.to_string())?)))
        .collect();
    let label = |choice: &Choice| match shortcuts
        .iter()
        .find(|(_, encoded)| *encoded == choice.encoded)
    {
        Some((key, _)) => format!("{} [{key}]", choice.text),
        None => choice.text.clone(),
    };
    choices.iter().map(label).collect()
}

/// The same, but in a long list one example stands for the many that start with the same word.
pub fn in_brief(run: &dyn AnyRun, choices: &[Choice]) -> Vec<String> {
    let labels = in_full(run, choices);
    if labels.len() <= SHORT_LIST {
        return labels;
    }
    let mut groups: Vec<Vec<String>> = Vec::new();
    for label in labels {
        let same_verb =
            |group: &&mut Vec<String>| group[0].split(' ').next() == label.split(' ').next();
        match groups.iter_mut().find(same_verb) {
            Some(group) => group.push(label),
            None => groups.push(vec![label]),
        }
    }
    let shorten = |group: Vec<String>| match group.len() {
        ..=SMALL_GROUP => group,
        count => vec![format!("{} (and {} more like it)", group[0], count - 1)],
    };
    groups.into_iter().flat_map(shorten).collect()
}
