//! Who is sent through the prologue.

use engine::Options;
use profile::Backup;

/// The name that it is saved under.
pub const SLOT: &str = "prologue";

/// The Daily Five's game plays it, on these.
pub fn options() -> Options {
    Options::default().with("course", "prologue")
}

/// Only a profile that holds nothing at all, or nothing but the prologue in progress.
pub fn is_due(stored: &Backup) -> bool {
    let profile = &stored.profile;
    match stored.saves.contains_key(SLOT) {
        true => profile.chronicle.last_visit.is_none() && profile.games.is_empty(),
        false => stored.saves.is_empty() && *profile == Default::default(),
    }
}
