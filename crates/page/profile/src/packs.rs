//! The packs that a player has kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::{Pack, Record};
use serde::{Deserialize, Serialize};

use crate::backup::Backup;
use crate::unknown::Unknown;

/// By hash.
pub type StoredPacks = BTreeMap<String, StoredPack>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPack {
    pub name: String,
    pub game: String,
    pub code: Arc<str>,
    /// The UTC date.
    pub added: String,
    /// It has passed its checks in this browser. One that came in a profile has not.
    #[serde(default)]
    pub is_checked: bool,
    /// The player has removed it, and it is kept only for the saves and replays that name it.
    #[serde(default)]
    pub is_removed: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl StoredPack {
    pub fn checked(pack: &Pack, code: &str, today: &str) -> Self {
        Self {
            name: pack.manifest().name.clone(),
            game: pack.manifest().game.clone(),
            code: code.into(),
            added: today.to_owned(),
            is_checked: true,
            is_removed: false,
            unknown: Unknown::new(),
        }
    }
}

impl Backup {
    /// How many saves and replays name the pack.
    pub fn uses_of(&self, hash: &str) -> usize {
        let names_it =
            |code: &str| Record::from_code(code).is_ok_and(|run| run.options.pack() == Some(hash));
        let saves = self.saves.values().filter(|save| names_it(&save.code));
        let replays = self.profile.replays();
        saves.count()
            + replays
                .filter(|run| run.pack.as_deref() == Some(hash))
                .count()
    }

    /// The hashes of the removed packs that nothing names any more.
    pub fn unused_packs(&self) -> Vec<String> {
        let removed = self.packs.iter().filter(|(_, pack)| pack.is_removed);
        let hashes = removed.map(|(hash, _)| hash.clone());
        hashes.filter(|hash| self.uses_of(hash) == 0).collect()
    }
}
