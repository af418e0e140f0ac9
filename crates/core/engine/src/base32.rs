//! Crockford's base 32, in which run codes, room codes and invitations are written.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

/// No two of them look alike, in either letter case.
pub const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str(SYMBOLS);
    specification.encoding().expect("32 distinct symbols")
});

/// The payload and its checksum.
pub(crate) fn seal(mut payload: Vec<u8>) -> String {
    payload.extend(crc32fast::hash(&payload).to_le_bytes());
    BASE32.encode(&payload)
}

/// `None` if it is cut short or altered.
pub(crate) fn unseal(text: &str) -> Option<Vec<u8>> {
    let bytes = BASE32.decode(text.as_bytes()).ok()?;
    let (payload, sum) = bytes.split_last_chunk()?;
    (crc32fast::hash(payload) == u32::from_le_bytes(*sum)).then(|| payload.to_vec())
}
