//! What no pack may exceed, whatever its game.

use tables::{Fault, Kind, Node};

use crate::content::ContentError;

pub const MAX_PACKED_BYTES: usize = 1_000_000;
pub const MAX_UNPACKED_BYTES: usize = 8_000_000;
pub const MAX_FILES: usize = 64;
const LONGEST_LIST: usize = 1_000;
const LONGEST_ID: usize = 48;
const LONGEST_NAME: usize = 60;
const LONGEST_DESCRIPTION: usize = 600;
/// Enough for the largest sprite.
const LONGEST_TEXT: usize = 70_000;
const MOST_FAULTS_A_FILE: usize = 50;

/// Of the files so far, of which `name` is the last.
pub(super) fn check_size(name: &str, files: usize, bytes: usize) -> Result<(), ContentError> {
    let cause = if files > MAX_FILES {
        format!("a pack has at most {MAX_FILES} files")
    } else if bytes > MAX_UNPACKED_BYTES {
        "a pack's files are over the limit of 8 MB".to_owned()
    } else {
        return Ok(());
    };
    Err(ContentError::of_file(name, &cause))
}

pub(super) fn faults(name: &str, root: &Node) -> Vec<ContentError> {
    let is_plain = |part: &str| is_id(part) && !part.contains('.');
    let stem = name.strip_suffix(".ron");
    if !stem.is_some_and(|stem| stem.splitn(2, '/').all(is_plain)) {
        let cause = "a table's name is of letters, digits, `_` and `-`, and ends in `.ron`";
        return vec![ContentError::of_file(
            &format!("{:.80}", name.escape_debug().to_string()),
            cause,
        )];
    }
    let mut faults = Vec::new();
    survey(root, &mut Vec::new(), &mut faults);
    let in_file = |fault| ContentError::new(name, fault);
    faults.into_iter().map(in_file).collect()
}

fn survey(root: &Node, path: &mut Vec<usize>, faults: &mut Vec<Fault>) {
    let Some(node) = root.at(path).filter(|_| faults.len() < MOST_FAULTS_A_FILE) else {
        return;
    };
    if let Some(cause) = excess(node).or_else(|| excess(node.key.as_deref()?)) {
        return faults.push(Fault::at(root, path, &cause));
    }
    for step in 0..node.children.len() {
        path.push(step);
        survey(root, path, faults);
        path.pop();
    }
}

fn excess(node: &Node) -> Option<String> {
    let Node { kind, text, .. } = node;
    let longest = match node.key_text() {
        "name" | "author" | "label" => LONGEST_NAME,
        "text" | "rule" => LONGEST_DESCRIPTION,
        _ if *kind == Kind::Text => LONGEST_TEXT,
        _ => LONGEST_NAME,
    };
    if node.children.len() > LONGEST_LIST {
        Some(format!("it is over the limit of {LONGEST_LIST} entries"))
    } else if text.chars().nth(longest).is_some() {
        Some(format!("it is over the limit of {longest} characters"))
    } else if text.contains(is_steering) {
        Some("it has a control character".to_owned())
    } else if *kind == Kind::Text && node.key_text() == "id" && !is_id(text) {
        Some(format!(
            "an id is 1 to {LONGEST_ID} small letters, digits, `_`, `-` and `.`"
        ))
    } else {
        None
    }
}

/// It could steer a terminal, or turn the text round it backwards.
fn is_steering(symbol: char) -> bool {
    let turns_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    turns_text || symbol.is_control() && !['\n', '\t'].contains(&symbol)
}

fn is_id(text: &str) -> bool {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.');
    (1..=LONGEST_ID).contains(&text.len()) && text.bytes().all(is_allowed)
}
