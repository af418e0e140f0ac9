//! Drawing a seed that neither side can choose: each commits to a secret before either shows its own.

use engine::Seed;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Chooses the terms.
    Host,
    Guest,
}

pub type Secret = [u8; 16];
pub type Commitment = [u8; 16];

/// The role and the heat are bound in, so that a commitment cannot be echoed or used again.
pub fn commit(role: Role, heat: u32, secret: &Secret) -> Commitment {
    hash(&[
        b"undercroft race commitment",
        &[role as u8],
        &heat.to_le_bytes(),
        secret,
    ])
}

pub fn seed(host: &Secret, guest: &Secret) -> Seed {
    let bits = hash(&[b"undercroft race seed", host, guest]);
    Seed::short(u64::from_le_bytes(bits))
}

fn hash<const LENGTH: usize>(parts: &[&[u8]]) -> [u8; LENGTH] {
    let digest = Sha256::digest(parts.concat());
    std::array::from_fn(|index| digest[index])
}
