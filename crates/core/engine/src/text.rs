//! Numbers and words as the page writes them.

use crate::Millis;

/// `4:07`, or `1:04:07`.
pub fn clock(millis: Millis) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// With its first letter in upper case, and underscores as spaces.
pub fn capitalised(text: &str) -> String {
    sentence_case(&text.replace('_', " "))
}

/// With its first letter in upper case, and nothing else changed.
pub fn sentence_case(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "a rat", or "an imp".
pub fn with_article(name: &str) -> String {
    let is_vowel = |letter: char| "aeiou".contains(letter.to_ascii_lowercase());
    let article = if name.starts_with(is_vowel) {
        "an"
    } else {
        "a"
    };
    format!("{article} {name}")
}

/// Such as "1 row" or "2 rows".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_hours_only_when_there_are_some() {
        assert_eq!(clock(59_999), "0:59");
        assert_eq!(clock(247_000), "4:07");
        assert_eq!(clock(3_847_000), "1:04:07");
    }

    #[test]
    fn a_vowel_takes_an() {
        assert_eq!(with_article("rat"), "a rat");
        assert_eq!(with_article("Imp"), "an Imp");
    }

    #[test]
    fn ids_read_as_words() {
        assert_eq!(capitalised("slain by a cave_rat"), "Slain by a cave rat");
        assert_eq!(capitalised(""), "");
    }
}
