//! The 128-bit ids of players, runs and tickets.

use std::fmt;
use std::str::FromStr;

use data_encoding::{HEXLOWER, HEXLOWER_PERMISSIVE};
use engine::AnyRun;
use serde::{Deserialize, Serialize};
use sha1::Sha1;
use sha2::{Digest, Sha256};

/// Written as 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub [u8; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must be 32 hex digits")]
pub struct BadId;

impl Id {
    /// A player is the hash of their key, which is all that the server keeps of it.
    pub fn of_key(key: &str) -> Result<Self, BadId> {
        let key: Self = key.parse()?;
        Ok(Self::hash(b"undercroft player", &key.0))
    }

    /// Leaves out the times and the outcome, and takes the moves as the replay encoded them, so that a run has one id.
    pub fn of_run(run: &dyn AnyRun) -> Self {
        let mut identity = Vec::new();
        let mut add = |part: &[u8]| {
            identity.extend((part.len() as u32).to_le_bytes());
            identity.extend(part);
        };
        add(run.about().id.as_bytes());
        add(&run.rules().to_le_bytes());
        add(&run.seed().0.to_le_bytes());
        // Defaults are left out, so that an option added to an edition later changes no id.
        for (key, value) in run.options().changed(run.edition()).iter() {
            add(key.as_bytes());
            add(value.as_bytes());
        }
        add(&[]);
        for (_, encoded) in run.log().iter() {
            add(encoded);
        }
        Self::hash(b"undercroft run", &identity)
    }

    /// Stands for this player in one matter: a run, a ticket or a daily. It can be checked against their id, but
    /// does not give it away, nor link one matter to another. It is SHA-1, as Redis's scripts have no other hash.
    pub(crate) fn seal(self, matter: impl fmt::Display) -> Self {
        let digest = Sha1::digest(format!("{matter}:{self}"));
        Self(*digest.first_chunk().expect("20 bytes"))
    }

    /// All that is kept of a contest's secret.
    pub(crate) fn as_secret(self) -> Self {
        Self::hash(b"undercroft contest", &self.0)
    }

    pub(crate) fn random() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system gives random bytes");
        Self(bytes)
    }

    fn hash(purpose: &[u8], bytes: &[u8]) -> Self {
        let digest = Sha256::new_with_prefix(purpose).chain_update(bytes);
        Self(*digest.finalize().first_chunk().expect("32 bytes"))
    }
}

impl FromStr for Id {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        let bytes = HEXLOWER_PERMISSIVE.decode(text.trim().as_bytes());
        let bytes = bytes.map_err(|_| BadId)?;
        bytes.try_into().map(Self).map_err(|_| BadId)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        HEXLOWER.encode_write(&self.0, formatter)
    }
}

impl TryFrom<String> for Id {
    type Error = BadId;

    fn try_from(text: String) -> Result<Self, BadId> {
        text.parse()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        HEXLOWER.encode(&id.0)
    }
}
