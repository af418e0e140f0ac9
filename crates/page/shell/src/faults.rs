//! Errors that quote what was typed or pasted.

/// In characters: the longest message that is left whole, and what is kept of a longer one.
const LONGEST: usize = 280;
const HEAD: usize = 60;
const TAIL: usize = 140;

/// Short enough to be read whole. An error names its subject at the start and its remedy at the end, so
/// the middle goes.
pub fn abridged(message: &str) -> String {
    let length = message.chars().count();
    if length <= LONGEST {
        return message.to_owned();
    }
    let head: String = message.chars().take(HEAD).collect();
    let tail: String = message.chars().skip(length - TAIL).collect();
    format!("{head}…{tail}")
}
