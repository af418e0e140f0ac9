//! The acts, with the plans of their rows and their bosses.

use engine::content::{ContentError, Handle, Loader, Table};
use serde::Deserialize;

use super::games::{Amounts, Effects, Games};
use super::halts::HaltKind;
use super::kind::Kind;
use super::tuning::MOST_LANES;
use super::twists::Twist;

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
        self.bosses.iter().find(|boss| boss.game == Some(game))
    }

    pub fn has_events(&self) -> bool {
        let mut halts = self.rows.iter().filter_map(Plan::halts);
        halts.any(|kinds| kinds.contains(&HaltKind::Event))
    }

    /// Those who can be met in any game. A run draws one.
    pub fn guardians(&self) -> impl Iterator<Item = &Boss> {
        self.bosses.iter().filter(|boss| boss.game.is_none())
    }
}

/// What a row of the map holds. A number is its stages' depth.
#[derive(Deserialize)]
pub enum Plan {
    Stages(u32),
    Halts(Vec<HaltKind>),
    Guardians(u32),
    Warden(u32),
    Finale(u32),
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
    /// Absent for one who can be met in any.
    pub game: Option<Kind>,
    pub twist: Option<Handle<Twist>>,
    pub length: u32,
    pub modifiers: Amounts,
}

impl Boss {
    pub fn codex_id(&self) -> String {
        format!("boss.{}", self.id)
    }
}

pub(super) fn read(loader: &mut Loader<'_>, games: &Games) -> Result<Table<Act>, ContentError> {
    let acts: Table<Act> = loader.table(FILE)?;
    for act in &acts {
        let mut widths = act.rows.iter().filter_map(Plan::halts).map(<[_]>::len);
        if !widths.all(|width| (1..=MOST_LANES).contains(&width)) {
            return Err(loader.fault(FILE, &act.id, "rows", "a row has 1 to 3 halts"));
        }
        let has_finale = act.rows.iter().any(|row| matches!(row, Plan::Finale(_)));
        if has_finale && games.get(Kind::Finale).is_none() {
            return Err(loader.fault(FILE, &act.id, "rows", "the finale has no terms"));
        }
    }
    let Some(last) = acts.iter().next_back() else {
        return Err(loader.fault(FILE, "", "id", "there is no act"));
    };
    if !matches!(last.rows.last(), Some(Plan::Warden(_) | Plan::Finale(_))) {
        let cause = "the last act must end with the Warden";
        return Err(loader.fault(FILE, &last.id, "rows", cause));
    }
    Ok(acts)
}
