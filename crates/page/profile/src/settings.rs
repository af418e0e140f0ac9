//! What the player has chosen about the page itself.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::merge::{add_all, fill};
use crate::unknown::Unknown;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Volume in percent.
    pub music: u8,
    /// Volume in percent.
    pub effects: u8,
    pub muted: bool,
    pub speed: Speed,
    pub shake: bool,
    /// Reduces motion even when the system does not ask for it.
    pub reduce_motion: bool,
    /// Ids of the lessons that have been given, and of the games whose lessons are skipped.
    pub taught: BTreeSet<String>,
    /// Ids of the screens' own switches that are on.
    pub switches: BTreeSet<String>,
    /// In percent.
    pub text_size: u16,
    /// Keys that the player has rebound.
    pub keys: BTreeMap<String, String>,
    /// What other players see on leaderboards. Empty until chosen.
    pub name: String,
    /// See [`Settings::race_name`].
    #[serde(skip_serializing_if = "Option::is_none")]
    race_name: Option<String>,
    /// The address of an Undercroft server, for a page that none has served. Empty for none.
    pub server: String,
    #[serde(flatten)]
    unknown: Unknown,
}

/// How fast animations play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Normal,
    Brisk,
    Fast,
    Instant,
}

impl Settings {
    /// Volumes, keys and sizes suit a device, and so stay as they are.
    pub(crate) fn merge(&mut self, theirs: &Self) {
        add_all(&mut self.taught, &theirs.taught);
        fill(&mut self.name, &theirs.name);
        fill(&mut self.race_name, &theirs.race_name);
        fill(&mut self.server, &theirs.server);
    }

    /// What a rival sees. Until one is chosen, it is the name on the leaderboards.
    pub fn race_name(&self) -> &str {
        self.race_name.as_ref().unwrap_or(&self.name)
    }

    pub fn set_race_name(&mut self, name: String) {
        self.race_name = Some(name);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 80,
            effects: 80,
            muted: false,
            speed: Speed::Normal,
            shake: true,
            reduce_motion: false,
            taught: BTreeSet::new(),
            switches: BTreeSet::new(),
            text_size: 100,
            keys: BTreeMap::new(),
            name: String::new(),
            race_name: None,
            server: String::new(),
            unknown: Unknown::new(),
        }
    }
}
