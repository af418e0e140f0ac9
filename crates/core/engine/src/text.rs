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
    crate::content::capitalised(&text.replace('_', " "))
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
    fn ids_read_as_words() {
        assert_eq!(capitalised("slain by a cave_rat"), "Slain by a cave rat");
        assert_eq!(capitalised(""), "");
    }
}
