//! The heroes to choose from.

use engine::content::{ContentError, Handle, Loader, Table};
use serde::Deserialize;

use super::games::Effects;
use super::kind::Kind;
use super::relics::Relic;

const FILE: &str = "heroes.ron";

/// Who a hero is, and what they start with.
#[derive(Deserialize)]
pub struct Origin {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub health: u32,
    pub gold: u32,
    pub gear: Vec<Handle<Relic>>,
    /// Who they are in the games that have heroes of their own.
    #[serde(default)]
    pub effects: Effects,
    #[serde(default)]
    pub unlocked_by: Vec<Kind>,
}

engine::entry!(Origin, "hero");

/// There is at least one.
pub(super) fn read(loader: &mut Loader<'_>) -> Result<Table<Origin>, ContentError> {
    let heroes: Table<Origin> = loader.table(FILE)?;
    if heroes.is_empty() {
        return Err(loader.fault(FILE, "", "id", "there is no hero"));
    }
    match heroes.iter().find(|hero| hero.health == 0) {
        Some(hero) => Err(loader.fault(FILE, &hero.id, "health", "it must be above 0")),
        None => Ok(heroes),
    }
}
