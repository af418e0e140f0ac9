//! Which field a fault in a RON file lies in.
//!
//! It is read from the text, since tracking it while parsing is compiled again for every type of every table.

/// A bracket that is still open.
struct Level<'a> {
    /// The name before a parenthesis, such as an enum's variant.
    name: Option<&'a str>,
    is_list: bool,
    commas: usize,
    /// The field or map key whose value is being read.
    key: Option<&'a str>,
}

/// The path to the value that `before` ends in, such as `[3].drops[0]`. It is empty for the whole file.
/// With `is_whole_entry`, the path stops short of the field.
pub(super) fn path_to_end(before: &str, is_whole_entry: bool) -> String {
    let mut levels = open_levels(before);
    if is_whole_entry && let Some(level) = levels.last_mut() {
        level.key = None;
    }
    let mut path = String::new();
    for level in levels {
        for name in [level.name, level.key].into_iter().flatten() {
            path += &format!(".{name}");
        }
        if level.is_list {
            path += &format!("[{}]", level.commas);
        }
    }
    path.trim_start_matches('.').to_owned()
}

fn open_levels(mut text: &str) -> Vec<Level<'_>> {
    let mut levels: Vec<Level<'_>> = Vec::new();
    let mut word = None;
    while let Some((token, rest)) = next_token(text) {
        text = rest;
        let previous = word.take();
        match (token, levels.last_mut()) {
            ("(" | "[" | "{", _) => levels.push(Level {
                name: previous.filter(|name| *name != "Some"),
                is_list: token == "[",
                commas: 0,
                key: None,
            }),
            (")" | "]" | "}", _) => _ = levels.pop(),
            (":", Some(level)) => level.key = previous,
            (",", Some(level)) => {
                level.commas += 1;
                level.key = None;
            }
            _ => word = Some(token.trim_matches('"')),
        }
    }
    levels
}

/// A string, a word or one other character, and the text after it.
fn next_token(text: &str) -> Option<(&str, &str)> {
    let text = after_comments(text)?;
    let first = text.chars().next()?;
    let is_of_word = |character: char| character.is_alphanumeric() || character == '_';
    let length = if let Some(raw) = text.strip_prefix("r#\"") {
        raw.find("\"#")? + "r#\"\"#".len()
    } else if first == '"' || first == '\'' {
        quoted_length(text, first)?
    } else if is_of_word(first) {
        text.find(|character| !is_of_word(character))?
    } else {
        first.len_utf8()
    };
    Some(text.split_at(length))
}

fn after_comments(mut text: &str) -> Option<&str> {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return Some(text),
        };
        text = text.split_once(end)?.1;
    }
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next(),
            (at, character) if character == quote => return Some(at + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::path_to_end;

    #[test]
    fn brackets_and_commas_in_strings_and_comments_are_no_structure() {
        let before = r##"[ // one, (two
            (text: "a \" [, b", glyph: '(', map: r#"#"[,"#), /* ], */
            (deeds: [Heal(2), Grant(Some("luck""##;
        assert_eq!(path_to_end(before, false), "[1].deeds[1].Grant");
    }

    #[test]
    fn a_map_s_key_reads_as_a_field() {
        let before = r#"{"rat": (health: 1), "old cat": (health: 2"#;
        assert_eq!(path_to_end(before, false), "old cat.health");
        assert_eq!(path_to_end(before, true), "old cat");
    }
}
