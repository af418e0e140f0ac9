//! What Descent knows of each of the five games.

use std::collections::BTreeMap;
use std::ops::Index;

use engine::content::{ContentError, Loader};
use serde::Deserialize;

use super::kind::Kind;

const FILE: &str = "games.ron";

/// Amounts by the name of a stage's modifier.
pub type Amounts = BTreeMap<String, i32>;
pub type Effects = BTreeMap<Kind, Amounts>;

/// It has terms for every [`Kind`].
pub struct Games(BTreeMap<Kind, Terms>);

/// `games.ron` explains the fields.
#[derive(Deserialize)]
pub struct Terms {
    pub name: String,
    pub text: String,
    pub length: u32,
    pub gold: u32,
    pub manner: Manner,
    pub manner_by_moves: Option<Manner>,
    pub pressure: Amounts,
    pub words: BTreeMap<String, String>,
}

/// A way of playing a game's stages.
#[derive(Deserialize)]
pub struct Manner {
    pub exchange: String,
    pub lesson: Vec<String>,
    pub base: Amounts,
}

impl Games {
    pub(super) fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let terms: BTreeMap<Kind, Terms> = loader.value(FILE)?;
        match Kind::ALL.iter().find(|kind| !terms.contains_key(kind)) {
            Some(kind) => Err(loader.fault(FILE, "", kind.about().id, "it is missing")),
            None => Ok(Self(terms)),
        }
    }
}

impl Index<Kind> for Games {
    type Output = Terms;

    fn index(&self, kind: Kind) -> &Terms {
        &self.0[&kind]
    }
}
