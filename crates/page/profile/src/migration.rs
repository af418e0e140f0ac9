//! Bringing a profile of an earlier version up to date.
//!
//! It is first read as if it were of this version, which leaves the fields that have moved among the unknown.

use std::collections::BTreeMap;
use std::mem;

use engine::{Millis, Options, Outcome};
use serde::Deserialize;

use crate::bests::Bests;
use crate::career::{Career, EditionCareer};
use crate::profile::{Profile, VERSION};
use crate::unknown::Unknown;

pub(crate) fn migrate(profile: &mut Profile) -> Result<(), serde_json::Error> {
    if profile.version < 2 {
        for career in profile.games.values_mut() {
            move_to_first_edition(career)?;
        }
    }
    profile.version = VERSION;
    Ok(())
}

/// What version 1 keeps for a whole game, and version 2 for each edition.
#[derive(Default, Deserialize)]
#[serde(default)]
struct CareerOfVersion1 {
    options: Options,
    best_score: u32,
    deepest: u32,
    fastest_win: Option<Millis>,
    /// By label.
    bests: BTreeMap<String, i64>,
    dailies: BTreeMap<String, Outcome>,
    #[serde(flatten)]
    unknown: Unknown,
}

fn move_to_first_edition(career: &mut Career) -> Result<(), serde_json::Error> {
    let fields = mem::take(&mut career.unknown).into_iter().collect();
    let old: CareerOfVersion1 = serde_json::from_value(fields)?;
    let mut bests = Bests {
        score: old.best_score,
        depth: old.deepest,
        fastest_win: old.fastest_win,
        ..Bests::default()
    };
    for (label, value) in old.bests {
        bests.raise_stat(stat_id(&label), value);
    }
    let has_bests = career.runs > 0 || bests != Bests::default();
    let edition = EditionCareer {
        options: old.options,
        dailies: old.dailies,
        bests: has_bests.then_some(bests),
        ..EditionCareer::default()
    };
    career.editions.insert(1, edition);
    career.unknown = old.unknown;
    Ok(())
}

/// "Oracle's answers" is `oracle_s_answers`.
fn stat_id(label: &str) -> String {
    let label = label.to_lowercase();
    let words = label.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("_")
}
