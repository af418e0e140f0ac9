//! The table of the Daily Five. `five.ron` explains its fields.

use engine::content::{self, ContentError, Loader};
use engine::{Edition, Moment, Rules};
use serde::Deserialize;

use crate::content::{Amounts, Kind};
use crate::rules::{Descent, abilities};

const FILE: &str = "five.ron";

pub struct Ruleset {
    pub(super) descent: &'static crate::Ruleset,
    pub(super) table: Table,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    descent: Rules,
    pub health: u32,
    pub points_a_star: u32,
    pub points_a_health: u32,
    pub daily: [Recipe; 5],
    pub prologue: [Lesson; 5],
}

/// How one of a day's stages is drawn.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub game: Kind,
    pub length: u32,
    pub depths: Vec<u32>,
    pub dangers: Vec<u8>,
    pub picks: u32,
    pub modifiers: Amounts,
    /// A modifier that names a hero or a deck, and how many there are to draw from.
    pub heroes: Option<(String, u32)>,
    pub spare: u32,
    pub feat: Feat,
    pub feat_text: String,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Feat {
    Times(Moment, u32),
    /// The stage ends as one of Descent's must to leave its mark on the next.
    Mark,
}

/// One of the prologue's rooms.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub game: Kind,
    pub seed: u32,
    pub modifiers: Amounts,
    pub story: String,
    pub tasks: Vec<(u32, String)>,
}

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let table: Table = loader.value(FILE)?;
        let edition = Edition::<Descent>::numbered(table.descent);
        let edition = edition.map_err(|bad| loader.fault(FILE, "", "descent", &bad.to_string()))?;
        let descent = edition.load()?;
        Ok(Self { descent, table })
    }
}

impl Ruleset {
    pub(super) fn faults(&self) -> Vec<String> {
        let Table {
            daily, prologue, ..
        } = &self.table;
        let mut faults = Vec::new();
        let daily_terms = daily.iter().map(|it| (it.game, &it.modifiers));
        let prologue_terms = prologue.iter().map(|it| (it.game, &it.modifiers));
        for (game, amounts) in daily_terms.chain(prologue_terms) {
            let known = abilities(game).modifiers;
            for name in amounts
                .keys()
                .filter(|name| !known.contains(&name.as_str()))
            {
                faults.push(format!("{game} has no modifier `{name}`"));
            }
        }
        for Recipe { game, feat, .. } in daily {
            if let Feat::Times(moment, _) = feat
                && !abilities(*game).moments.contains(moment)
            {
                faults.push(format!(
                    "{game} never has the moment that its third star needs"
                ));
            }
        }
        faults
    }
}
