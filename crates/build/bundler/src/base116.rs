//! Bytes as text, seven characters for six bytes: an eighth shorter than base 64.
//!
//! `crates/page/web/loader/unpack.js` reads it back.

const GROUP_BYTES: usize = 6;
const GROUP_DIGITS: u32 = 7;
/// What HTML, or a copy in text mode, would change or act on.
const UNSAFE: &[u8] = b"\0\t\n\x0b\x0c\r\x1a\x1b &<\x7f";

/// The rest of ASCII, in order.
pub fn digits() -> Vec<u8> {
    (0..128).filter(|code| !UNSAFE.contains(code)).collect()
}

/// The first character gives the number of zero bytes that pad the last group.
pub fn encode(bytes: &[u8]) -> String {
    let digits = digits();
    let base = digits.len() as u64;
    let padding = bytes.len().next_multiple_of(GROUP_BYTES) - bytes.len();
    let mut text = padding.to_string();
    for chunk in bytes.chunks(GROUP_BYTES) {
        let mut group = [0; 8];
        group[8 - GROUP_BYTES..][..chunk.len()].copy_from_slice(chunk);
        let word = u64::from_be_bytes(group);
        for place in (0..GROUP_DIGITS).rev() {
            let digit = word / base.pow(place) % base;
            text.push(char::from(digits[digit as usize]));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{GROUP_DIGITS, digits, encode};

    #[test]
    fn groups_are_big_endian_and_padded() {
        assert_eq!(encode(&[0, 0, 0, 0, 0, 115]), "0\x01\x01\x01\x01\x01\x01~");
        let two_groups = encode(&[0, 0, 0, 0, 0, 116, 0]);
        assert_eq!(two_groups.replace('\x01', "."), "5.....\x02........");
    }

    #[test]
    fn the_digits_of_a_group_can_hold_any_six_bytes() {
        assert!((digits().len() as u64).pow(GROUP_DIGITS) >= 1 << 48);
    }
}
