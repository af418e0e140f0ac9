//! Bytes as text, five characters for four bytes: a fifteenth shorter than base 64.
//!
//! The loader in `crates/page/web/page.html` reads it back.

/// Digits run from `)` to `~` but for `<`, so the text can never close its script element.
const FIRST: u8 = b')';
const SKIPPED: u8 = b'<';

/// The first character gives the number of zero bytes that pad the last group.
pub fn encode(bytes: &[u8]) -> String {
    let padding = bytes.len().next_multiple_of(4) - bytes.len();
    let mut text = padding.to_string();
    for chunk in bytes.chunks(4) {
        let mut group = [0; 4];
        group[..chunk.len()].copy_from_slice(chunk);
        let word = u32::from_be_bytes(group);
        for place in (0..5).rev() {
            let code = FIRST + (word / 85u32.pow(place) % 85) as u8;
            text.push(char::from(code + u8::from(code >= SKIPPED)));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::encode;

    #[test]
    fn groups_are_big_endian_and_padded() {
        assert_eq!(encode(&[0, 0, 0, 84]), "0))))~");
        assert_eq!(encode(&[0, 0, 0, 85, 0]), "3)))*))))))");
    }

    #[test]
    fn the_opening_of_a_tag_is_skipped() {
        assert_eq!(encode(&[0, 0, 0, 18, 0, 0, 0, 19]), "0))));))))=");
    }
}
