//! The numbers and twists of a stage that is played for tolls. `stage.ron` explains them.

use engine::content::{ContentError, Handle, Loader};
use serde::Deserialize;

use super::blessings::Blessing;

const FILE: &str = "stage.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StageRules {
    pub chambers: [u8; 4],
    /// Never empty.
    pub depths: Vec<Footing>,
    pub first_lesson: Footing,
    pub guardians: Vec<Footing>,
    pub head_start: u8,
    pub pace: u8,
    pub toll: Tolls,
    pub respite: (u8, u8),
    pub gifts: u8,
    pub gold_per_chamber: u8,
    pub stall: u8,
    pub revealed_moves: u8,
    pub twists: Vec<Twist>,
}

/// Where a stage begins, and how near the lava may be.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Footing {
    pub first: u8,
    pub lead: u8,
    pub spare: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tolls {
    pub usual: u8,
    pub guardian: u8,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Twist {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    pub(crate) law: Option<Law>,
    /// Its traits hold for the stage, and it takes up no room.
    pub lends: Option<Handle<Blessing>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Law {
    /// The lava rises by moves.
    Budget,
    /// The first chamber has only its hard gate.
    Stalked,
    /// So has every chamber.
    Steep,
    NoUndo,
    NoOracle,
    NoGifts,
}

/// The first edition has no such file.
pub(super) fn read(loader: &mut Loader<'_>) -> Result<Option<StageRules>, ContentError> {
    let Some(rules) = loader.value_if_present::<StageRules>(FILE)? else {
        return Ok(None);
    };
    if rules.depths.is_empty() {
        return Err(loader.fault(FILE, "", "depths", "the table needs an entry"));
    }
    Ok(Some(rules))
}
