//! The table of who first sent each run.

use rusqlite::{Connection, Result, Row};

use super::sql::Sql;
use crate::Id;
use crate::store::Claimant;

pub(super) fn find(db: &Connection, run: Id) -> Result<Option<Claimant>> {
    let sql = "SELECT player, sealed FROM claims WHERE run = ?";
    Ok(db.list(sql, [run], read)?.pop())
}

pub(super) fn read(row: &Row) -> Result<Claimant> {
    Ok(Claimant::from_fields(
        row.get("player")?,
        row.get("sealed")?,
    ))
}

pub(super) fn set(db: &Connection, run: Id, claimant: Claimant) -> Result<()> {
    let (player, sealed) = claimant.fields();
    let sql = "INSERT OR REPLACE INTO claims (run, player, sealed) VALUES (?, ?, ?)";
    db.change(sql, (run, player, sealed)).map(drop)
}

/// Takes a player's id out of their claims, and counts those.
pub(super) fn seal_all(db: &Connection, player: Id) -> Result<usize> {
    let sql = "SELECT run FROM claims WHERE player = ? AND NOT sealed";
    let runs: Vec<Id> = db.list(sql, [player], |row| row.get(0))?;
    for &run in &runs {
        set(db, run, Claimant::sealed(player, run))?;
    }
    Ok(runs.len())
}
