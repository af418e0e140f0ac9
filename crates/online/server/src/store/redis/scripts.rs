//! The Lua scripts, and the shapes of what they take and give. `scripts/common.lua` lists the keys.

use std::sync::LazyLock;

use data_encoding::HEXLOWER;
use ranking::{Board, By};
use redis::Script;
use serde::{Deserialize, Serialize};

use crate::Id;
use crate::calendar::Daily;
use crate::store::{Claimant, Item, Position, Row, Run, Standing, StoreError, Stored};

/// As in `scripts/common.lua`.
const NOBODY: &str = "-";
const SEALED: &str = "#";

macro_rules! script {
    ($($file:literal),+) => {
        LazyLock::new(|| Script::new(concat!($(include_str!(concat!("scripts/", $file, ".lua"))),+)))
    };
}

pub(super) static PAGE: LazyLock<Script> = script!("common", "page");
pub(super) static STANDING: LazyLock<Script> = script!("common", "standing");
pub(super) static RUN: LazyLock<Script> = script!("common", "run");
pub(super) static TRY_IS_OVER: LazyLock<Script> = script!("common", "try-is-over");
pub(super) static EXPORT_RUNS: LazyLock<Script> = script!("common", "export-runs");
pub(super) static EXPORT_CLAIMS: LazyLock<Script> = script!("common", "export-claims");
pub(super) static ENTER: LazyLock<Script> = script!("common", "changes", "enter");
pub(super) static ISSUE: LazyLock<Script> = script!("common", "changes", "issue");
pub(super) static END_TRY: LazyLock<Script> = script!("common", "changes", "end-try");
pub(super) static REMOVE_RUN: LazyLock<Script> = script!("common", "changes", "remove-run");
pub(super) static REMOVE_PLAYER: LazyLock<Script> = script!("common", "changes", "remove-player");
pub(super) static INDEX_CLAIMS: LazyLock<Script> = script!("common", "changes", "index-claims");
pub(super) static PROBE: LazyLock<Script> = script!("common", "changes", "probe");
pub(super) static EXPIRE: LazyLock<Script> = script!("common", "changes", "expire");
pub(super) static IMPORT: LazyLock<Script> = script!("common", "changes", "import");
pub(super) static CONTEST: LazyLock<Script> = script!("common", "contest");
pub(super) static ENTRY: LazyLock<Script> = script!("common", "entry");
pub(super) static PUT_CONTEST: LazyLock<Script> = script!("common", "changes", "put-contest");
pub(super) static PUT_ENTRY: LazyLock<Script> = script!("common", "changes", "put-entry");
pub(super) static DROP_CONTEST: LazyLock<Script> = script!("common", "changes", "drop-contest");

/// A run as `put` takes it.
#[derive(Serialize)]
pub(super) struct SentRun<'a> {
    id: Id,
    player: Id,
    name: &'a str,
    daily: &'a Option<Daily>,
    /// Lua's numbers are floats, so the figures pass through it only as text.
    json: String,
    rows: Vec<SentRow>,
}

#[derive(Serialize)]
struct SentRow {
    board: String,
    position: String,
    is_daily: bool,
}

impl<'a> SentRun<'a> {
    pub(super) fn new(run: &'a Run, boards: &[Board]) -> Self {
        let row = |board: &Board| SentRow {
            board: board.to_string(),
            position: HEXLOWER.encode(Position::of(run, board.by).bytes()),
            is_daily: board.date.is_some(),
        };
        // The name is kept once for each player, so that it can be changed.
        let nameless = Run {
            name: String::new(),
            ..run.clone()
        };
        Self {
            id: run.id,
            player: run.player,
            name: &run.name,
            daily: &run.daily,
            json: serde_json::to_string(&nameless).expect("a run is plain data"),
            rows: boards.iter().map(row).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SentItem<'a> {
    Ban(Id),
    Run(SentRun<'a>),
    Claim { run: Id, claimant: String },
}

impl<'a> SentItem<'a> {
    pub(super) fn of(item: &'a Item) -> Option<Self> {
        Some(match item {
            Item::Ban(player) => Self::Ban(*player),
            Item::Run(run, boards) => Self::Run(SentRun::new(run, boards)),
            &Item::Claim { run, claimant } => Self::Claim {
                run,
                claimant: write_claimant(claimant),
            },
            Item::Contest(_) | Item::Entry(_) => return None,
        })
    }
}

fn write_claimant(claimant: Claimant) -> String {
    match claimant {
        Claimant::Player(player) => player.to_string(),
        Claimant::Sealed(seal) => format!("{SEALED}{seal}"),
        Claimant::Nobody => NOBODY.to_owned(),
    }
}

pub(super) fn read_claimant(text: &str) -> Stored<Claimant> {
    let claimant = match text.strip_prefix(SEALED) {
        Some(seal) => seal.parse().map(Claimant::Sealed),
        None if text == NOBODY => Ok(Claimant::Nobody),
        None => text.parse().map(Claimant::Player),
    };
    claimant.map_err(|_| StoreError("it holds an unreadable claim".to_owned()))
}

pub(super) fn read_run(json: &str, name: String) -> Stored<Run> {
    let run = serde_json::from_str(json)?;
    Ok(Run { name, ..run })
}

/// A position in hex, and a name.
#[derive(Deserialize)]
pub(super) struct FoundRow(String, String);

impl FoundRow {
    pub(super) fn read(self, by: By) -> Stored<Row> {
        let Self(hex, name) = self;
        let bytes = HEXLOWER.decode(hex.as_bytes()).unwrap_or_default();
        let unreadable = || StoreError(format!("it holds an unreadable row: {hex}"));
        let position = Position::from_bytes(&bytes).ok_or_else(unreadable)?;
        Ok(position.row(by, name))
    }
}

#[derive(Deserialize)]
pub(super) struct FoundStanding {
    rank: u32,
    total: u32,
    row: FoundRow,
}

impl FoundStanding {
    pub(super) fn read(self, by: By) -> Stored<Standing> {
        Ok(Standing {
            rank: self.rank,
            total: self.total,
            row: self.row.read(by)?,
        })
    }
}
