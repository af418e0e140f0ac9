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
