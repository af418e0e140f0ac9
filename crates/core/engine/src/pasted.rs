//! Text as it arrives from mail, chat and editors.

/// Byte-order marks, joiners, direction marks, soft hyphens, nulls and the Ctrl-Z that ends an old Windows file.
const INVISIBLE: &str = "\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}\u{ad}\0\u{1a}";
const WRAPPING: &str = "\"'`“”‘’«»<>().,;";
const DASHES: [char; 4] = ['\u{2010}', '\u{2011}', '–', '—'];
const ESCAPES: [(&str, &str); 5] = [
    ("%20", ""),
    ("%0A", ""),
    ("%0D", ""),
    ("%23", "#"),
    ("%2F", "/"),
];

/// White space, or something that cannot be seen.
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || (!symbol.is_ascii_graphic() && INVISIBLE.contains(symbol))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// A code, or a link that holds one, in capitals and without the padding, quotes and escapes that it has picked up.
pub fn code(text: &str) -> String {
    let mut text: String = text.chars().map(plain_capital).collect();
    for (escape, meaning) in ESCAPES {
        text = text.replace(escape, meaning);
    }
    text.retain(|symbol| {
        symbol.is_ascii_alphanumeric() || !(is_padding(symbol) || WRAPPING.contains(symbol))
    });
    text
}

/// Editors improve hyphens, and East Asian keyboards type ASCII's full-width twins.
fn plain_capital(symbol: char) -> char {
    let plain = match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xFEE0) as u8),
        dash if DASHES.contains(&dash) => '-',
        other => other,
    };
    plain.to_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_goes_from_the_ends_alone() {
        assert_eq!(trim("\u{feff} a\u{200b} b\r\n\u{1a}"), "a\u{200b} b");
    }

    #[test]
    fn a_code_loses_what_it_has_picked_up() {
        assert_eq!(code("“uc1–ab%20\n ｃ\u{ad}d”."), "UC1-ABCD");
        assert_eq!(code("<page%23%2freplay%2Fx>"), "PAGE#/REPLAY/X");
    }
}
