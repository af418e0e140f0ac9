//! Small helpers for sentences.

/// "an ogre", "a rat", or "the Warden" for a proper name.
pub fn with_article(name: &str) -> String {
    let article = match name.chars().next() {
        Some('a' | 'e' | 'i' | 'o' | 'u') => "an",
        Some(first) if first.is_uppercase() => "the",
        _ => "a",
    };
    format!("{article} {name}")
}
