//! The names that players give themselves.

pub const MAX_NAME_CHARS: usize = 24;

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
    c.is_whitespace()
        || matches!(
            c,
            '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        )
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2065}')
        || matches!(
            c,
            '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        )
        || matches!(c, '\u{e0000}'..='\u{e0fff}')
}
