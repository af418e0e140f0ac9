//! The names that players give themselves.

use std::ops::RangeInclusive;

pub const MAX_NAME_CHARS: usize = 24;

/// Unicode's `Default_Ignorable_Code_Point`, whole. A library's tables would cost the page far more.
const DEFAULT_IGNORABLE: [RangeInclusive<char>; 17] = [
    '\u{ad}'..='\u{ad}',
    '\u{34f}'..='\u{34f}',
    '\u{61c}'..='\u{61c}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{200b}'..='\u{200f}',
    '\u{202a}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{feff}'..='\u{feff}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{fff0}'..='\u{fff8}',
    '\u{1bca0}'..='\u{1bca3}',
    '\u{1d173}'..='\u{1d17a}',
    '\u{e0000}'..='\u{e0fff}',
];

/// Neither spaces nor ignorable, and yet without ink.
const DRAWN_BLANK: [RangeInclusive<char>; 5] = [
    // The empty Braille cell.
    '\u{2800}'..='\u{2800}',
    // The stand-in for an embedded object.
    '\u{fffc}'..='\u{fffc}',
    // The format controls and blanks of hieroglyphs.
    '\u{13430}'..='\u{13442}',
    // The Khitan filler.
    '\u{16fe4}'..='\u{16fe4}',
    // The null notehead.
    '\u{1d159}'..='\u{1d159}',
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("A name needs at least one visible character.")]
    Empty,
    #[error("A name has at most {MAX_NAME_CHARS} characters.")]
    TooLong,
    #[error("A name cannot hold control or text-direction characters.")]
    Control,
}

/// The name without the spaces around it. It is text: whoever shows it must not read it as markup.
pub fn clean_name(typed: &str) -> Result<&str, BadName> {
    if typed.chars().any(is_control) {
        return Err(BadName::Control);
    }
    let name = typed.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if name.chars().all(is_blank) {
        Err(BadName::Empty)
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(BadName::TooLong)
    } else {
        Ok(name)
    }
}

/// Would break a line, or reorder the text around the name.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
        )
        || matches!(c, '\u{2066}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

/// Draws nothing by itself. Joiners and selectors are among these, and some scripts need them.
fn is_blank(c: char) -> bool {
    let mut ranges = DEFAULT_IGNORABLE.iter().chain(&DRAWN_BLANK);
    c.is_whitespace() || ranges.any(|range| range.contains(&c))
}
