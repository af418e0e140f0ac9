//! What Descent knows of each of the five games.

use std::collections::BTreeMap;
use std::ops::Index;

use engine::content::{ContentError, Handle, Loader};
use engine::{Moment, Verb};
use serde::Deserialize;

use super::kind::Kind;
use super::relics::Relic;

const FILE: &str = "games.ron";

/// Amounts by the name of a stage's modifier.
pub type Amounts = BTreeMap<String, i32>;
pub type Effects = BTreeMap<Kind, Amounts>;

/// It has terms for the five games, and for the finale in an edition that has one.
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
    #[serde(default)]
    pub verbs: Vec<(Verb, String)>,
    #[serde(default)]
    pub moments: Vec<(Moment, String)>,
    pub leak: Option<Handle<Relic>>,
    #[serde(default)]
    pub champions: Vec<String>,
}

impl Terms {
    /// What a verb does in this game; `None` if it does nothing.
    pub fn verb(&self, verb: Verb) -> Option<&str> {
        let (_, words) = self.verbs.iter().find(|(known, _)| *known == verb)?;
        Some(words)
    }

    /// When a moment comes in this game; `None` if it never does.
    pub fn moment(&self, moment: Moment) -> Option<&str> {
        let (_, words) = self.moments.iter().find(|(known, _)| *known == moment)?;
        Some(words)
    }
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

    pub fn iter(&self) -> impl Iterator<Item = (Kind, &Terms)> {
        self.0.iter().map(|(kind, terms)| (*kind, terms))
    }

    pub fn get(&self, kind: Kind) -> Option<&Terms> {
        self.0.get(&kind)
    }
}

impl Index<Kind> for Games {
    type Output = Terms;

    fn index(&self, kind: Kind) -> &Terms {
        &self.0[&kind]
    }
}
