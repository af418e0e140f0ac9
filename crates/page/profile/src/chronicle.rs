//! What the story remembers that cannot be worked out from the games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::merge::{add_missing, fill, raise, unite};
use crate::unknown::Unknown;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chronicle {
    /// The UTC date of the last visit to the hall.
    pub last_visit: Option<String>,
    /// The Warden's used lines, the latest last.
    pub said: Vec<u32>,
    /// How often each freed prisoner has been spoken to.
    pub talks: BTreeMap<String, u32>,
    pub has_seen_ending: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Chronicle {
    pub(crate) fn merge(&mut self, theirs: &Self) {
        raise(&mut self.last_visit, &theirs.last_visit);
        fill(&mut self.said, &theirs.said);
        unite(&mut self.talks, &theirs.talks, &mut |_, ours, theirs| {
            raise(ours, theirs)
        });
        self.has_seen_ending |= theirs.has_seen_ending;
        add_missing(&mut self.unknown, &theirs.unknown);
    }

    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}
