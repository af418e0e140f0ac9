//! Codes as people read them out, type them and paste them.

use engine::pasted;

/// No code comes near this, even wrapped, quoted and inside a link.
pub(crate) const MAX_PASTED_BYTES: usize = 16 * 1024;

/// A code's letters and digits alone, in capitals, with look-alikes read as the digits that they stand for.
/// Of a link, only the last part of its route is kept.
pub(crate) fn tidy(text: &str) -> String {
    let mut text = pasted::code(text);
    text.retain(|c| c.is_alphanumeric() || "#/?&".contains(c));
    let plain = |symbol| match symbol {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let symbols = end_of_link(&text).chars().filter(|c| c.is_alphanumeric());
    symbols.map(plain).collect()
}

/// Sites that pass a link on may add a slash or a query to it.
fn end_of_link(text: &str) -> &str {
    let Some((_, route)) = text.rsplit_once("#/") else {
        return text;
    };
    let path = route.split(['?', '&']).next().unwrap_or(route);
    path.rsplit('/')
        .find(|part| !part.is_empty())
        .unwrap_or_default()
}
