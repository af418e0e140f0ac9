//! The acts, with the plans of their rows and their bosses.

use engine::content::{ContentError, Loader, Table};
use serde::Deserialize;

use super::games::{Amounts, Effects};
use super::halts::HaltKind;
use super::kind::Kind;
use super::tuning::MOST_LANES;

const FILE: &str = "acts.ron";

#[derive(Deserialize)]
pub struct Act {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub pressure: i32,
    pub effects: Effects,
    pub rows: Vec<Plan>,
    pub bosses: Vec<Boss>,
}

engine::entry!(Act, "act");

impl Act {
    pub fn boss_in(&self, game: Kind) -> Option<&Boss> {
        self.bosses.iter().find(|boss| boss.game == game)
    }
}

/// What a row of the map holds. A number is its stages' depth.
#[derive(Deserialize)]
pub enum Plan {
    Stages(u32),
    Halts(Vec<HaltKind>),
    Guardians(u32),
    Warden(u32),
}

impl Plan {
    pub fn halts(&self) -> Option<&[HaltKind]> {
        match self {
            Self::Halts(kinds) => Some(kinds),
            _ => None,
        }
    }
}

/// A guardian, or a phase of the Warden.
#[derive(Deserialize)]
pub struct Boss {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub game: Kind,
    pub length: u32,
    pub modifiers: Amounts,
}

impl Boss {
    pub fn codex_id(&self) -> String {
        format!("boss.{}", self.id)
    }
}

pub(super) fn read(loader: &mut Loader<'_>) -> Result<Table<Act>, ContentError> {
    let acts: Table<Act> = loader.table(FILE)?;
    for act in &acts {
        let mut widths = act.rows.iter().filter_map(Plan::halts).map(<[_]>::len);
        if !widths.all(|width| (1..=MOST_LANES).contains(&width)) {
            return Err(loader.fault(FILE, &act.id, "rows", "a row has 1 to 3 halts"));
        }
    }
    let Some(last) = acts.iter().next_back() else {
        return Err(loader.fault(FILE, "", "id", "there is no act"));
    };
    if !matches!(last.rows.last(), Some(Plan::Warden(_))) {
        let cause = "the last act must end with the Warden";
        return Err(loader.fault(FILE, &last.id, "rows", cause));
    }
    Ok(acts)
}
