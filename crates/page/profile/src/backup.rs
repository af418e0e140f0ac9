//! Reading and writing profiles as text.

use std::collections::BTreeMap;

use engine::{Record, RecordError, pasted};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::migration::migrate;
use crate::packs::StoredPacks;
use crate::profile::{Profile, VERSION};
use crate::save::Save;

/// A profile has no greatest size, so a larger file is read too, but only if it [`Backup::begins`] as one.
pub const LARGE_FILE_BYTES: usize = 20_000_000;
/// How much of a file [`Backup::begins`] needs.
pub const HEAD_BYTES: usize = 1000;
/// A larger export is not indented, which would only make it larger still.
const INDENTED_BYTES: usize = 1_000_000;

pub const KEY_WARNING: &str = "An exported profile holds your secret leaderboard key. \
    Whoever has the file can post runs as you or remove your rows, so keep it private.";

/// What is exported: the profile, each game's run in progress, and the packs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub profile: Profile,
    /// By game id.
    #[serde(default)]
    pub saves: BTreeMap<String, Save>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub packs: StoredPacks,
}

/// A [`Backup`] as it is written to a file.
#[derive(Serialize)]
struct Export<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
    profile: &'a Profile,
    saves: BTreeMap<&'a String, &'a Save>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    packs: &'a StoredPacks,
    /// Saves for which an import would refuse the whole file.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unreadable: BTreeMap<&'a String, &'a Save>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is over the limit of 20 MB, and does not begin as a profile does")]
    TooLarge,
    #[error("it is empty")]
    Empty,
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
        check_version(&parse(text)?)?;
        let mut profile = parse(text)?;
        migrate(&mut profile).map_err(Unreadable::Damaged)?;
        Ok(profile)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a profile is plain data")
    }
}

impl Save {
    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        parse(text)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save is plain data")
    }
}

impl Backup {
    pub fn from_file(text: &str) -> Result<Self, Unreadable> {
        if text.len() > LARGE_FILE_BYTES && !Self::begins(text) {
            return Err(Unreadable::TooLarge);
        }
        // Leading lines stay, as an error counts them.
        let text = text.trim_start_matches('\u{feff}');
        let text = text.trim_end_matches(pasted::is_padding);
        if text.is_empty() {
            return Err(Unreadable::Empty);
        }
        let mut backup = Self::from_json(text)?;
        for pack in backup.packs.values_mut() {
            pack.is_checked = false;
        }
        for (game, save) in &backup.saves {
            Record::from_code(&save.code).map_err(|cause| Unreadable::Save {
                game: game.clone(),
                cause,
            })?;
        }
        Ok(backup)
    }

    /// Its saves may not open.
    pub(crate) fn from_json(text: &str) -> Result<Self, Unreadable> {
        check_version(&parse::<Value>(text)?["profile"])?;
        let mut backup: Self = parse(text)?;
        migrate(&mut backup.profile).map_err(Unreadable::Damaged)?;
        Ok(backup)
    }

    pub fn to_file(&self) -> String {
        let opens = |(_, save): &(&String, &Save)| Record::from_code(&save.code).is_ok();
        let (saves, unreadable) = self.saves.iter().partition(opens);
        let export = Export {
            warning: self.profile.online.has_key().then_some(KEY_WARNING),
            profile: &self.profile,
            saves,
            packs: &self.packs,
            unreadable,
        };
        let compact = serde_json::to_string(&export).expect("a backup is plain data");
        if compact.len() > INDENTED_BYTES {
            return compact;
        }
        serde_json::to_string_pretty(&export).expect("a backup is plain data")
    }

    /// Whether a text begins as an exported profile does.
    pub fn begins(text: &str) -> bool {
        text[..text.floor_char_boundary(HEAD_BYTES)].contains(r#""profile":"#)
    }

    /// The name is all that shows where a file is attached or shared, so it tells of the key too.
    pub fn file_name(&self, date: &str) -> String {
        match self.profile.online.has_key() {
            true => format!("undercroft-profile-{date}-with-secret-key.json"),
            false => format!("undercroft-profile-{date}.json"),
        }
    }

    pub fn finished_runs(&self) -> u64 {
        let careers = self.profile.games.values();
        careers.map(|career| u64::from(career.runs)).sum()
    }

    /// Such as "12 finished runs, 1 run in progress and a leaderboard key".
    pub fn summary(&self) -> String {
        let finished = match self.finished_runs() {
            1 => "1 finished run".to_owned(),
            runs => format!("{runs} finished runs"),
        };
        let in_progress = match self.saves.len() {
            1 => "1 run in progress".to_owned(),
            runs => format!("{runs} runs in progress"),
        };
        match self.profile.online.has_key() {
            true => format!("{finished}, {in_progress} and a leaderboard key"),
            false => format!("{finished}, {in_progress} and no leaderboard key"),
        }
    }
}

/// Straight from the text, so that an error names its line.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|error| match error.is_data() {
        true => Unreadable::Damaged(error),
        false => Unreadable::NotJson(error),
    })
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
