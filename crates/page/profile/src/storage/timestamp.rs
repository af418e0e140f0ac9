/// Milliseconds since 1970, by the player's clock.
pub type Timestamp = u64;
