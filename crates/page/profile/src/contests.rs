//! The contests that a player has made or entered on one server.

use serde::{Deserialize, Serialize};

use crate::merge::{append_new, fill};
use crate::unknown::Unknown;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownContest {
    pub name: String,
    pub game: String,
    /// In milliseconds since 1970.
    pub ends: u64,
    /// The organiser's.
    pub secret: Option<String>,
    /// The number of a try whose ticket has been asked for, and has not come.
    pub asked_try: Option<u32>,
    /// Oldest first.
    pub unsent: Vec<UnsentTry>,
    /// Why the last run that was sent did not count, in a sentence.
    pub refusal: Option<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsentTry {
    pub code: String,
    pub ticket: String,
}

impl KnownContest {
    pub(crate) fn merge(&mut self, theirs: &Self) {
        fill(&mut self.secret, &theirs.secret);
        append_new(&mut self.unsent, &theirs.unsent);
    }
}
