//! Reading and writing profiles as text.

use std::collections::BTreeMap;

use engine::{Record, RecordError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Profile, Save, VERSION};

pub const MAX_FILE_BYTES: usize = 20_000_000;

/// The exported file: the profile, and each game's run in progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub profile: Profile,
    /// By game id.
    #[serde(default)]
    pub saves: BTreeMap<String, Save>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is over the limit of 20 MB")]
    TooLarge,
    #[error("it is not whole JSON ({0})")]
    NotJson(serde_json::Error),
    #[error("it is not an Undercroft profile")]
    NotAProfile,
    #[error("it is from a newer Undercroft (profile version {0})")]
    Newer(u64),
    #[error("it is damaged ({0})")]
    Damaged(serde_json::Error),
    #[error("its run of {game} does not open: {cause}")]
    Save { game: String, cause: RecordError },
}

impl Profile {
    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        let json = parse(text)?;
        check_version(&json)?;
        Self::deserialize(json).map_err(Unreadable::Damaged)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a profile is plain data")
    }
}

impl Save {
    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        Self::deserialize(parse(text)?).map_err(Unreadable::Damaged)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save is plain data")
    }
}

impl Backup {
    pub fn from_file(text: &str) -> Result<Self, Unreadable> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let json = parse(text.trim_start_matches('\u{feff}'))?;
        check_version(&json["profile"])?;
        let backup = Self::deserialize(json).map_err(Unreadable::Damaged)?;
        for (game, save) in &backup.saves {
            Record::from_code(&save.code).map_err(|cause| Unreadable::Save {
                game: game.clone(),
                cause,
            })?;
        }
        Ok(backup)
    }

    pub fn to_file(&self) -> String {
        serde_json::to_string_pretty(self).expect("a backup is plain data")
    }
}

fn parse(text: &str) -> Result<Value, Unreadable> {
    serde_json::from_str(text).map_err(Unreadable::NotJson)
}

fn check_version(profile: &Value) -> Result<(), Unreadable> {
    let version = &profile["version"];
    match version.as_u64() {
        // Reading it will say what is wrong with it.
        None if !version.is_null() => Ok(()),
        None | Some(0) => Err(Unreadable::NotAProfile),
        Some(version) if version > u64::from(VERSION) => Err(Unreadable::Newer(version)),
        Some(_) => Ok(()),
    }
}
