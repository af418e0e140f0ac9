//! Small helpers for sentences.

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "an ogre", "a rat", or "the Warden" for a proper name.
pub fn with_article(name: &str) -> String {
    let article = match name.chars().next() {
        Some('a' | 'e' | 'i' | 'o' | 'u') => "an",
        Some(first) if first.is_uppercase() => "the",
        _ => "a",
    };
    format!("{article} {name}")
}
